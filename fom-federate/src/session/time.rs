//! Time management.

use std::collections::VecDeque;

use fom_rti::Time;

use super::stamps::Advance;
use super::state::{Session, State};
use crate::error::{Error, Result};
use crate::index_set::IndexSet;
use crate::key::ObjectKey;
use crate::notice::Notice;

impl Session {
    pub(super) fn regulate(&mut self, lookahead: Time) -> Result<()> {
        self.check_time(lookahead)?;
        self.rti.enable_regulation(lookahead)?;
        self.wait_until_enabled("time regulation")?;
        self.state.logical.lookahead = Some(lookahead);
        Ok(())
    }

    pub(super) fn constrain(&mut self) -> Result<()> {
        self.rti.enable_constraint()?;
        self.wait_until_enabled("the time constraint")?;
        // Otherwise the values of peers without time would come only during advances.
        match self.rti.enable_asynchronous_delivery() {
            Err(fom_rti::Error::Unsupported { .. }) => Ok(()),
            enabled => Ok(enabled?),
        }
    }

    fn wait_until_enabled(&mut self, awaited: &'static str) -> Result<()> {
        self.state.logical.is_enabling = true;
        self.wait_for(awaited, &|state| !state.logical.is_enabling)
    }

    /// Sends what is pending with the present stamp, and asks for the advance unless it is under way.
    pub fn request_advance(&mut self, advance: Advance) -> Result<()> {
        self.check_time(advance.limit())?;
        match self.state.logical.advance {
            Some(requested) if requested == advance => return Ok(()),
            Some(requested) => return Err(Error::Advancing(requested.limit())),
            None => self.send_changes()?,
        }
        match advance {
            Advance::To(time) => self.rti.request_advance(time)?,
            Advance::ToNextMessage(limit) => self.rti.request_next_message(limit)?,
        }
        self.state.logical.advance = Some(advance);
        Ok(())
    }

    pub fn advance(&mut self, advance: Advance) -> Result<VecDeque<Notice>> {
        self.request_advance(advance)?;
        self.wait_for("the grant of a time advance", &|state| state.logical.advance.is_none())?;
        Ok(self.hand_over_events())
    }

    pub(super) fn check_time(&self, given: Time) -> Result<()> {
        let federation = self.state.logical.kind;
        if federation == Some(given.kind()) { Ok(()) } else { Err(Error::WrongTime { given, federation }) }
    }

    pub(super) fn order_by_time(&mut self, key: ObjectKey, attributes: &IndexSet) -> Result<()> {
        let Some(entry) = self.state.store.get(key).filter(|_| self.state.logical.orders_all) else { return Ok(()) };
        let attributes = self.state.classes[entry.class].attributes.handles(attributes.iter());
        let ordered = self.rti.order_attributes_by_time(entry.handle, &attributes);
        self.state.note_ordering(ordered)
    }
}

impl State {
    /// An RTI that cannot change an order is reported once, and not asked again.
    pub(super) fn note_ordering(&mut self, ordered: fom_rti::Result<()>) -> Result<()> {
        self.logical.orders_all &= !matches!(ordered, Err(fom_rti::Error::Unsupported { .. }));
        self.notices.report_refusal(ordered)
    }
}
