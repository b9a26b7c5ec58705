//! The rules of a session: which frames go out, and what those that come in mean. It has no socket and no clock.

use std::collections::VecDeque;

use prost::Message;
use prost::bytes::{Buf, Bytes};

use super::backlog::{Arrival, Backlog};
use super::fault::Fault;
use super::outbox::{Outbox, Purpose};
use super::wire::alternatives::{self, Unreadable};
use super::wire::result::{self, Exception};
use super::wire::{ACCEPTED, Body, Frame, Malformed, Sequence, VERSION, callback};
use crate::error::{Error, Result};
use crate::options::Options;
use crate::service::Service;

/// Calls wait while this many bytes of earlier ones are unanswered.
const OPEN_BYTES: usize = 16 << 20;
/// Once this many bytes of callbacks' results are kept, a heartbeat asks the server to confirm them.
const CONFIRM_BYTES: usize = 64 << 10;
/// From this many bytes of waiting callbacks on, the socket is read only for the sake of a call.
const BACKLOG_PAUSE: usize = 64 << 20;
/// Beyond room for one frame, this many bytes of waiting callbacks, or of unconfirmed frames, end the session.
const KEPT_BYTES: usize = 256 << 20;

/// A call's result, or the RTI's exception.
pub type Outcome = Result<Bytes, Exception>;

#[derive(PartialEq)]
pub enum Phase {
    Starting,
    Running,
    Resuming,
    Ending,
    Over(Error),
}

pub struct Session {
    id: u64,
    phase: Phase,
    last_received: Option<Sequence>,
    /// What a connection starts with: its first frame, and then those that the server lacks.
    opening: Bytes,
    outbox: Outbox,
    backlog: Backlog,
    outcome: Option<Outcome>,
    results: u64,
    max_frame: usize,
    max_queued_calls: usize,
}

impl Session {
    pub fn new(options: &Options) -> Self {
        let start = Sequence::default();
        let mut session = Self {
            id: 0,
            phase: Phase::Starting,
            last_received: None,
            opening: Bytes::new(),
            outbox: Outbox::new(start.next()),
            backlog: Backlog::default(),
            outcome: None,
            results: 0,
            max_frame: options.max_frame,
            max_queued_calls: options.max_queued_calls.max(1),
        };
        session.open_with(Some(start), Body::NewSession { version: VERSION });
        session
    }

    pub fn phase(&self) -> &Phase {
        &self.phase
    }

    /// The error that ended the session, if one has.
    #[inline]
    pub fn check(&self) -> Result<()> {
        if let Phase::Over(error) = &self.phase { Err(error.clone()) } else { Ok(()) }
    }

    /// The bytes to write next.
    #[inline]
    pub fn unsent(&self) -> &[u8] {
        match self.phase {
            Phase::Running | Phase::Ending if self.opening.is_empty() => self.outbox.unsent(),
            _ => &self.opening,
        }
    }

    pub fn mark_sent(&mut self, count: usize) {
        if self.opening.is_empty() { self.outbox.mark_sent(count) } else { self.opening.advance(count) }
    }

    /// Whether the unanswered calls fill less than one `part`th of their room.
    #[inline]
    pub fn is_below(&self, part: usize) -> bool {
        let (calls, bytes) = self.outbox.open();
        calls * part < self.max_queued_calls && bytes * part < OPEN_BYTES
    }

    /// Queues the call that `message` appends, unless its frame is too long.
    #[inline]
    pub fn call(&mut self, purpose: Purpose, message: impl FnOnce(&mut Vec<u8>)) -> Result<(), Malformed> {
        self.push(purpose, self.max_frame, Body::Call { message: &[] }, message)
    }

    pub fn heartbeat(&mut self) {
        self.push_small(Purpose::Heartbeat, Body::Heartbeat);
    }

    /// Tells the server that the federate has handled these callbacks.
    pub fn acknowledge(&mut self, callbacks: impl Iterator<Item = Sequence>) {
        for to in callbacks {
            self.push_small(Purpose::CallbackResult, Body::CallbackResult { to, message: callback::HANDLED });
        }
        if self.outbox.open().0 == 0 && self.outbox.unsettled_bytes() >= CONFIRM_BYTES {
            self.heartbeat();
        }
    }

    /// Asks the server to end a running session.
    pub fn end(&mut self) {
        if self.phase == Phase::Running {
            self.push_small(Purpose::End, Body::End);
            self.phase = Phase::Ending;
        }
    }

    /// Starts over for a new connection.
    pub fn resume(&mut self) {
        self.phase = Phase::Resuming;
        let oldest_kept = Some(self.outbox.oldest());
        self.open_with(None, Body::Resume { last_received: self.last_received, oldest_kept });
    }

    /// Ends the session for good, which fails the calls whose results are missing. Gives the first such error.
    pub fn fail(&mut self, error: Error) -> Error {
        if let Err(first) = self.check() {
            return first;
        }
        for (purpose, call) in self.outbox.unanswered() {
            if let Purpose::Update(_) | Purpose::Interaction(_) = purpose {
                self.backlog.push_failure(purpose, call, error.clone());
            }
        }
        self.phase = Phase::Over(error.clone());
        error
    }

    /// How many calls have been answered.
    pub fn results(&self) -> u64 {
        self.results
    }

    /// Whether the call that the federate waits for has been answered.
    pub fn has_outcome(&self) -> bool {
        self.outcome.is_some()
    }

