//! The services.

use std::time::Duration;

use crate::callback::Callback;
use crate::error::{Error, Result};
use crate::handle::{
    AttributeHandle, FederateHandle, InteractionClassHandle, ObjectClassHandle, ObjectHandle, ParameterHandle,
};
use crate::module::Module;
use crate::service::Service;
use crate::time::{Time, TimeKind};
use crate::values::{Envelope, Values};

/// One federate's connection to an RTI.
///
/// Each method is one service of IEEE 1516.1, which [`Service`] names, and blocks until the RTI has
/// answered. The exceptions are [`update`](Self::update), [`send_interaction`](Self::send_interaction) and
/// [`request_update`](Self::request_update), which a back end may queue. Calls take effect in the order made.
///
/// Dropping the connection disconnects. If the federate has not resigned, the RTI does that for it.
///
/// # Errors
///
/// Every method fails with [`Error::Exception`] if the RTI refuses the call, with
/// [`Error::Unsupported`] if it lacks the service, and with
/// [`Error::Connection`] once the connection is lost. The Federate Protocol waits no longer than its timeout, and
/// a C++ RTI has only its own limits.
#[expect(clippy::missing_errors_doc, reason = "the trait's text covers every method")]
pub trait Rti: Send {
    /// Creates a federation whose FOM is `modules` and the standard's own module, of which `local://` has only the roots.
    fn create_federation(&mut self, federation: &str, modules: &[Module], time: TimeKind) -> Result<()>;

    /// Destroys a federation that has no members.
    fn destroy_federation(&mut self, federation: &str) -> Result<()>;

    /// Joins a federation as a federate of the type `kind`, and adds `modules` to its FOM. Without a `name`, the RTI
    /// chooses one. The result is the federation's kind of time, or `None` if it is not a standard one.
    fn join(
        &mut self,
        federation: &str,
        name: Option<&str>,
        kind: &str,
        modules: &[Module],
    ) -> Result<Option<TimeKind>>;

    /// Leaves: cancels acquisitions, deletes the objects that this federate may delete, and divests the rest.
    fn resign(&mut self) -> Result<()>;

    /// The name of a member of the federation.
    fn federate_name(&mut self, federate: FederateHandle) -> Result<String>;

    /// Finds a class by its full path, such as `HLAobjectRoot.Vessel.Ferry`.
    fn object_class(&mut self, path: &str) -> Result<ObjectClassHandle>;

    /// Finds an attribute that the class declares or inherits.
    fn attribute(&mut self, class: ObjectClassHandle, name: &str) -> Result<AttributeHandle>;

    /// Finds a class by its full path, such as `HLAinteractionRoot.Signal.Mayday`.
    fn interaction_class(&mut self, path: &str) -> Result<InteractionClassHandle>;

    /// Finds a parameter that the class declares or inherits.
    fn parameter(&mut self, class: InteractionClassHandle, name: &str) -> Result<ParameterHandle>;

    /// Adds to the attributes of `class` that this federate can own. The privilege to delete comes with them.
    fn publish_attributes(&mut self, class: ObjectClassHandle, attributes: &[AttributeHandle]) -> Result<()>;

    /// Adds to the attributes of `class` that this federate hears of.
    fn subscribe_attributes(&mut self, class: ObjectClassHandle, attributes: &[AttributeHandle]) -> Result<()>;

    /// Declares that this federate sends the class.
    fn publish_interaction(&mut self, class: InteractionClassHandle) -> Result<()>;

    /// Declares that this federate receives the class.
    fn subscribe_interaction(&mut self, class: InteractionClassHandle) -> Result<()>;

    /// Asks for an object's name. [`Callback::NameReserved`] or [`Callback::NameRefused`] follows.
    fn reserve_name(&mut self, name: &str) -> Result<()>;

    /// Gives up a reserved name.
    fn release_name(&mut self, name: &str) -> Result<()>;

    /// Registers an object, under a reserved name or one that the RTI chooses. This federate owns the attributes
    /// that it publishes for `class`.
    fn register_object(&mut self, class: ObjectClassHandle, name: Option<&str>) -> Result<ObjectHandle>;

    /// The name of an object that this federate registered or discovered.
    fn object_name(&mut self, object: ObjectHandle) -> Result<String>;

    /// Sends values of owned attributes. If the back end queues the call, a failure comes later, as
    /// [`Callback::UpdateFailed`].
    fn update(
        &mut self,
        object: ObjectHandle,
        values: Values<'_, AttributeHandle>,
        envelope: Envelope<'_>,
    ) -> Result<()>;

