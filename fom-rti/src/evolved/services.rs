//! The trait's services, on the binding.

use std::hash::{BuildHasher, RandomState};
use std::pin::Pin;
use std::thread;
use std::time::Duration;

use fom_evolved::{Exception, Quirk, Session, Value};
use smallvec::SmallVec;

use super::connection::Connection;
use super::declarations::{Declarations, Interest};
use super::exception::unless_refused;
use super::files::Files;
use super::membership::Membership;
use super::polling;
use super::stamp::stamp;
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

/// One attribute more than this still fits the smallest block of `malloc`. See [`Quirk::GarblesUpdateRequests`].
const SHORT_REQUEST: usize = 5;

/// Many times what it takes to list objects that have already arrived. See [`Quirk::JoinReturnsEarly`].
const LISTING: Duration = Duration::from_millis(250);

pub(crate) struct Evolved {
    rti: Connection,
    joined: bool,
    member: Membership,
    declarations: Declarations,
}

impl Evolved {
    pub fn connect(designator: &str) -> Result<Self> {
        let (member, declarations) = Default::default();
        Ok(Self { rti: Connection::open(designator)?, joined: false, member, declarations })
    }

    /// Makes a call that needs a publication, and repeats it if the RTI had forgotten that.
    fn call_as_publisher<T>(
        &mut self,
        service: Service,
        call: impl Fn(Pin<&mut Session>) -> Result<T, Exception>,
    ) -> Result<T> {
        let result = self.rti.call(service, &call);
        if result.is_err() && self.declarations.restore(&mut self.rti)? { self.rti.call(service, call) } else { result }
    }

    fn write(&self, service: Service, modules: &[Module]) -> Result<Files> {
        Files::write(self.rti.vendor, modules).map_err(|error| {
            Error::exception(service, "CouldNotOpenFDD", format!("cannot write a module to a temporary file: {error}"))
        })
    }
}

impl Drop for Evolved {
    fn drop(&mut self) {
        if self.joined
            && let Err(error) = self.resign()
        {
            log::debug!("left without resigning: {error}");
        }
    }
}

impl Rti for Evolved {
    fn create_federation(&mut self, federation: &str, modules: &[Module], time: TimeKind) -> Result<()> {
        let service = Service::CreateFederation;
        if time == TimeKind::Integer {
            self.rti.refuse_if(Quirk::OwnTime, service, "has no HLAinteger64Time")?;
        }
        let files = self.write(service, modules)?;
        self.rti.call(service, |rti| rti.create_federation(federation, &files.paths, time.name()))
    }

    fn destroy_federation(&mut self, federation: &str) -> Result<()> {
        self.rti.call(Service::DestroyFederation, |rti| rti.destroy_federation(federation))
    }

    fn join(
        &mut self,
        federation: &str,
        name: Option<&str>,
        kind: &str,
        modules: &[Module],
    ) -> Result<Option<TimeKind>> {
        let files = self.write(Service::Join, modules)?;
        let name = match name {
            None if self.rti.vendor.has(Quirk::OneDefaultName) => {
                &format!("{kind}-{:x}", RandomState::new().hash_one(()))
            }
            _ => name.unwrap_or_default(),
        };
        self.rti.call(Service::Join, |rti| rti.join(federation, name, kind, &files.paths))?;
        self.joined = true;
        if self.rti.vendor.has(Quirk::JoinReturnsEarly) {
            thread::sleep(LISTING);
        }
        self.declarations = Declarations::start(&mut self.rti)?;
        Ok(TimeKind::from_name(&self.rti.call(Service::Join, Session::time_name)?))
    }

    fn resign(&mut self) -> Result<()> {
        if self.rti.vendor.has(Quirk::PublicationsOutliveResigning) {
            for class in self.declarations.published_classes() {
                self.rti.call(Service::Resign, |rti| rti.unpublish_attributes(class.0))?;
            }
        }
        self.rti.call(Service::Resign, Session::resign)?;
        (self.joined, self.member, self.declarations) = Default::default();
        Ok(())
    }

    fn federate_name(&mut self, federate: FederateHandle) -> Result<String> {
        self.rti.call(Service::FederateName, |rti| rti.federate_name(federate.0))
    }

    fn object_class(&mut self, path: &str) -> Result<ObjectClassHandle> {
        self.rti.call(Service::ObjectClass, |rti| rti.object_class(path)).map(ObjectClassHandle)
    }

    fn attribute(&mut self, class: ObjectClassHandle, name: &str) -> Result<AttributeHandle> {
        self.rti.call(Service::Attribute, |rti| rti.attribute(class.0, name)).map(AttributeHandle)
    }

