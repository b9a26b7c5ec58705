//! What a connected client holds, and the calls of one shape.

use std::collections::VecDeque;
use std::time::Duration;

use prost::bytes::Bytes;

use super::backlog::Arrival;
use super::channel::Channel;
use super::delivery::{Buffers, Courier};
use super::handles::{Handle, Handles, Table};
use super::wire::call::Call;
use super::wire::data::{Attributes, Empty, Opaque, Single, time_bytes};
use super::wire::{Sequence, sending};
use crate::callback::Callback;
use crate::error::{Error, Result};
use crate::exception::INVALID_TIME;
use crate::handle::{AttributeHandle, ObjectHandle};
use crate::service::Service;
use crate::time::{Time, TimeKind};
use crate::values::{Envelope, Values};

pub struct Client {
    pub channel: Channel,
    pub handles: Handles,
    /// The federation's kind of time, if this federate has joined one with a standard kind.
    pub time: Option<TimeKind>,
    arrivals: VecDeque<Arrival>,
    handled: Vec<Sequence>,
    buffers: Buffers,
}

impl Client {
    pub fn new(channel: Channel) -> Self {
        let (handles, buffers) = (Handles::default(), Buffers::default());
        Self { channel, handles, time: None, arrivals: VecDeque::new(), handled: Vec::new(), buffers }
    }

    /// Makes a call whose result is a handle.
    pub fn find(&self, service: Service, call: &Call) -> Result<Opaque> {
        self.channel.call(service, call).map(|Single { value }| value)
    }

    /// The arguments of a call about some attributes of an object.
    pub fn attributes(
        &self,
        service: Service,
        object: ObjectHandle,
        attributes: &[AttributeHandle],
        tag: &[u8],
    ) -> Result<Attributes> {
        Ok(Attributes {
            of: self.handles.objects.opaque(service, object)?,
            attributes: self.handles.attributes.set(service, attributes)?,
            tag: Bytes::copy_from_slice(tag),
        })
    }

    /// Makes a call whose argument is a time or an interval.
    pub fn run_at(&self, service: Service, call: fn(Single) -> Call, time: Time) -> Result<()> {
        self.channel.run(service, &call(Single { value: Opaque::new(&self.time_bytes(service, time)?) }))
    }

    /// Both kinds of time are eight bytes, so the RTI would take one for the other without a word.
    #[inline]
    pub fn time_bytes(&self, service: Service, time: Time) -> Result<[u8; 8]> {
        if self.time != Some(time.kind()) {
            let text = format!("this federate is not in a federation that uses {}", time.kind().name());
            return Err(Error::exception(service, INVALID_TIME, text));
        }
        Ok(time_bytes(time))
    }

    /// Checks an update or an interaction, and gives what writes its call.
    #[inline]
    pub fn sending<'a, H: Handle>(
        &self,
        service: Service,
        (kind, of): (sending::Kind, &'a [u8]),
        (members, values): (&'a Table<H>, Values<'a, H>),
        Envelope { tag, time }: Envelope<'a>,
    ) -> Result<impl FnOnce(&mut Vec<u8>) + use<'a, H>> {
        let time = time.map(|time| self.time_bytes(service, time)).transpose()?;
        for handle in values.handles() {
            members.bytes(service, handle)?;
        }
        let values = values.iter().filter_map(|(handle, value)| Some((&members.get(handle)?[..], value)));
        Ok(move |out: &mut Vec<u8>| sending::write(kind, of, values, tag, time, out))
    }

    /// The link is not locked while `receive` runs, so heartbeats go on however long it takes.
    pub fn deliver(&mut self, wait: Duration, receive: &mut dyn FnMut(Callback<'_>)) -> Result<()> {
        let mut state = self.channel.take_arrivals(wait, &mut self.arrivals);
        let mut courier = Courier { handles: &mut self.handles, buffers: &mut self.buffers, time: self.time, receive };
        let mut trusted = true;
        while let Some(arrival) = self.arrivals.pop_front() {
            match arrival {
                Arrival::Failure { purpose, call, error } => courier.failure(purpose, &call, &error),
                Arrival::Callback { .. } if !trusted => {}
                Arrival::Callback { number, message } => match courier.callback(&message) {
                    Ok(()) => self.handled.push(number),
                    Err(fault) => {
                        // The RTI's own account says more than the closed socket that may have followed it.
                        state = Err(Error::connection(fault.to_string()));
                        trusted = false;
                        self.channel.fail(fault);
                        _ = self.channel.take_arrivals(Duration::ZERO, &mut self.arrivals);
                    }
                },
            }
        }
        if !self.handled.is_empty() {
            self.channel.acknowledge(self.handled.drain(..));
        }
        state
    }
}

impl Drop for Client {
    /// Once the RTI answers this, it has run every queued call.
    fn drop(&mut self) {
        if let Err(error) = self.channel.run(Service::Disconnect, &Call::Disconnect(Empty {})) {
            log::debug!("{error}");
        }
    }
}
