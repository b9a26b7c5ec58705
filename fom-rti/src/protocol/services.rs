//! Each of the trait's services as a call.

use std::time::Duration;

use prost::bytes::Bytes;

use super::client::Client;
use super::handles::Handles;
use super::outbox::Purpose;
use super::wire::call::{self, Achieve, Call, Create, Delete, Join, JoinWithName, ModuleSet, Named, Resign, Source};
use super::wire::data::{Attributes, Empty, Opaque, Point, Single, Text};
use super::wire::result::{Divested, Joined};
use super::wire::sending::Kind;
use crate::callback::Callback;
use crate::error::Result;
use crate::handle::{
    AttributeHandle, FederateHandle, InteractionClassHandle, ObjectClassHandle, ObjectHandle, ParameterHandle,
};
use crate::module::Module;
use crate::rti::Rti;
use crate::service::Service;
use crate::time::{Time, TimeKind};
use crate::values::{Envelope, Values};

impl Rti for Client {
    fn create_federation(&mut self, federation: &str, modules: &[Module], time: TimeKind) -> Result<()> {
        let create = Create { federation: federation.into(), modules: module_set(modules), time: time.name().into() };
        self.channel.run(Service::CreateFederation, &Call::CreateFederation(create))
    }

    fn destroy_federation(&mut self, federation: &str) -> Result<()> {
        self.channel.run(Service::DestroyFederation, &Call::DestroyFederation(text(federation)))
    }

    fn join(
        &mut self,
        federation: &str,
        name: Option<&str>,
        kind: &str,
        modules: &[Module],
    ) -> Result<Option<TimeKind>> {
        let (federation, kind) = (federation.into(), kind.into());
        let modules = (!modules.is_empty()).then(|| module_set(modules));
        let call = if let Some(name) = name {
            let call = if modules.is_some() { Call::JoinWithNameAndModules } else { Call::JoinWithName };
            call(JoinWithName { name: name.into(), kind, federation, modules })
        } else {
            let call = if modules.is_some() { Call::JoinWithModules } else { Call::Join };
            call(Join { kind, federation, modules })
        };
        let Joined { membership } = self.channel.call(Service::Join, &call)?;
        self.time = TimeKind::from_name(&membership.time);
        Ok(self.time)
    }

    fn resign(&mut self) -> Result<()> {
        self.channel.run(Service::Resign, &Call::Resign(Resign::CANCEL_THEN_DELETE_THEN_DIVEST))?;
        self.handles.objects.forget_all();
        Ok(())
    }

    fn federate_name(&mut self, federate: FederateHandle) -> Result<String> {
        let value = self.handles.federates.opaque(Service::FederateName, federate)?;
        self.channel.call(Service::FederateName, &Call::FederateName(Single { value })).map(|Text { text }| text)
    }

    fn object_class(&mut self, path: &str) -> Result<ObjectClassHandle> {
        let found = self.find(Service::ObjectClass, &Call::ObjectClass(text(path)))?;
        Ok(self.handles.classes.number(&found))
    }

    fn attribute(&mut self, class: ObjectClassHandle, name: &str) -> Result<AttributeHandle> {
        let class = self.handles.classes.opaque(Service::Attribute, class)?;
        let found = self.find(Service::Attribute, &Call::Attribute(Named { class, name: name.into() }))?;
        Ok(self.handles.attributes.number(&found))
    }

    fn interaction_class(&mut self, path: &str) -> Result<InteractionClassHandle> {
        let found = self.find(Service::InteractionClass, &Call::InteractionClass(text(path)))?;
        Ok(self.handles.interactions.number(&found))
    }

    fn parameter(&mut self, class: InteractionClassHandle, name: &str) -> Result<ParameterHandle> {
        let class = self.handles.interactions.opaque(Service::Parameter, class)?;
        let found = self.find(Service::Parameter, &Call::Parameter(Named { class, name: name.into() }))?;
        Ok(self.handles.parameters.number(&found))
    }

    fn publish_attributes(&mut self, class: ObjectClassHandle, attributes: &[AttributeHandle]) -> Result<()> {
        let declared = declared(Service::PublishAttributes, &self.handles, class, attributes)?;
        self.channel.run(Service::PublishAttributes, &Call::PublishAttributes(declared))
    }

    fn subscribe_attributes(&mut self, class: ObjectClassHandle, attributes: &[AttributeHandle]) -> Result<()> {
        let declared = declared(Service::SubscribeAttributes, &self.handles, class, attributes)?;
        self.channel.run(Service::SubscribeAttributes, &Call::SubscribeAttributes(declared))
    }

