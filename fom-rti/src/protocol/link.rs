//! Moves a session's bytes, keeps its time limits, and connects again when its connection drops.

use std::io;
use std::net::SocketAddr;
use std::time::{Duration, Instant};

use mio::{Events, Poll};

use super::fault::Fault;
use super::session::{Phase, Session};
use super::transport::{Socket, Stream, Wrap, ready};
use super::wire::FrameReader;
use crate::error::{Error, Result};
use crate::options::Options;

/// The longest that time limits go unchecked.
pub const TICK: Duration = Duration::from_millis(25);
/// The longest silence toward the server. Pitch's client allows itself twice this.
const LONGEST_HEARTBEAT: Duration = Duration::from_secs(30);
/// The longest pause between two attempts to resume.
const LONGEST_RETRY: Duration = Duration::from_secs(1);
/// A turn ends after this many reads, even if more keeps coming.
const READS_PER_TURN: usize = 256;

pub struct Link {
    pub session: Session,
    server: SocketAddr,
    wrap: Wrap,
    poll: Poll,
    events: Events,
    connection: Option<Connection>,
    outage: Option<Outage>,
    timeout: Duration,
    max_frame: usize,
}

struct Connection {
    stream: Box<dyn Stream>,
    reader: FrameReader,
    wrote: Instant,
    heard: Instant,
    /// Whether more than the greeting has come. A server that resumes and then hangs up is still an outage.
    proven: bool,
}

/// The time from a dropped connection until another has proven itself.
struct Outage {
    since: Instant,
    retry: Instant,
}

/// Whether a turn reads on while many callbacks are waiting.
#[derive(Clone, Copy, PartialEq)]
pub enum Reading {
    WhileThereIsRoom,
    /// An answer is needed, and it comes behind the callbacks.
    Regardless,
}

enum Interruption {
    Dropped(io::Error),
    Fatal(Fault),
}

impl Link {
    /// Connects, and starts a session.
    pub fn open(host: &str, port: u16, wrap: Wrap, options: &Options) -> Result<Self> {
        let failed = |error| Error::connection(format!("cannot reach {host}, port {port}: {error}"));
        let poll = Poll::new().map_err(failed)?;
        let (socket, server) = Socket::connect(host, port, options.timeout, poll.registry()).map_err(failed)?;
        let mut link = Self {
            session: Session::new(options),
            server,
            connection: Some(Connection::new(wrap(socket).map_err(failed)?, options.max_frame)),
            wrap,
            poll,
            events: Events::with_capacity(2),
            outage: None,
            timeout: options.timeout,
            max_frame: options.max_frame,
        };
        link.wait_for(|session| *session.phase() != Phase::Starting)?;
        link.session.check()?;
        Ok(link)
    }

    pub fn server(&self) -> SocketAddr {
        self.server
    }

    /// Waits for results to bring about `done`. A server may be slow, but the time limit holds for each result.
    pub fn wait_for(&mut self, done: impl Fn(&Session) -> bool) -> Result<()> {
        while !done(&self.session) {
            let results = self.session.results();
            if !self.run(self.timeout, Reading::Regardless, |session| done(session) || session.results() != results) {
                return Err(self.fail(Fault::NoAnswer { after: self.timeout }));
            }
        }
        Ok(())
    }

    /// Takes turns, at least one, until `done` holds, `wait` has passed or the session is over. Tells if `done` holds.
    pub fn run(&mut self, wait: Duration, reading: Reading, done: impl Fn(&Session) -> bool) -> bool {
        let start = Instant::now();
        loop {
            let idle = self.turn(reading);
            let left = wait.saturating_sub(start.elapsed());
            if done(&self.session) || left.is_zero() || self.session.check().is_err() {
                return done(&self.session);
            }
            if idle
                && let Err(error) = self.poll.poll(&mut self.events, Some(left.min(TICK)))
                && error.kind() != io::ErrorKind::Interrupted
            {
                self.fail(Fault::Wait(error));
            }
        }
    }

    /// Does what can be done without waiting. Tells whether nothing more can be until the socket or the clock says so.
    pub fn turn(&mut self, reading: Reading) -> bool {
        self.exchange(reading).unwrap_or_else(|interruption| {
            let survived = match interruption {
                Interruption::Dropped(cause) => self.drop_connection(cause),
                Interruption::Fatal(fault) => Err(fault),
            };
            if let Err(fault) = survived {
                self.fail(fault);
            }
            false
        })
    }

