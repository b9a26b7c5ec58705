//! What an RTI tells a federate.

use crate::error::Error;
use crate::handle::{
    AttributeHandle, FederateHandle, InteractionClassHandle, ObjectClassHandle, ObjectHandle, ParameterHandle,
};
use crate::time::Time;
use crate::values::{Envelope, Values};

/// What an RTI tells a federate, through [`Rti::poll`](crate::Rti::poll). It borrows from the back end's buffers.
///
/// A `sender` is `None` if the RTI does not say who it was.
#[derive(Clone, Copy, Debug)]
#[expect(missing_docs, reason = "each variant's text covers its fields")]
pub enum Callback<'a> {
    /// The name is this federate's to register an object with.
    NameReserved { name: &'a str },
    /// Somebody has the name already.
    NameRefused { name: &'a str },
    /// A peer has an object. `class` is its nearest class that this federate subscribes to.
    Discovered { object: ObjectHandle, class: ObjectClassHandle, name: &'a str },
    /// New values of an object's attributes.
    Reflected {
        object: ObjectHandle,
        values: Values<'a, AttributeHandle>,
        envelope: Envelope<'a>,
        sender: Option<FederateHandle>,
    },
    /// A peer deleted the object, or left with it. The handle is of no more use.
    Removed { object: ObjectHandle, envelope: Envelope<'a> },
    /// A peer asks for the current values of attributes that this federate owns.
    UpdateRequested { object: ObjectHandle, attributes: &'a [AttributeHandle] },
    /// An interaction, as its nearest class that this federate subscribes to.
    Interaction {
        class: InteractionClassHandle,
        values: Values<'a, ParameterHandle>,
        envelope: Envelope<'a>,
        sender: Option<FederateHandle>,
    },
    /// An update that [`Rti::update`](crate::Rti::update) had accepted did not take effect.
    UpdateFailed { object: ObjectHandle, attributes: &'a [AttributeHandle], error: &'a Error },
    /// An interaction that [`Rti::send_interaction`](crate::Rti::send_interaction) had accepted did not take effect.
    InteractionFailed { class: InteractionClassHandle, error: &'a Error },

    /// The synchronization point that this federate asked for now exists.
    PointRegistered { label: &'a str },
    /// It could not be registered, because a point with that label is open.
    PointRefused { label: &'a str },
    /// A synchronization point waits for this federate.
    PointAnnounced { label: &'a str, tag: &'a [u8] },
    /// Every member has achieved the point.
    Synchronized { label: &'a str },

    /// This federate now regulates time, and is at `time`.
    RegulationEnabled { time: Time },
    /// This federate is now constrained by time, and is at `time`.
    ConstraintEnabled { time: Time },
    /// The advance is over, and this federate is at `time`.
    TimeGranted { time: Time },

    /// A peer wants attributes that this federate owns. Answer with
    /// [`divest_if_wanted`](crate::Rti::divest_if_wanted) or [`deny_release`](crate::Rti::deny_release).
    ReleaseRequested { object: ObjectHandle, attributes: &'a [AttributeHandle], tag: &'a [u8] },
    /// Attributes that this federate publishes are to be had, with [`acquire`](crate::Rti::acquire).
    OwnershipOffered { object: ObjectHandle, attributes: &'a [AttributeHandle], tag: &'a [u8] },
    /// A peer takes what this federate offered. Answer with [`confirm_divestiture`](crate::Rti::confirm_divestiture).
    OfferAccepted { object: ObjectHandle, attributes: &'a [AttributeHandle] },
    /// This federate now owns the attributes.
    OwnershipAcquired { object: ObjectHandle, attributes: &'a [AttributeHandle], tag: &'a [u8] },
    /// The owner keeps attributes that this federate asked for.
    OwnershipUnavailable { object: ObjectHandle, attributes: &'a [AttributeHandle] },
}
