//! The trait's services, each passed to the federation.

use std::time::Duration;

use super::catalog::Catalog;
use super::clock::Advance;
use super::federation::Federation;
use super::inbox::Inbox;
use super::refusal::{Outcome, Refusal, require};
use super::registry::{self, Name, Seat};
use crate::callback::Callback;
use crate::error::{Error, Result};
use crate::handle::{
    AttributeHandle, FederateHandle, InteractionClassHandle, ObjectClassHandle, ObjectHandle, ParameterHandle,
};
use crate::module::Module;
use crate::rti::Rti;
use crate::service::Service;
use crate::time::{Time, TimeKind};
use crate::values::{Envelope, Values};

type Attributes<'a> = &'a [AttributeHandle];

pub(crate) struct Connection {
    rti: String,
    seat: Option<Seat>,
    /// Callbacks are passed on from here, outside the federation's lock.
    inbox: Inbox,
}

impl Connection {
    pub fn new(rti: &str) -> Self {
        Self { rti: rti.to_owned(), seat: None, inbox: Inbox::default() }
    }

    fn name(&self, federation: &str) -> Name {
        Name { rti: self.rti.clone(), federation: federation.to_owned() }
    }

    #[inline]
    fn call<T>(&self, service: Service, run: impl FnOnce(&mut Federation, FederateHandle) -> Outcome<T>) -> Result<T> {
        let seat = self.seat.as_ref().ok_or_else(|| Refusal::new("FederateNotExecutionMember", "join first"));
        raise(service, seat.and_then(|seat| seat.call(run)))
    }
}

#[inline]
fn raise<T>(service: Service, outcome: Outcome<T>) -> Result<T> {
    outcome.map_err(|refusal| Error::exception(service, refusal.name, refusal.text))
}

impl Rti for Connection {
    fn create_federation(&mut self, federation: &str, modules: &[Module], time: TimeKind) -> Result<()> {
        let create = |catalog| registry::create(self.name(federation), Federation::new(catalog, time));
        raise(Service::CreateFederation, Catalog::new().with(modules).and_then(create))
    }

    fn destroy_federation(&mut self, federation: &str) -> Result<()> {
        raise(Service::DestroyFederation, registry::destroy(&self.name(federation)))
    }

    fn join(&mut self, federation: &str, name: Option<&str>, _: &str, modules: &[Module]) -> Result<Option<TimeKind>> {
        raise(Service::Join, require(self.seat.is_none(), "FederateAlreadyExecutionMember", "resign first"))?;
        self.seat = Some(raise(Service::Join, registry::join(&self.name(federation), name, modules))?);
        self.call(Service::Join, |federation, _| Ok(Some(federation.time)))
    }

    fn resign(&mut self) -> Result<()> {
        self.call(Service::Resign, |_, _| Ok(()))?;
        self.seat = None;
        Ok(())
    }

    fn federate_name(&mut self, federate: FederateHandle) -> Result<String> {
        self.call(Service::FederateName, |federation, _| federation.member_name(federate))
    }

    fn object_class(&mut self, path: &str) -> Result<ObjectClassHandle> {
        self.call(Service::ObjectClass, |federation, _| federation.catalog.objects.class(path)).map(ObjectClassHandle)
    }

    fn attribute(&mut self, class: ObjectClassHandle, name: &str) -> Result<AttributeHandle> {
        self.call(Service::Attribute, |federation, _| federation.catalog.objects.member(class.0, name))
            .map(AttributeHandle)
    }

    fn interaction_class(&mut self, path: &str) -> Result<InteractionClassHandle> {
        self.call(Service::InteractionClass, |federation, _| federation.catalog.interactions.class(path))
            .map(InteractionClassHandle)
    }

    fn parameter(&mut self, class: InteractionClassHandle, name: &str) -> Result<ParameterHandle> {
        self.call(Service::Parameter, |federation, _| federation.catalog.interactions.member(class.0, name))
            .map(ParameterHandle)
    }

    fn publish_attributes(&mut self, class: ObjectClassHandle, attributes: Attributes<'_>) -> Result<()> {
        self.call(Service::PublishAttributes, |federation, me| federation.publish(me, class, attributes))
    }

    fn subscribe_attributes(&mut self, class: ObjectClassHandle, attributes: Attributes<'_>) -> Result<()> {
        self.call(Service::SubscribeAttributes, |federation, me| federation.subscribe(me, class, attributes))
    }

    fn publish_interaction(&mut self, class: InteractionClassHandle) -> Result<()> {
        self.call(Service::PublishInteraction, |federation, me| federation.publish_interaction(me, class))
    }

    fn subscribe_interaction(&mut self, class: InteractionClassHandle) -> Result<()> {
        self.call(Service::SubscribeInteraction, |federation, me| federation.subscribe_interaction(me, class))
    }

    fn reserve_name(&mut self, name: &str) -> Result<()> {
        self.call(Service::ReserveName, |federation, me| federation.reserve_name(me, name))
    }

    fn release_name(&mut self, name: &str) -> Result<()> {
        self.call(Service::ReleaseName, |federation, me| federation.release_name(me, name))
    }

