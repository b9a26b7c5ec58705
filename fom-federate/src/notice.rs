//! Events as the session keeps them: without the model's types, so that it is compiled once.

use std::any::Any;

use fom::Object;
use fom_rti::Time;

use crate::arrival::Arrival;
use crate::fault::Fault;
use crate::key::ObjectKey;
use crate::tag::Tag;

/// An own object of the user's type, or a remote one in the model's `AnyObject`.
pub(crate) trait Stored: Object + Any + Send {}

impl<T: Object + Any + Send> Stored for T {}

/// An [`Event`](crate::Event). The larger ones are boxed, since there is an `Updated` for each object and step.
pub(crate) enum Notice {
    Discovered(ObjectKey),
    Updated(ObjectKey),
    Removed(Box<Departure>),
    /// An `Incoming` of the model's `AnyInteraction`.
    Interaction(Box<dyn Any + Send>),
    PointAnnounced(Box<(String, Tag)>),
    Synchronized(Box<str>),
    TimeGranted(Time),
    Ownership(Box<Ownership>),
    Fault(Box<Fault>),
}

/// An object that has left the federation.
pub(crate) struct Departure {
    pub key: ObjectKey,
    pub object: Box<dyn Stored>,
    pub arrival: Arrival,
}

/// News about who owns some attributes of an object.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ownership {
    /// What happened.
    pub change: OwnershipChange,
    /// The object.
    pub object: ObjectKey,
    /// The attributes' keys, among which can be [`PRIVILEGE_TO_DELETE`](crate::PRIVILEGE_TO_DELETE).
    pub attributes: Vec<&'static str>,
    /// The peer's tag, if it gave one.
    pub tag: Tag,
}

/// What happened to the ownership of some attributes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OwnershipChange {
    /// A peer wants them. Answer with [`divest`](crate::Federate::divest) or [`keep`](crate::Federate::keep).
    Requested,
    /// They are to be had, with [`acquire`](crate::Federate::acquire).
    Offered,
    /// This federate now owns them.
    Acquired,
    /// This federate asked for them, and their owner keeps them.
    Denied,
    /// This federate [offered](crate::Federate::offer) them, and a peer now owns them.
    HandedOver,
}
