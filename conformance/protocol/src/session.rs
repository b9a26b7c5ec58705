//! The server's side of a session.
//!
//! It shares no rule with the client's, and forgives nothing: a frame that comes twice ends the session, and a frame
//! that the client claims to have is forgotten at once.

use std::collections::VecDeque;
use std::io::{self, Read, Write};
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use fom_rti::protocol::wire::callback::HANDLED;
use fom_rti::protocol::wire::{ACCEPTED, Body, Frame, FrameReader, Sequence};

use crate::calls::Ambassador;

/// How long a session without a connection can be resumed. After that its federate resigns. Pitch's client
/// tries every five seconds.
const GRACE: Duration = Duration::from_secs(7);

trait Stream: Read + Write + Send {}

impl<S: Read + Write + Send> Stream for S {}

pub struct Connection {
    stream: Box<dyn Stream>,
    pub reader: FrameReader,
    /// The last frame that the client had when it made this connection.
    pub resumes_after: Option<Sequence>,
}

impl Connection {
    pub fn new(stream: impl Read + Write + Send + 'static) -> Self {
        Self { stream: Box::new(stream), reader: FrameReader::new(1 << 30), resumes_after: None }
    }

    /// Reads what comes before the socket's time limit.
    pub fn fill(&mut self) -> io::Result<()> {
        use io::ErrorKind::{Interrupted, TimedOut, WouldBlock};
        match self.reader.fill(&mut self.stream) {
            Err(error) if matches!(error.kind(), WouldBlock | TimedOut | Interrupted) => Ok(()),
            result => result,
        }
    }

    pub fn refuse(mut self, body: Body<'_>) -> io::Result<()> {
        let mut bytes = Vec::new();
        Frame { number: None, session: 0, last_received: None, body }.write(&mut bytes);
        self.send(&mut bytes)
    }

    fn send(&mut self, bytes: &mut Vec<u8>) -> io::Result<()> {
        let sent = self.stream.write_all(bytes).and_then(|()| self.stream.flush());
        bytes.clear();
        sent
    }
}

pub struct Session {
    id: u64,
    ambassador: Ambassador,
    next: Sequence,
    last_received: Option<Sequence>,
    /// The results and callbacks that the client may lack.
    history: VecDeque<(Sequence, Vec<u8>)>,
    /// The callbacks whose results are due, in order.
    unhandled: VecDeque<Sequence>,
    unsent: Vec<u8>,
    ended: bool,
}

impl Session {
    pub fn new(id: u64, back_end: &str) -> Self {
        Self {
            id,
            ambassador: Ambassador::new(back_end),
            // Every session of a test then sees the server's numbers start again.
            next: Sequence::from_word(0x7FFF_FFF0).expect("its top bit is clear"),
            last_received: None,
            history: VecDeque::new(),
            unhandled: VecDeque::new(),
            unsent: Vec::new(),
            ended: false,
        }
    }

    /// Serves `first`, and then each connection that resumes the session, until it ends.
    pub fn run(mut self, first: Connection, resumed: &Receiver<Connection>) {
        self.queue(Body::NewSessionStatus { status: ACCEPTED });
        let (mut connection, mut connected) = (Some(first), Instant::now());
        while !self.ended && connected.elapsed() < GRACE {
            let wait = if connection.is_some() { Duration::ZERO } else { Duration::from_millis(5) };
            if let Ok(next) = resumed.recv_timeout(wait) {
                self.resume(next.resumes_after);
                connection = Some(next);
            }
            if let Some(open) = &mut connection {
                if self.exchange(open).is_err() {
                    connection = None;
                }
                connected = Instant::now();
            }
        }
    }

    fn exchange(&mut self, connection: &mut Connection) -> io::Result<()> {
        connection.send(&mut self.unsent)?;
        connection.fill()?;
        while let Some(frame) = connection.reader.next_frame().expect("the client sends frames") {
            self.receive(frame);
        }
        if !self.ended {
            for message in self.ambassador.callbacks() {
                self.unhandled.push_back(self.next);
                self.queue(Body::Callback { message: &message });
            }
        }
        connection.send(&mut self.unsent)
    }

    fn receive(&mut self, frame: Frame<'_>) {
        let number = frame.number.expect("the client numbers its frames");
        assert_eq!(frame.session, self.id, "frame {number} is of another session");
        assert!(number.is_after(self.last_received), "frame {number} came twice");
        self.forget_through(frame.last_received);
        if frame.body.is_hla() {
            self.last_received = Some(number);
        }
        match frame.body {
            Body::Call { message } => {
                let message = &self.ambassador.call(message);
                self.queue(Body::CallResult { to: number, message });
            }
            Body::CallbackResult { to, message } => {
                assert_eq!(self.unhandled.pop_front(), Some(to), "a callback was lost or repeated");
                assert_eq!(message, HANDLED, "callback {to} failed");
            }
            Body::Heartbeat => self.queue(Body::HeartbeatAnswer { to: number }),
            Body::End => {
                self.queue(Body::Ended);
                self.ended = true;
            }
            body => panic!("the client sent a frame of type {}", body.code()),
        }
    }

    fn resume(&mut self, after: Option<Sequence>) {
        self.forget_through(after);
        self.unsent.clear();
        let body = Body::ResumeStatus { status: ACCEPTED, last_received: self.last_received };
        Frame { number: None, session: self.id, last_received: self.last_received, body }.write(&mut self.unsent);
        self.unsent.extend(self.history.iter().flat_map(|(_, frame)| frame));
    }

    fn forget_through(&mut self, last: Option<Sequence>) {
        while self.history.front().is_some_and(|(number, _)| !number.is_after(last)) {
            self.history.pop_front();
        }
    }

    fn queue(&mut self, body: Body<'_>) {
        let start = self.unsent.len();
        Frame { number: Some(self.next), session: self.id, last_received: self.last_received, body }
            .write(&mut self.unsent);
        if body.is_hla() {
            self.history.push_back((self.next, self.unsent[start..].to_vec()));
        }
        self.next = self.next.next();
    }
}
