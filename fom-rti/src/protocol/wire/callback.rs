//! What the RTI tells a federate.

#![expect(missing_docs, reason = "the fields are the standard's")]

use prost::Message;
use prost::bytes::Bytes;

use super::alternatives::alternatives;
use super::data::{Attributes, Opaque, Point, Single, Text, ValueMap};

/// The `CallbackResponse` that says that the federate has handled a callback.
pub const HANDLED: &[u8] = &[0x0A, 0];

alternatives! {
    /// The standard's `CallbackRequest`.
    pub enum Callback {
        1 => ConnectionLost(Text),
        5 => Resigned(Text),
        6 => PointRegistered(Text),
        7 => PointRefused(Text),
        8 => PointAnnounced(Point),
        9 => Synchronized(Text),
        26 => NameReserved(Text),
        27 => NameRefused(Text),
        30 => Discovered(Discovery),
        31 => Reflected(Delivery),
        32 => ReflectedWithTime(Delivery),
        33 => Interaction(Delivery),
        34 => InteractionWithTime(Delivery),
        37 => Removed(Removal),
        38 => RemovedWithTime(Removal),
        41 => UpdateRequested(Attributes),
        49 => OwnershipOffered(Attributes),
        50 => OfferAccepted(Attributes),
        51 => OwnershipAcquired(Attributes),
        52 => OwnershipUnavailable(Attributes),
        53 => ReleaseRequested(Attributes),
        58 => RegulationEnabled(Single),
        59 => ConstraintEnabled(Single),
        61 => TimeGranted(Single),
    }
}

#[derive(Clone, PartialEq, Message)]
pub struct Discovery {
    #[prost(message, required, tag = "1")]
    pub object: Opaque,
    #[prost(message, required, tag = "2")]
    pub class: Opaque,
    #[prost(string, tag = "3")]
    pub name: String,
    #[prost(message, optional, tag = "4")]
    pub sender: Option<Opaque>,
}

/// The attributes of an object, or the parameters of an interaction class.
#[derive(Clone, PartialEq, Message)]
pub struct Delivery {
    #[prost(message, required, tag = "1")]
    pub of: Opaque,
    #[prost(message, required, tag = "2")]
    pub values: ValueMap,
    #[prost(bytes = "bytes", tag = "3")]
    pub tag: Bytes,
    #[prost(message, optional, tag = "4")]
    pub transportation: Option<Opaque>,
    #[prost(message, optional, tag = "5")]
    pub sender: Option<Opaque>,
    #[prost(message, optional, tag = "7")]
    pub time: Option<Opaque>,
}

#[derive(Clone, PartialEq, Message)]
pub struct Removal {
    #[prost(message, required, tag = "1")]
    pub object: Opaque,
    #[prost(bytes = "bytes", tag = "2")]
    pub tag: Bytes,
    #[prost(message, optional, tag = "3")]
    pub sender: Option<Opaque>,
    #[prost(message, optional, tag = "4")]
    pub time: Option<Opaque>,
}
