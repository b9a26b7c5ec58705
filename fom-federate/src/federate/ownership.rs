//! Ownership: which federate updates which attribute.

use fom::Model;

use super::stepping::Federate;
use crate::error::Result;
use crate::key::ObjectKey;
use crate::selection::Attributes;

/// Each of these passes over attributes that it does not apply to, so [`Attributes::All`] means the whole object, or
/// as much of it as this federate owns. What peers do about it comes as [`Event::Ownership`](crate::Event::Ownership).
impl<M: Model> Federate<M> {
    /// Asks for attributes, and publishes them. Those without an owner are acquired at once, and the others when
    /// their owner agrees.
    ///
    /// # Errors
    ///
    /// If the object is gone, or a key is not one of its attributes.
    pub fn acquire<'a>(&mut self, object: impl Into<ObjectKey>, attributes: impl Into<Attributes<'a>>) -> Result<()> {
        self.session.acquire(object.into(), attributes.into())
    }

    /// Sends the object's last changes and gives attributes up: to a peer that has asked for them, or else to nobody.
    ///
    /// # Errors
    ///
    /// As for [`acquire`](Self::acquire), and if its changes wait for the grant of an advance to the next message.
    pub fn divest<'a>(&mut self, object: impl Into<ObjectKey>, attributes: impl Into<Attributes<'a>>) -> Result<()> {
        self.session.divest(object.into(), attributes.into())
    }

    /// Denies attributes to the peers that have asked for them.
    ///
    /// # Errors
    ///
    /// As for [`acquire`](Self::acquire).
    pub fn keep<'a>(&mut self, object: impl Into<ObjectKey>, attributes: impl Into<Attributes<'a>>) -> Result<()> {
        self.session.keep(object.into(), attributes.into())
    }

    /// Offers attributes to the peers that publish them. This federate goes on owning them until one acquires them,
    /// and then hands them over by itself.
    ///
    /// # Errors
    ///
    /// As for [`acquire`](Self::acquire).
    pub fn offer<'a>(&mut self, object: impl Into<ObjectKey>, attributes: impl Into<Attributes<'a>>) -> Result<()> {
        self.session.offer(object.into(), attributes.into())
    }

    /// Whether the object exists, and this federate owns all of these attributes.
    pub fn owns<'a>(&self, object: impl Into<ObjectKey>, attributes: impl Into<Attributes<'a>>) -> bool {
        self.session.owns(object.into(), attributes.into())
    }
}