    /// Asks the owners of an object's attributes to send them. If the back end queues the call, a failure is only
    /// logged: the usual cause is that the object has just been deleted.
    fn request_update(&mut self, object: ObjectHandle, attributes: &[AttributeHandle]) -> Result<()>;

    /// Deletes an object. The handle is of no more use.
    fn delete_object(&mut self, object: ObjectHandle, envelope: Envelope<'_>) -> Result<()>;

    /// Sends an interaction. If the back end queues the call, a failure comes later, as
    /// [`Callback::InteractionFailed`].
    fn send_interaction(
        &mut self,
        class: InteractionClassHandle,
        values: Values<'_, ParameterHandle>,
        envelope: Envelope<'_>,
    ) -> Result<()>;

    /// Asks for a synchronization point of all members. [`Callback::PointRegistered`] or [`Callback::PointRefused`]
    /// follows.
    fn register_point(&mut self, label: &str, tag: &[u8]) -> Result<()>;

    /// Tells that this federate has reached an announced point.
    fn achieve_point(&mut self, label: &str) -> Result<()>;

    /// Promises to stamp nothing earlier than this federate's time plus `lookahead`, which holds constrained peers
    /// back. [`Callback::RegulationEnabled`] follows.
    fn enable_regulation(&mut self, lookahead: Time) -> Result<()>;

    /// Asks for stamped messages in the order of their times. [`Callback::ConstraintEnabled`] follows.
    fn enable_constraint(&mut self) -> Result<()>;

    /// Lets a constrained federate receive unordered messages also while it is not advancing.
    fn enable_asynchronous_delivery(&mut self) -> Result<()>;

    /// Has stamped updates of these owned attributes delivered in the order of their times, whatever the FOM says.
    fn order_attributes_by_time(&mut self, _object: ObjectHandle, _attributes: &[AttributeHandle]) -> Result<()> {
        Err(Error::unsupported(Service::ChangeAttributeOrder, "only the FOM's order counts"))
    }

    /// Has this federate's stamped sends of a published class delivered in the order of their times, likewise.
    fn order_interaction_by_time(&mut self, _class: InteractionClassHandle) -> Result<()> {
        Err(Error::unsupported(Service::ChangeInteractionOrder, "only the FOM's order counts"))
    }

    /// Asks to advance to `time`. The messages up to it follow, and then [`Callback::TimeGranted`].
    fn request_advance(&mut self, time: Time) -> Result<()>;

    /// Asks to advance to the next stamped message, or to `limit` if there is none before.
    fn request_next_message(&mut self, limit: Time) -> Result<()>;

    /// Asks for attributes, and has their owners asked to release them. [`Callback::OwnershipAcquired`] or
    /// [`Callback::OwnershipUnavailable`] follows for each.
    fn acquire(&mut self, object: ObjectHandle, attributes: &[AttributeHandle], tag: &[u8]) -> Result<()>;

    /// Gives up attributes at once, whether or not anybody takes them.
    fn divest(&mut self, object: ObjectHandle, attributes: &[AttributeHandle]) -> Result<()>;

    /// Gives up those of the attributes that a peer is asking for, and tells which they were.
    fn divest_if_wanted(
        &mut self,
        object: ObjectHandle,
        attributes: &[AttributeHandle],
    ) -> Result<Vec<AttributeHandle>>;

    /// Keeps attributes that a peer has asked for.
    fn deny_release(&mut self, object: ObjectHandle, attributes: &[AttributeHandle]) -> Result<()>;

    /// Offers attributes to the peers, and keeps them until [`Callback::OfferAccepted`] has been answered.
    fn offer(&mut self, object: ObjectHandle, attributes: &[AttributeHandle], tag: &[u8]) -> Result<()>;

    /// Hands over offered attributes to the peer that accepted them.
    fn confirm_divestiture(&mut self, object: ObjectHandle, attributes: &[AttributeHandle], tag: &[u8]) -> Result<()>;

    /// Puts queued calls on their way, without waiting for their results.
    fn flush(&mut self) -> Result<()> {
        Ok(())
    }

    /// Flushes, and passes the callbacks that have arrived to `receive`, in order and on this thread.
    ///
    /// If there is none, it sleeps until the first comes or `wait` is over. It returns even while more keep coming.
    /// When the connection is lost, what arrived before is passed on first, and so is [`Callback::UpdateFailed`] for
    /// each queued update whose result is missing.
    fn poll(&mut self, wait: Duration, receive: &mut dyn FnMut(Callback<'_>)) -> Result<()>;
}
