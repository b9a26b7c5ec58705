//! Advancing in logical time.

use fom::Model;
use fom_rti::Time;

use super::stepping::Federate;
use crate::error::Result;
use crate::event::Events;
use crate::session::stamps::Advance;

impl<M: Model> Federate<M> {
    /// The logical time that the federate was last granted. One that joins late and regulates does not start at zero.
    pub fn time(&self) -> Time {
        self.session.state.logical.now
    }

    /// A [`step`](Self::step) that lasts until the federate is at `time`, and so has all messages up to it.
    ///
    /// # Errors
    ///
    /// If the time is past or of the wrong kind, or peers hold the federate back for longer than its patience.
    pub fn advance_to(&mut self, time: impl Into<Time>) -> Result<Events<M>> {
        self.session.advance(Advance::To(time.into())).map(|notices| self.events(notices))
    }

    /// Like [`advance_to`](Self::advance_to), but stops at the time of the next stamped message if that is earlier.
    ///
    /// # Errors
    ///
    /// As for [`advance_to`](Self::advance_to).
    pub fn advance_to_next_message(&mut self, limit: impl Into<Time>) -> Result<Events<M>> {
        self.session.advance(Advance::ToNextMessage(limit.into())).map(|notices| self.events(notices))
    }

    /// Sends what is pending and starts an advance, without waiting for it. Later steps give its messages, and then
    /// [`Event::TimeGranted`](crate::Event::TimeGranted).
    ///
    /// # Errors
    ///
    /// If the time is past or of the wrong kind, or another advance is under way.
    pub fn request_advance(&mut self, time: impl Into<Time>) -> Result<()> {
        self.session.request_advance(Advance::To(time.into()))
    }

    /// Like [`request_advance`](Self::request_advance), but stops at the next stamped message if that is earlier.
    ///
    /// # Errors
    ///
    /// As for [`request_advance`](Self::request_advance).
    pub fn request_next_message(&mut self, limit: impl Into<Time>) -> Result<()> {
        self.session.request_advance(Advance::ToNextMessage(limit.into()))
    }
}