    fn publish_interaction(&mut self, class: InteractionClassHandle) -> Result<()> {
        let value = self.handles.interactions.opaque(Service::PublishInteraction, class)?;
        self.channel.run(Service::PublishInteraction, &Call::PublishInteraction(Single { value }))
    }

    fn subscribe_interaction(&mut self, class: InteractionClassHandle) -> Result<()> {
        let value = self.handles.interactions.opaque(Service::SubscribeInteraction, class)?;
        self.channel.run(Service::SubscribeInteraction, &Call::SubscribeInteraction(Single { value }))
    }

    fn reserve_name(&mut self, name: &str) -> Result<()> {
        self.channel.run(Service::ReserveName, &Call::ReserveName(text(name)))
    }

    fn release_name(&mut self, name: &str) -> Result<()> {
        self.channel.run(Service::ReleaseName, &Call::ReleaseName(text(name)))
    }

    fn register_object(&mut self, class: ObjectClassHandle, name: Option<&str>) -> Result<ObjectHandle> {
        let class = self.handles.classes.opaque(Service::RegisterObject, class)?;
        let call = match name {
            Some(name) => Call::RegisterObjectWithName(Named { class, name: name.into() }),
            None => Call::RegisterObject(Single { value: class }),
        };
        let object = self.find(Service::RegisterObject, &call)?;
        Ok(self.handles.objects.number(&object))
    }

    fn object_name(&mut self, object: ObjectHandle) -> Result<String> {
        let value = self.handles.objects.opaque(Service::ObjectName, object)?;
        self.channel.call(Service::ObjectName, &Call::ObjectName(Single { value })).map(|Text { text }| text)
    }

    fn update(
        &mut self,
        object: ObjectHandle,
        values: Values<'_, AttributeHandle>,
        envelope: Envelope<'_>,
    ) -> Result<()> {
        let of = self.handles.objects.bytes(Service::Update, object)?;
        let call = self.sending(Service::Update, (Kind::Update, of), (&self.handles.attributes, values), envelope)?;
        self.channel.queue(Service::Update, Purpose::Update(object), call)
    }

    fn request_update(&mut self, object: ObjectHandle, attributes: &[AttributeHandle]) -> Result<()> {
        let call = Call::RequestUpdate(self.attributes(Service::RequestUpdate, object, attributes, &[])?);
        self.channel.queue(Service::RequestUpdate, Purpose::UpdateRequest, |out| call.write(out))
    }

    fn delete_object(&mut self, object: ObjectHandle, envelope: Envelope<'_>) -> Result<()> {
        let time = envelope.time.map(|time| self.time_bytes(Service::DeleteObject, time)).transpose()?;
        let call = if time.is_some() { Call::DeleteObjectWithTime } else { Call::DeleteObject };
        let call = call(Delete {
            object: self.handles.objects.opaque(Service::DeleteObject, object)?,
            tag: Bytes::copy_from_slice(envelope.tag),
            time: time.map(|time| Opaque::new(&time)),
        });
        self.channel.run(Service::DeleteObject, &call)?;
        self.handles.objects.forget(object);
        Ok(())
    }

    fn send_interaction(
        &mut self,
        class: InteractionClassHandle,
        values: Values<'_, ParameterHandle>,
        envelope: Envelope<'_>,
    ) -> Result<()> {
        let service = Service::SendInteraction;
        let of = self.handles.interactions.bytes(service, class)?;
        let call = self.sending(service, (Kind::Interaction, of), (&self.handles.parameters, values), envelope)?;
        self.channel.queue(service, Purpose::Interaction(class), call)
    }

    fn register_point(&mut self, label: &str, tag: &[u8]) -> Result<()> {
        let point = Point { label: label.into(), tag: Bytes::copy_from_slice(tag) };
        self.channel.run(Service::RegisterPoint, &Call::RegisterPoint(point))
    }

    fn achieve_point(&mut self, label: &str) -> Result<()> {
        let achieved = Achieve { label: label.into(), successfully: true };
        self.channel.run(Service::AchievePoint, &Call::AchievePoint(achieved))
    }

    fn enable_regulation(&mut self, lookahead: Time) -> Result<()> {
        self.run_at(Service::EnableRegulation, Call::EnableRegulation, lookahead)
    }

