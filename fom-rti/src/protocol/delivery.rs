//! Turns what the server has sent into the trait's callbacks.

use prost::bytes::Bytes;

use super::fault::Fault;
use super::handles::{Handle, Handles, Table};
use super::outbox::Purpose;
use super::wire::call::Call;
use super::wire::callback::{Callback as Wire, Delivery};
use super::wire::data::{Attributes, Opaque, Single, Text, ValueMap};
use crate::callback::Callback;
use crate::error::Error;
use crate::handle::{AttributeHandle, ObjectHandle, ParameterHandle};
use crate::time::{Time, TimeKind};
use crate::values::{Envelope, ValueBuffer, Values};

/// What callbacks borrow, kept from one to the next.
#[derive(Default)]
pub struct Buffers {
    attributes: ValueBuffer<AttributeHandle>,
    parameters: ValueBuffer<ParameterHandle>,
}

pub struct Courier<'a> {
    pub handles: &'a mut Handles,
    pub buffers: &'a mut Buffers,
    pub time: Option<TimeKind>,
    pub receive: &'a mut dyn FnMut(Callback<'_>),
}

impl Courier<'_> {
    /// Passes on a callback, unless the trait has no use for it or its object is gone.
    pub fn callback(&mut self, message: &Bytes) -> Result<(), Fault> {
        let Some(callback) = Wire::read(message)? else { return Ok(()) };
        match callback {
            Wire::ConnectionLost(Text { text }) | Wire::Resigned(Text { text }) => {
                return Err(Fault::Told { description: text });
            }
            Wire::PointRegistered(Text { text }) => (self.receive)(Callback::PointRegistered { label: &text }),
            Wire::PointRefused(Text { text }) => (self.receive)(Callback::PointRefused { label: &text }),
            Wire::PointAnnounced(point) => {
                (self.receive)(Callback::PointAnnounced { label: &point.label, tag: &point.tag })
            }
            Wire::Synchronized(Text { text }) => (self.receive)(Callback::Synchronized { label: &text }),
            Wire::NameReserved(Text { text }) => (self.receive)(Callback::NameReserved { name: &text }),
            Wire::NameRefused(Text { text }) => (self.receive)(Callback::NameRefused { name: &text }),
            Wire::Discovered(discovery) => (self.receive)(Callback::Discovered {
                object: self.handles.objects.number(&discovery.object),
                class: self.handles.classes.number(&discovery.class),
                name: &discovery.name,
            }),
            Wire::Reflected(delivery) | Wire::ReflectedWithTime(delivery) => self.reflection(&delivery)?,
            Wire::Interaction(delivery) | Wire::InteractionWithTime(delivery) => self.interaction(&delivery)?,
            Wire::Removed(removal) | Wire::RemovedWithTime(removal) => {
                let envelope = Envelope { tag: &removal.tag, time: self.time(removal.time.as_ref())? };
                if let Some(object) = self.handles.objects.find(&removal.object) {
                    self.handles.objects.forget(object);
                    (self.receive)(Callback::Removed { object, envelope });
                }
            }
            Wire::UpdateRequested(of) => {
                self.attributes(&of, |object, attributes, _| Callback::UpdateRequested { object, attributes })
            }
            Wire::OwnershipOffered(of) => {
                self.attributes(&of, |object, attributes, tag| Callback::OwnershipOffered { object, attributes, tag })
            }
            Wire::OfferAccepted(of) => {
                self.attributes(&of, |object, attributes, _| Callback::OfferAccepted { object, attributes })
            }
            Wire::OwnershipAcquired(of) => {
                self.attributes(&of, |object, attributes, tag| Callback::OwnershipAcquired { object, attributes, tag })
            }
            Wire::OwnershipUnavailable(of) => {
                self.attributes(&of, |object, attributes, _| Callback::OwnershipUnavailable { object, attributes })
            }
            Wire::ReleaseRequested(of) => {
                self.attributes(&of, |object, attributes, tag| Callback::ReleaseRequested { object, attributes, tag })
            }
            Wire::RegulationEnabled(at) => self.timed(&at, |time| Callback::RegulationEnabled { time })?,
            Wire::ConstraintEnabled(at) => self.timed(&at, |time| Callback::ConstraintEnabled { time })?,
            Wire::TimeGranted(at) => self.timed(&at, |time| Callback::TimeGranted { time })?,
        }
        Ok(())
    }

    /// Reports a queued call that has failed. The call itself tells which attributes it held.
    pub fn failure(&mut self, purpose: Purpose, call: &Bytes, error: &Error) {
        match (purpose, Call::read(call)) {
            (Purpose::Update(object), Ok(Some(Call::Update(update) | Call::UpdateWithTime(update)))) => {
                let handles = update.values.values.iter().map(|value| self.handles.attributes.number(&value.handle));
                (self.receive)(Callback::UpdateFailed { object, attributes: &handles.collect::<Vec<_>>(), error });
            }
            (Purpose::Interaction(class), _) => (self.receive)(Callback::InteractionFailed { class, error }),
            _ => unreachable!("only updates and interactions fail later"),
        }
    }

    fn reflection(&mut self, delivery: &Delivery) -> Result<(), Fault> {
        let envelope = Envelope { tag: &delivery.tag, time: self.time(delivery.time.as_ref())? };
        if let Some(object) = self.handles.objects.find(&delivery.of) {
            let values = gather(&delivery.values, &mut self.handles.attributes, &mut self.buffers.attributes);
            let sender = delivery.sender.as_ref().map(|sender| self.handles.federates.number(sender));
            (self.receive)(Callback::Reflected { object, values, envelope, sender });
        }
        Ok(())
    }

    fn interaction(&mut self, delivery: &Delivery) -> Result<(), Fault> {
        let envelope = Envelope { tag: &delivery.tag, time: self.time(delivery.time.as_ref())? };
        let class = self.handles.interactions.number(&delivery.of);
        let values = gather(&delivery.values, &mut self.handles.parameters, &mut self.buffers.parameters);
        let sender = delivery.sender.as_ref().map(|sender| self.handles.federates.number(sender));
        (self.receive)(Callback::Interaction { class, values, envelope, sender });
        Ok(())
    }

    fn attributes(
        &mut self,
        Attributes { of, attributes, tag }: &Attributes,
        callback: for<'a> fn(ObjectHandle, &'a [AttributeHandle], &'a [u8]) -> Callback<'a>,
    ) {
        if let Some(object) = self.handles.objects.find(of) {
            let numbers = attributes.handles.iter().map(|handle| self.handles.attributes.number(handle));
            (self.receive)(callback(object, &numbers.collect::<Vec<_>>(), tag));
        }
    }

    fn timed(&mut self, at: &Single, callback: fn(Time) -> Callback<'static>) -> Result<(), Fault> {
        if let Some(time) = self.time(Some(&at.value))? {
            (self.receive)(callback(time));
        }
        Ok(())
    }

    /// A time that is not of a standard kind cannot be read, and counts as none.
    fn time(&self, time: Option<&Opaque>) -> Result<Option<Time>, Fault> {
        let read = |(time, kind): (&Opaque, _)| time.time(kind).ok_or(Fault::BadTime { length: time.data.len() });
        time.zip(self.time).map(read).transpose()
    }
}

fn gather<'a, H: Handle>(map: &ValueMap, handles: &mut Table<H>, buffer: &'a mut ValueBuffer<H>) -> Values<'a, H> {
    buffer.clear();
    for value in &map.values {
        buffer.push(handles.number(&value.handle), &value.bytes);
    }
    buffer.values()
}
