//! A back end's callbacks as the protocol's.

use fom_rti::protocol::wire::callback::{Callback as Wire, Delivery, Discovery, Removal};
use fom_rti::protocol::wire::data::{Attributes, Opaque, Point, Single, Text, time_bytes};
use fom_rti::{AttributeHandle, Callback, Envelope, FederateHandle, ObjectHandle, Time, Values};
use prost::bytes::Bytes;

use crate::handles::{Handle, to_map, to_set};

/// The handle that Pitch's client takes for `HLAreliable`.
const RELIABLE: &[u8] = &[0, 0, 0, 1];

pub fn translate(callback: Callback<'_>) -> Wire {
    match callback {
        Callback::NameReserved { name } => Wire::NameReserved(text(name)),
        Callback::NameRefused { name } => Wire::NameRefused(text(name)),
        Callback::Discovered { object, class, name } => Wire::Discovered(Discovery {
            object: object.opaque(),
            class: class.opaque(),
            name: name.to_owned(),
            sender: None,
        }),
        Callback::Reflected { object, values, envelope, sender } => {
            let callback = if envelope.time.is_some() { Wire::ReflectedWithTime } else { Wire::Reflected };
            callback(delivery(object, values, envelope, sender))
        }
        Callback::Interaction { class, values, envelope, sender } => {
            let callback = if envelope.time.is_some() { Wire::InteractionWithTime } else { Wire::Interaction };
            callback(delivery(class, values, envelope, sender))
        }
        Callback::Removed { object, envelope: Envelope { tag, time } } => {
            let callback = if time.is_some() { Wire::RemovedWithTime } else { Wire::Removed };
            let tag = Bytes::copy_from_slice(tag);
            callback(Removal { object: object.opaque(), tag, sender: None, time: time.map(opaque_time) })
        }
        Callback::UpdateRequested { object, attributes } => Wire::UpdateRequested(of(object, attributes, &[])),
        Callback::PointRegistered { label } => Wire::PointRegistered(text(label)),
        Callback::PointRefused { label } => Wire::PointRefused(text(label)),
        Callback::PointAnnounced { label, tag } => {
            Wire::PointAnnounced(Point { label: label.to_owned(), tag: Bytes::copy_from_slice(tag) })
        }
        Callback::Synchronized { label } => Wire::Synchronized(text(label)),
        Callback::RegulationEnabled { time } => Wire::RegulationEnabled(Single { value: opaque_time(time) }),
        Callback::ConstraintEnabled { time } => Wire::ConstraintEnabled(Single { value: opaque_time(time) }),
        Callback::TimeGranted { time } => Wire::TimeGranted(Single { value: opaque_time(time) }),
        Callback::ReleaseRequested { object, attributes, tag } => Wire::ReleaseRequested(of(object, attributes, tag)),
        Callback::OwnershipOffered { object, attributes, tag } => Wire::OwnershipOffered(of(object, attributes, tag)),
        Callback::OfferAccepted { object, attributes } => Wire::OfferAccepted(of(object, attributes, &[])),
        Callback::OwnershipAcquired { object, attributes, tag } => Wire::OwnershipAcquired(of(object, attributes, tag)),
        Callback::OwnershipUnavailable { object, attributes } => {
            Wire::OwnershipUnavailable(of(object, attributes, &[]))
        }
        // The call's result has gone out, so this is the one way left to say that it did not hold.
        Callback::UpdateFailed { error, .. } | Callback::InteractionFailed { error, .. } => {
            Wire::ConnectionLost(text(&error.to_string()))
        }
    }
}

fn text(text: &str) -> Text {
    Text { text: text.to_owned() }
}

fn opaque_time(time: Time) -> Opaque {
    Opaque::new(&time_bytes(time))
}

fn of(object: ObjectHandle, attributes: &[AttributeHandle], tag: &[u8]) -> Attributes {
    Attributes { of: object.opaque(), attributes: to_set(attributes), tag: Bytes::copy_from_slice(tag) }
}

fn delivery<H: Handle>(
    of: impl Handle,
    values: Values<'_, H>,
    envelope: Envelope<'_>,
    sender: Option<FederateHandle>,
) -> Delivery {
    Delivery {
        of: of.opaque(),
        values: to_map(values),
        tag: Bytes::copy_from_slice(envelope.tag),
        transportation: Some(Opaque::new(RELIABLE)),
        sender: sender.map(Handle::opaque),
        time: envelope.time.map(opaque_time),
    }
}