    fn register_object(&mut self, class: ObjectClassHandle, name: Option<&str>) -> Result<ObjectHandle> {
        self.call(Service::RegisterObject, |federation, me| federation.register(me, class, name))
    }

    fn object_name(&mut self, object: ObjectHandle) -> Result<String> {
        self.call(Service::ObjectName, |federation, me| Ok(federation.instances.known_by(me, object)?.name.to_string()))
    }

    fn update(&mut self, object: ObjectHandle, values: Values<'_, AttributeHandle>, with: Envelope<'_>) -> Result<()> {
        self.call(Service::Update, |federation, me| federation.update(me, object, values, with))
    }

    fn request_update(&mut self, object: ObjectHandle, attributes: Attributes<'_>) -> Result<()> {
        self.call(Service::RequestUpdate, |federation, me| federation.request_update(me, object, attributes))
    }

    fn delete_object(&mut self, object: ObjectHandle, envelope: Envelope<'_>) -> Result<()> {
        self.call(Service::DeleteObject, |federation, me| federation.delete(me, object, envelope))
    }

    fn send_interaction(
        &mut self,
        class: InteractionClassHandle,
        values: Values<'_, ParameterHandle>,
        envelope: Envelope<'_>,
    ) -> Result<()> {
        self.call(Service::SendInteraction, |federation, me| federation.send(me, class, values, envelope))
    }

    fn register_point(&mut self, label: &str, tag: &[u8]) -> Result<()> {
        self.call(Service::RegisterPoint, |federation, me| {
            federation.register_point(me, label, tag);
            Ok(())
        })
    }

    fn achieve_point(&mut self, label: &str) -> Result<()> {
        self.call(Service::AchievePoint, |federation, me| federation.achieve_point(me, label))
    }

    fn enable_regulation(&mut self, lookahead: Time) -> Result<()> {
        self.call(Service::EnableRegulation, |federation, me| federation.enable_regulation(me, lookahead))
    }

    fn enable_constraint(&mut self) -> Result<()> {
        self.call(Service::EnableConstraint, Federation::enable_constraint)
    }

    fn enable_asynchronous_delivery(&mut self) -> Result<()> {
        self.call(Service::EnableAsynchronousDelivery, Federation::enable_asynchronous_delivery)
    }

    fn order_attributes_by_time(&mut self, object: ObjectHandle, attributes: Attributes<'_>) -> Result<()> {
        self.call(Service::ChangeAttributeOrder, |federation, me| federation.order_by_time(me, object, attributes))
    }

    fn order_interaction_by_time(&mut self, class: InteractionClassHandle) -> Result<()> {
        self.call(Service::ChangeInteractionOrder, |federation, me| {
            federation.interaction_order(me, class).map(|by_time| *by_time = true)
        })
    }

    fn request_advance(&mut self, time: Time) -> Result<()> {
        let advance = Advance { limit: time, stops_at_message: false };
        self.call(Service::RequestAdvance, |federation, me| federation.request_advance(me, advance))
    }

    fn request_next_message(&mut self, limit: Time) -> Result<()> {
        let advance = Advance { limit, stops_at_message: true };
        self.call(Service::RequestNextMessage, |federation, me| federation.request_advance(me, advance))
    }

    fn acquire(&mut self, object: ObjectHandle, attributes: Attributes<'_>, tag: &[u8]) -> Result<()> {
        self.call(Service::Acquire, |federation, me| federation.acquire(me, object, attributes, tag))
    }

    fn divest(&mut self, object: ObjectHandle, attributes: Attributes<'_>) -> Result<()> {
        self.call(Service::Divest, |federation, me| federation.divest(me, object, attributes))
    }

    fn divest_if_wanted(&mut self, object: ObjectHandle, attributes: Attributes<'_>) -> Result<Vec<AttributeHandle>> {
        self.call(Service::DivestIfWanted, |federation, me| federation.divest_if_wanted(me, object, attributes))
    }

    fn deny_release(&mut self, object: ObjectHandle, attributes: Attributes<'_>) -> Result<()> {
        self.call(Service::DenyRelease, |federation, me| federation.deny_release(me, object, attributes))
    }

    fn offer(&mut self, object: ObjectHandle, attributes: Attributes<'_>, tag: &[u8]) -> Result<()> {
        self.call(Service::Offer, |federation, me| federation.offer(me, object, attributes, tag))
    }

    fn confirm_divestiture(&mut self, object: ObjectHandle, attributes: Attributes<'_>, tag: &[u8]) -> Result<()> {
        self.call(Service::ConfirmDivestiture, |federation, me| federation.confirm(me, object, attributes, tag))
    }

    fn poll(&mut self, wait: Duration, receive: &mut dyn FnMut(Callback<'_>)) -> Result<()> {
        // Taken out, so that a panic in `receive` leaves no callback to be passed on twice.
        let mut inbox = std::mem::take(&mut self.inbox);
        match &self.seat {
            Some(seat) => seat.collect(wait, &mut inbox),
            None => std::thread::sleep(wait),
        }
        inbox.deliver(receive);
        self.inbox = inbox;
        Ok(())
    }
}