    /// Writes what the socket takes.
    pub fn flush(&mut self) {
        if let Some(connection) = &mut self.connection
            && connection.write(&mut self.session).is_err()
        {
            self.turn(Reading::WhileThereIsRoom);
        }
    }

    /// Ends the session for good, and tells the server if that needs no waiting. Gives the first error that ended it.
    pub fn fail(&mut self, fault: Fault) -> Error {
        if let Some(connection) = &mut self.connection {
            self.session.end();
            _ = connection.write(&mut self.session);
        }
        (self.connection, self.outage) = (None, None);
        self.session.fail(fault.into())
    }

    fn exchange(&mut self, reading: Reading) -> Result<bool, Interruption> {
        if self.connection.is_none() && self.outage.as_ref().is_some_and(|outage| outage.retry <= Instant::now()) {
            let socket = Socket::reconnect(self.server, self.poll.registry())?;
            self.connection = Some(Connection::new((self.wrap)(socket)?, self.max_frame));
        }
        let Some(connection) = &mut self.connection else { return Ok(true) };
        let session = &mut self.session;

        let heartbeat = LONGEST_HEARTBEAT.min(self.timeout / 6);
        if *session.phase() == Phase::Running && session.unsent().is_empty() && connection.wrote.elapsed() >= heartbeat
        {
            session.heartbeat();
        }
        // A server's last words are worth reading even when it no longer takes ours.
        let written = connection.write(session);
        let drained = connection.read(session, reading);
        if connection.proven {
            self.outage = None;
        }
        let drained = drained?;
        written?;
        connection.write(session)?;

        // Half of the time is left for resuming. A session that has not started cannot be resumed.
        if *session.phase() != Phase::Starting && connection.heard.elapsed() > self.timeout / 2 {
            return Err(io::Error::new(io::ErrorKind::TimedOut, "the server is silent").into());
        }
        Ok(drained)
    }

    fn drop_connection(&mut self, cause: io::Error) -> Result<(), Fault> {
        self.connection = None;
        match self.session.phase() {
            Phase::Starting => return Err(Fault::Start(cause)),
            Phase::Ending | Phase::Over(_) => return Err(Fault::Ended),
            Phase::Running => log::info!("the connection to {} dropped: {cause}", self.server),
            Phase::Resuming => log::debug!("cannot resume yet: {cause}"),
        }
        let now = Instant::now();
        let since = self.outage.as_ref().map_or(now, |outage| outage.since);
        if now - since >= self.timeout / 2 {
            return Err(Fault::Resume { after: self.timeout / 2, cause });
        }
        // The first attempt is made at once, and the pauses grow with the outage.
        self.outage = Some(Outage { since, retry: now + LONGEST_RETRY.min((now - since) / 4) });
        self.session.resume();
        Ok(())
    }
}

impl Connection {
    fn new(stream: Box<dyn Stream>, max_frame: usize) -> Self {
        let now = Instant::now();
        Self { stream, reader: FrameReader::new(max_frame), wrote: now, heard: now, proven: false }
    }

    fn write(&mut self, session: &mut Session) -> io::Result<()> {
        while !session.unsent().is_empty() {
            let Some(count) = ready(self.stream.write(session.unsent()))? else { return Ok(()) };
            session.mark_sent(count);
            self.wrote = Instant::now();
        }
        ready(self.stream.flush()).map(drop)
    }

    /// Tells whether it has read all that it should.
    fn read(&mut self, session: &mut Session, reading: Reading) -> Result<bool, Interruption> {
        for _ in 0..READS_PER_TURN {
            if reading == Reading::WhileThereIsRoom && session.is_backed_up() && *session.phase() == Phase::Running {
                // A server that is not listened to is not silent.
                self.heard = Instant::now();
                return Ok(true);
            }
            if ready(self.reader.fill(&mut self.stream))?.is_none() {
                return Ok(true);
            }
            self.heard = Instant::now();
            while let Some(frame) = self.reader.next_frame().map_err(Fault::from)? {
                self.proven = *session.phase() == Phase::Running;
                session.receive(frame)?;
            }
            session.tidy()?;
        }
        Ok(false)
    }
}

impl From<io::Error> for Interruption {
    fn from(cause: io::Error) -> Self {
        Self::Dropped(cause)
    }
}

impl From<Fault> for Interruption {
    fn from(fault: Fault) -> Self {
        Self::Fatal(fault)
    }
}