    fn enable_constraint(&mut self) -> Result<()> {
        self.channel.run(Service::EnableConstraint, &Call::EnableConstraint(Empty {}))
    }

    fn enable_asynchronous_delivery(&mut self) -> Result<()> {
        self.channel.run(Service::EnableAsynchronousDelivery, &Call::EnableAsynchronousDelivery(Empty {}))
    }

    fn order_attributes_by_time(&mut self, object: ObjectHandle, attributes: &[AttributeHandle]) -> Result<()> {
        let Attributes { of, attributes, .. } =
            self.attributes(Service::ChangeAttributeOrder, object, attributes, &[])?;
        let order = call::AttributeOrder { object: of, attributes, order: call::BY_TIME };
        self.channel.run(Service::ChangeAttributeOrder, &Call::OrderAttributes(order))
    }

    fn order_interaction_by_time(&mut self, class: InteractionClassHandle) -> Result<()> {
        let class = self.handles.interactions.opaque(Service::ChangeInteractionOrder, class)?;
        let order = call::InteractionOrder { class, order: call::BY_TIME };
        self.channel.run(Service::ChangeInteractionOrder, &Call::OrderInteraction(order))
    }

    fn request_advance(&mut self, time: Time) -> Result<()> {
        self.run_at(Service::RequestAdvance, Call::RequestAdvance, time)
    }

    fn request_next_message(&mut self, limit: Time) -> Result<()> {
        self.run_at(Service::RequestNextMessage, Call::RequestNextMessage, limit)
    }

    fn acquire(&mut self, object: ObjectHandle, attributes: &[AttributeHandle], tag: &[u8]) -> Result<()> {
        let call = Call::Acquire(self.attributes(Service::Acquire, object, attributes, tag)?);
        self.channel.run(Service::Acquire, &call)
    }

    fn divest(&mut self, object: ObjectHandle, attributes: &[AttributeHandle]) -> Result<()> {
        let call = Call::Divest(self.attributes(Service::Divest, object, attributes, &[])?);
        self.channel.run(Service::Divest, &call)
    }

    fn divest_if_wanted(
        &mut self,
        object: ObjectHandle,
        attributes: &[AttributeHandle],
    ) -> Result<Vec<AttributeHandle>> {
        let call = Call::DivestIfWanted(self.attributes(Service::DivestIfWanted, object, attributes, &[])?);
        let Divested { attributes } = self.channel.call(Service::DivestIfWanted, &call)?;
        Ok(attributes.handles.iter().map(|handle| self.handles.attributes.number(handle)).collect())
    }

    fn deny_release(&mut self, object: ObjectHandle, attributes: &[AttributeHandle]) -> Result<()> {
        let call = Call::DenyRelease(self.attributes(Service::DenyRelease, object, attributes, &[])?);
        self.channel.run(Service::DenyRelease, &call)
    }

    fn offer(&mut self, object: ObjectHandle, attributes: &[AttributeHandle], tag: &[u8]) -> Result<()> {
        let call = Call::Offer(self.attributes(Service::Offer, object, attributes, tag)?);
        self.channel.run(Service::Offer, &call)
    }

    fn confirm_divestiture(&mut self, object: ObjectHandle, attributes: &[AttributeHandle], tag: &[u8]) -> Result<()> {
        let call = Call::ConfirmDivestiture(self.attributes(Service::ConfirmDivestiture, object, attributes, tag)?);
        self.channel.run(Service::ConfirmDivestiture, &call)
    }

    fn flush(&mut self) -> Result<()> {
        self.channel.flush()
    }

    fn poll(&mut self, wait: Duration, receive: &mut dyn FnMut(Callback<'_>)) -> Result<()> {
        self.deliver(wait, receive)
    }
}

fn text(text: &str) -> Text {
    Text { text: text.into() }
}

fn module_set(modules: &[Module]) -> ModuleSet {
    let file = |module: &Module| call::File { name: module.name.clone(), content: module.xml.to_vec() };
    ModuleSet {
        modules: modules.iter().map(|module| call::Module { source: Some(Source::File(file(module))) }).collect(),
    }
}

fn declared(
    service: Service,
    handles: &Handles,
    class: ObjectClassHandle,
    attributes: &[AttributeHandle],
) -> Result<Attributes> {
    let (of, attributes) = (handles.classes.opaque(service, class)?, handles.attributes.set(service, attributes)?);
    Ok(Attributes { of, attributes, tag: Bytes::new() })
}
