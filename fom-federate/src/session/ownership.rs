//! Taking attributes over, and giving them up.

use fom_rti::{AttributeHandle, ObjectHandle};

use super::stamps::Advance;
use super::state::{Duty, Session};
use crate::error::{Error, Result};
use crate::index_set::IndexSet;
use crate::key::ObjectKey;
use crate::notice::OwnershipChange;
use crate::selection::Attributes;

/// Some attributes of one object, as the session and as the RTI know them.
struct Part {
    object: ObjectHandle,
    class: usize,
    indices: IndexSet,
    handles: Vec<AttributeHandle>,
}

impl Session {
    pub fn acquire(&mut self, key: ObjectKey, attributes: Attributes<'_>) -> Result<()> {
        let Some(part) = self.part(key, attributes, false)? else { return Ok(()) };
        self.publish_indices(part.class, &part.indices)?;
        Ok(self.rti.acquire(part.object, &part.handles, &[])?)
    }

    pub fn divest(&mut self, key: ObjectKey, attributes: Attributes<'_>) -> Result<()> {
        let Some(mut part) = self.part(key, attributes, true)? else { return Ok(()) };
        if let Some(advance) = self.holding_back(key) {
            return Err(Error::Advancing(advance.limit()));
        }
        self.send_changes_of(key)?;
        // Not every RTI passes what is given up unconditionally to a peer that is waiting for it.
        let wanted = match self.rti.divest_if_wanted(part.object, &part.handles) {
            Err(fom_rti::Error::Unsupported { .. }) => Vec::new(),
            wanted => wanted?,
        };
        self.disown(key, &wanted);
        part.handles.retain(|handle| !wanted.contains(handle));
        if !part.handles.is_empty() {
            self.rti.divest(part.object, &part.handles)?;
            self.disown(key, &part.handles);
        }
        Ok(())
    }

    pub fn keep(&mut self, key: ObjectKey, attributes: Attributes<'_>) -> Result<()> {
        let Some(part) = self.part(key, attributes, true)? else { return Ok(()) };
        Ok(self.rti.deny_release(part.object, &part.handles)?)
    }

    pub fn offer(&mut self, key: ObjectKey, attributes: Attributes<'_>) -> Result<()> {
        let Some(part) = self.part(key, attributes, true)? else { return Ok(()) };
        Ok(self.rti.offer(part.object, &part.handles, &[])?)
    }

    pub(super) fn confirm_divestiture(&mut self, key: ObjectKey, accepted: &IndexSet) -> Result<()> {
        if self.holding_back(key).is_some() {
            self.state.duties_after_grant.push(Duty::HandOver(key, accepted.clone()));
            return Ok(());
        }
        self.send_changes_of(key)?;
        let Some(part) = self.narrowed(key, accepted, true) else { return Ok(()) };
        let confirmed = self.rti.confirm_divestiture(part.object, &part.handles, &[]);
        if confirmed.is_ok() {
            self.disown(key, &part.handles);
            self.state.tell(OwnershipChange::HandedOver, part.object, &part.handles, &[]);
        }
        self.state.notices.report_refusal(confirmed)
    }

    /// The advance for whose grant the object's changes wait. Sent before it, they would replace newer values.
    fn holding_back(&self, key: ObjectKey) -> Option<Advance> {
        let has_changes = self.state.store.get(key)?.is_touched;
        self.state.logical.advance.filter(|_| has_changes && self.state.logical.holds_updates())
    }

    pub fn owns(&self, key: ObjectKey, attributes: Attributes<'_>) -> bool {
        matches!(self.part(key, attributes, false), Ok(None))
    }

    /// Those of the chosen attributes that this federate owns, or those that it does not, unless there is none.
    fn part(&self, key: ObjectKey, attributes: Attributes<'_>, is_owned: bool) -> Result<Option<Part>> {
        let class = self.state.store.get(key).ok_or(Error::StaleKey)?.class;
        Ok(self.narrowed(key, &self.state.classes[class].select(attributes)?, is_owned))
    }

    fn narrowed(&self, key: ObjectKey, chosen: &IndexSet, is_owned: bool) -> Option<Part> {
        let entry = self.state.store.get(key)?;
        let indices: IndexSet = chosen.iter().filter(|index| entry.owned.contains(*index) == is_owned).collect();
        let handles = self.state.classes[entry.class].attributes.handles(indices.iter());
        (!handles.is_empty()).then_some(Part { object: entry.handle, class: entry.class, indices, handles })
    }

    fn disown(&mut self, key: ObjectKey, attributes: &[AttributeHandle]) {
        let Some(entry) = self.state.store.get_mut(key) else { return };
        for index in self.state.classes[entry.class].attributes.indices(attributes) {
            entry.owned.remove(index);
        }
    }
}