    pub fn take_outcome(&mut self) -> Option<Outcome> {
        self.outcome.take()
    }

    pub fn has_arrivals(&self) -> bool {
        !self.backlog.is_empty()
    }

    pub fn take_arrivals(&mut self, taken: &mut VecDeque<Arrival>) {
        self.backlog.take(taken);
    }

    /// Whether so much waits for the federate that the rest had better stay with the server.
    pub fn is_backed_up(&self) -> bool {
        self.backlog.bytes() >= BACKLOG_PAUSE
    }

    /// Frees what is no longer needed, and checks that the rest is within bounds.
    pub fn tidy(&mut self) -> Result<(), Fault> {
        self.outbox.trim();
        let limit = KEPT_BYTES.saturating_add(self.max_frame);
        if self.backlog.bytes() > limit {
            return Err(Fault::Backlog { limit });
        }
        if self.outbox.unsettled_bytes() > limit {
            return Err(Fault::Unconfirmed { limit });
        }
        Ok(())
    }

    #[inline]
    pub fn receive(&mut self, frame: Frame<'_>) -> Result<(), Fault> {
        match (&self.phase, frame.body) {
            (Phase::Running | Phase::Ending, _) => return self.receive_running(frame),
            (Phase::Starting, Body::NewSessionStatus { status: ACCEPTED }) => self.id = frame.session,
            (Phase::Starting, Body::NewSessionStatus { status }) => return Err(Fault::StartRefused { status }),
            (Phase::Resuming, Body::ResumeStatus { status: ACCEPTED, last_received }) => {
                self.opening = self.outbox.replay(last_received)?.into();
                log::info!("resumed session {:#x}, sending {} bytes again", self.id, self.opening.len());
            }
            (Phase::Resuming, Body::ResumeStatus { status, .. }) => return Err(Fault::ResumeRefused { status }),
            (_, body) => return Err(Fault::OutOfPlace { code: body.code() }),
        }
        self.phase = Phase::Running;
        Ok(())
    }

    #[inline]
    fn receive_running(&mut self, Frame { number, session, body, .. }: Frame<'_>) -> Result<(), Fault> {
        if session != self.id {
            return Err(Fault::OtherSession { found: session, ours: self.id });
        }
        let Some(number) = number else { return Err(Fault::Unnumbered { code: body.code() }) };
        match body {
            Body::CallResult { .. } | Body::Callback { .. } if !number.is_after(self.last_received) => return Ok(()),
            Body::CallResult { to, message } => self.receive_result(to, message)?,
            Body::Callback { message } => self.backlog.push_callback(number, message),
            Body::HeartbeatAnswer { to } => {
                // The answer to a heartbeat from before a resume has been given up, but may still come.
                if let Some((Purpose::Heartbeat, _)) = self.outbox.awaiting(to) {
                    self.outbox.mark_answered(to);
                }
                return Ok(());
            }
            Body::Ended => return Err(Fault::Ended),
            _ => return Err(Fault::OutOfPlace { code: body.code() }),
        }
        self.last_received = Some(number);
        Ok(())
    }

    #[inline]
    fn receive_result(&mut self, to: Sequence, message: &[u8]) -> Result<(), Fault> {
        let Some((purpose, call)) = self.outbox.awaiting(to).filter(|(purpose, _)| *purpose != Purpose::Heartbeat)
        else {
            return Err(Fault::NeverSent { number: to });
        };
        let (Some((asked, _)), Some((answered, result))) = (alternatives::split(call), alternatives::split(message))
        else {
            return Err(Unreadable::NoAlternative.into());
        };
        if answered == result::EXCEPTION {
            let exception = Exception::decode(result).map_err(|error| Unreadable::Alternative(answered, error))?;
            let error = |service| Error::exception(service, &exception.name, &exception.details);
            match purpose {
                Purpose::Update(_) => self.backlog.push_failure(purpose, call, error(Service::Update)),
                Purpose::Interaction(_) => self.backlog.push_failure(purpose, call, error(Service::SendInteraction)),
                Purpose::UpdateRequest => log::debug!("{}", error(Service::RequestUpdate)),
                _ => self.outcome = Some(Err(exception)),
            }
        } else if answered != result::answering(asked) {
            return Err(Fault::WrongResult { call: asked, result: answered });
        } else if purpose == Purpose::Call {
            self.outcome = Some(Ok(Bytes::copy_from_slice(result)));
        }
        self.outbox.mark_answered(to);
        self.results += 1;
        Ok(())
    }

    fn open_with(&mut self, number: Option<Sequence>, body: Body<'_>) {
        let mut opening = Vec::new();
        Frame { number, session: self.id, last_received: self.last_received, body }.write(&mut opening);
        self.opening = opening.into();
    }

    fn push_small(&mut self, purpose: Purpose, body: Body<'_>) {
        self.push(purpose, usize::MAX, body, |_| {}).expect("no frame is longer than memory");
    }

    #[inline]
    fn push(
        &mut self,
        purpose: Purpose,
        limit: usize,
        body: Body<'_>,
        message: impl FnOnce(&mut Vec<u8>),
    ) -> Result<(), Malformed> {
        self.outbox.push(purpose, limit, |number, out| {
            Frame { number: Some(number), session: self.id, last_received: self.last_received, body }
                .write_with(out, message);
        })
    }
}
