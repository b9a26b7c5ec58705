//! Synchronization points: named barriers for the whole federation.

use fom::Model;

use super::stepping::Federate;
use crate::error::Result;

impl<M: Model> Federate<M> {
    /// Opens a synchronization point, which the RTI announces to every member with this tag. It gives `false` if a
    /// point with that label is open already.
    ///
    /// # Errors
    ///
    /// If the RTI does not answer within the federate's patience.
    pub fn register_point(&mut self, label: &str, tag: &[u8]) -> Result<bool> {
        self.session.register_point(label, tag)
    }

    /// Sends what is pending, and tells that this federate has reached the point. If that has not been announced yet,
    /// the federate tells it then. [`Event::Synchronized`](crate::Event::Synchronized) comes when all have reached it.
    ///
    /// # Errors
    ///
    /// If the RTI refuses.
    pub fn achieve(&mut self, label: &str) -> Result<()> {
        self.session.achieve(label)
    }

    /// [Achieves](Self::achieve) the point, and waits until every member has. Meanwhile the federate answers its
    /// peers, and keeps their events for the next step.
    ///
    /// # Errors
    ///
    /// If that takes longer than the federate's patience.
    pub fn synchronize(&mut self, label: &str) -> Result<()> {
        self.session.synchronize(label)
    }
}