    fn interaction_class(&mut self, path: &str) -> Result<InteractionClassHandle> {
        self.rti.call(Service::InteractionClass, |rti| rti.interaction_class(path)).map(InteractionClassHandle)
    }

    fn parameter(&mut self, class: InteractionClassHandle, name: &str) -> Result<ParameterHandle> {
        self.rti.call(Service::Parameter, |rti| rti.parameter(class.0, name)).map(ParameterHandle)
    }

    fn publish_attributes(&mut self, class: ObjectClassHandle, attributes: &[AttributeHandle]) -> Result<()> {
        self.member.note_publication(self.rti.vendor);
        self.declarations.add_attributes(&mut self.rti, Interest::Publish, class, attributes)
    }

    fn subscribe_attributes(&mut self, class: ObjectClassHandle, attributes: &[AttributeHandle]) -> Result<()> {
        self.declarations.add_attributes(&mut self.rti, Interest::Subscribe, class, attributes)
    }

    fn publish_interaction(&mut self, class: InteractionClassHandle) -> Result<()> {
        self.member.note_publication(self.rti.vendor);
        self.declarations.add_interaction(&mut self.rti, Interest::Publish, class)
    }

    fn subscribe_interaction(&mut self, class: InteractionClassHandle) -> Result<()> {
        self.declarations.add_interaction(&mut self.rti, Interest::Subscribe, class)
    }

    fn reserve_name(&mut self, name: &str) -> Result<()> {
        self.rti.call(Service::ReserveName, |rti| rti.reserve_name(name))
    }

    fn release_name(&mut self, name: &str) -> Result<()> {
        self.rti.call(Service::ReleaseName, |rti| rti.release_name(name))
    }

    fn register_object(&mut self, class: ObjectClassHandle, name: Option<&str>) -> Result<ObjectHandle> {
        let object = self.call_as_publisher(Service::RegisterObject, |rti| match name {
            Some(name) => rti.register_named_object(class.0, name),
            None => rti.register_object(class.0),
        });
        object.map(ObjectHandle)
    }

    fn object_name(&mut self, object: ObjectHandle) -> Result<String> {
        self.rti.call(Service::ObjectName, |rti| rti.object_name(object.0))
    }

    fn update(
        &mut self,
        object: ObjectHandle,
        values: Values<'_, AttributeHandle>,
        envelope: Envelope<'_>,
    ) -> Result<()> {
        self.member.settle();
        let values = numbered(values, |attribute| attribute.0);
        self.rti.call(Service::Update, |rti| rti.update(object.0, &values, envelope.tag, stamp(envelope.time)))
    }

    fn request_update(&mut self, object: ObjectHandle, attributes: &[AttributeHandle]) -> Result<()> {
        let at_once = if self.rti.vendor.has(Quirk::GarblesUpdateRequests) { SHORT_REQUEST } else { usize::MAX };
        (numbers(attributes).chunks(at_once))
            .try_for_each(|some| self.rti.call(Service::RequestUpdate, |rti| rti.request_update(object.0, some)))
    }

    fn delete_object(&mut self, object: ObjectHandle, envelope: Envelope<'_>) -> Result<()> {
        self.rti.call(Service::DeleteObject, |rti| rti.delete_object(object.0, envelope.tag, stamp(envelope.time)))
    }

    fn send_interaction(
        &mut self,
        class: InteractionClassHandle,
        values: Values<'_, ParameterHandle>,
        envelope: Envelope<'_>,
    ) -> Result<()> {
        let service = Service::SendInteraction;
        if values.is_empty() {
            self.rti.refuse_if(Quirk::DropsEmptyInteractions, service, "loses interactions without parameters")?;
        }
        self.member.settle();
        let values = numbered(values, |parameter| parameter.0);
        self.call_as_publisher(service, |rti| rti.send(class.0, &values, envelope.tag, stamp(envelope.time)))
    }

    fn register_point(&mut self, label: &str, tag: &[u8]) -> Result<()> {
        let registered = self.rti.call(Service::RegisterPoint, |rti| rti.register_point(label, tag));
        if unless_refused(self.rti.vendor, registered)?.is_none() {
            self.member.refused_points.push(label.to_owned());
        }
        Ok(())
    }

    fn achieve_point(&mut self, label: &str) -> Result<()> {
        self.rti.call(Service::AchievePoint, |rti| rti.achieve_point(label))
    }

    fn enable_regulation(&mut self, lookahead: Time) -> Result<()> {
        self.rti.refuse_if(Quirk::DropsStampedUpdates, Service::EnableRegulation, "loses updates with a time stamp")?;
        self.rti.call(Service::EnableRegulation, |rti| rti.enable_regulation(stamp(lookahead)))
    }

    fn enable_constraint(&mut self) -> Result<()> {
        self.rti.refuse_if(Quirk::DropsStampedUpdates, Service::EnableConstraint, "loses updates with a time stamp")?;
        self.rti.call(Service::EnableConstraint, Session::enable_constraint)
    }

    fn enable_asynchronous_delivery(&mut self) -> Result<()> {
        self.rti.call(Service::EnableAsynchronousDelivery, Session::enable_asynchronous_delivery)
    }

    fn order_attributes_by_time(&mut self, object: ObjectHandle, attributes: &[AttributeHandle]) -> Result<()> {
        self.rti.refuse_if(Quirk::IgnoresOrderChanges, Service::ChangeAttributeOrder, "ignores it")?;
        self.rti.call(Service::ChangeAttributeOrder, |rti| rti.order_attributes_by_time(object.0, &numbers(attributes)))
    }

    fn order_interaction_by_time(&mut self, class: InteractionClassHandle) -> Result<()> {
        self.rti.refuse_if(Quirk::IgnoresOrderChanges, Service::ChangeInteractionOrder, "ignores it")?;
        self.rti.call(Service::ChangeInteractionOrder, |rti| rti.order_interaction_by_time(class.0))
    }

    fn request_advance(&mut self, time: Time) -> Result<()> {
        self.rti.call(Service::RequestAdvance, |rti| rti.request_advance(stamp(time)))
    }

    fn request_next_message(&mut self, limit: Time) -> Result<()> {
        self.rti.call(Service::RequestNextMessage, |rti| rti.request_next_message(stamp(limit)))
    }

    fn acquire(&mut self, object: ObjectHandle, attributes: &[AttributeHandle], tag: &[u8]) -> Result<()> {
        self.call_as_publisher(Service::Acquire, |rti| rti.acquire(object.0, &numbers(attributes), tag))
    }

    fn divest(&mut self, object: ObjectHandle, attributes: &[AttributeHandle]) -> Result<()> {
        self.rti.call(Service::Divest, |rti| rti.divest(object.0, &numbers(attributes)))
    }

    fn divest_if_wanted(
        &mut self,
        object: ObjectHandle,
        attributes: &[AttributeHandle],
    ) -> Result<Vec<AttributeHandle>> {
        self.rti.refuse_if(Quirk::IgnoresReleaseAnswers, Service::DivestIfWanted, "ignores it")?;
        let divested =
            self.rti.call(Service::DivestIfWanted, |rti| rti.divest_if_wanted(object.0, &numbers(attributes)));
        Ok(unless_refused(self.rti.vendor, divested)?.into_iter().flatten().map(AttributeHandle).collect())
    }

    fn deny_release(&mut self, object: ObjectHandle, attributes: &[AttributeHandle]) -> Result<()> {
        self.rti.refuse_if(Quirk::IgnoresReleaseAnswers, Service::DenyRelease, "ignores it")?;
        self.rti.call(Service::DenyRelease, |rti| rti.deny_release(object.0, &numbers(attributes)))
    }

    fn offer(&mut self, object: ObjectHandle, attributes: &[AttributeHandle], tag: &[u8]) -> Result<()> {
        self.rti.refuse_if(Quirk::OfferCrashes, Service::Offer, "would lose its server, which crashes on it")?;
        self.rti.refuse_if(Quirk::OfferGoesUnanswered, Service::Offer, "would not tell that the offer was taken")?;
        self.rti.call(Service::Offer, |rti| rti.offer(object.0, &numbers(attributes), tag))
    }

    fn confirm_divestiture(&mut self, object: ObjectHandle, attributes: &[AttributeHandle], tag: &[u8]) -> Result<()> {
        self.rti.call(Service::ConfirmDivestiture, |rti| rti.confirm_divestiture(object.0, &numbers(attributes), tag))
    }

    fn poll(&mut self, wait: Duration, receive: &mut dyn FnMut(Callback<'_>)) -> Result<()> {
        let wait = if self.member.refused_points.is_empty() { wait } else { Duration::ZERO };
        for label in self.member.refused_points.drain(..) {
            receive(Callback::PointRefused { label: &label });
        }
        let (vendor, Self { rti, member, declarations, .. }) = (self.rti.vendor, self);
        polling::poll(rti, declarations, wait, &mut |callback| member.mend(vendor, declarations, callback, receive))
    }
}

/// It allocates nothing for a usual message.
fn numbered<H: Copy>(values: Values<'_, H>, number: impl Fn(H) -> u32) -> SmallVec<[Value<'_>; 16]> {
    values.iter().map(|(handle, bytes)| Value { handle: number(handle), bytes }).collect()
}

fn numbers(attributes: &[AttributeHandle]) -> Vec<u32> {
    attributes.iter().map(|attribute| attribute.0).collect()
}
