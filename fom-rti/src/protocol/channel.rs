//! Calls and callbacks over a link, and the thread that tends it while the federate is busy.
//!
//! The federate's own thread reads and writes the socket, so no call waits for another thread to wake.

use std::collections::VecDeque;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use prost::Message;

use super::backlog::Arrival;
use super::fault::Fault;
use super::link::{Link, Reading, TICK};
use super::outbox::Purpose;
use super::session::{Phase, Session};
use super::wire::call::Call;
use super::wire::data::Empty;
use super::wire::{Malformed, Sequence};
use crate::error::{Error, Result};
use crate::service::Service;

/// Queued calls are written once they have this many bytes.
const BATCH: usize = 60 << 10;
/// The longest wait for the server to say that a session has ended.
const FAREWELL: Duration = Duration::from_secs(2);

pub struct Channel {
    link: Arc<Mutex<Link>>,
    /// The keeper stops when this is dropped.
    _keeper: Sender<()>,
}

impl Channel {
    pub fn new(link: Link) -> Result<Self> {
        let link = Arc::new(Mutex::new(link));
        let (keeper, stop) = mpsc::channel();
        let kept = Arc::clone(&link);
        let keep = move || {
            while stop.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                // A federate that holds the lock is tending the link itself.
                if let Ok(mut link) = kept.try_lock() {
                    link.turn(Reading::WhileThereIsRoom);
                }
            }
        };
        (thread::Builder::new().name("fedpro keeper".to_owned()).spawn(keep))
            .map_err(|error| Error::connection(format!("cannot start a thread: {error}")))?;
        Ok(Self { link, _keeper: keeper })
    }

    /// Makes a call and waits for its result.
    pub fn call<R: Message + Default>(&self, service: Service, call: &Call) -> Result<R> {
        let mut link = self.lock();
        link.session.check()?;
        link.session.call(Purpose::Call, |out| call.write(out)).map_err(|frame| too_long(service, frame))?;
        link.wait_for(Session::has_outcome)?;
        match link.session.take_outcome().expect("it was waited for") {
            Ok(result) => R::decode(result).map_err(|error| link.fail(Fault::BadResult { service, error })),
            Err(exception) => Err(Error::exception(service, exception.name, exception.details)),
        }
    }

    /// Makes a call whose result holds nothing of use.
    pub fn run(&self, service: Service, call: &Call) -> Result<()> {
        self.call(service, call).map(|Empty {}| ())
    }

    /// Queues the call that `message` appends. It waits only while too many earlier ones are unanswered.
    #[inline]
    pub fn queue(&self, service: Service, purpose: Purpose, message: impl FnOnce(&mut Vec<u8>)) -> Result<()> {
        let mut link = self.lock();
        if !link.session.is_below(1) {
            // Going on at the first free place would write the next frames one by one.
            link.wait_for(|session| session.is_below(2))?;
        }
        link.session.check()?;
        let before = link.session.unsent().len();
        link.session.call(purpose, message).map_err(|frame| too_long(service, frame))?;
        if link.session.unsent().len() / BATCH > before / BATCH {
            link.flush();
        }
        Ok(())
    }

    pub fn flush(&self) -> Result<()> {
        let mut link = self.lock();
        link.flush();
        link.session.check()
    }

    /// Waits up to `wait` for something to arrive, and moves what has to `arrivals`, even if the session is over.
    pub fn take_arrivals(&self, wait: Duration, arrivals: &mut VecDeque<Arrival>) -> Result<()> {
        let mut link = self.lock();
        link.run(wait, Reading::WhileThereIsRoom, Session::has_arrivals);
        link.session.take_arrivals(arrivals);
        link.session.check()
    }

    /// Tells the server that the federate has handled these callbacks.
    pub fn acknowledge(&self, callbacks: impl Iterator<Item = Sequence>) {
        let mut link = self.lock();
        link.session.acknowledge(callbacks);
        link.flush();
    }

    /// Ends the session for good, and gives the error that says why.
    pub fn fail(&self, fault: Fault) -> Error {
        self.lock().fail(fault)
    }

    #[inline]
    fn lock(&self) -> MutexGuard<'_, Link> {
        self.link.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Channel {
    fn drop(&mut self) {
        let mut link = self.lock();
        link.session.end();
        link.run(FAREWELL, Reading::Regardless, |session| *session.phase() != Phase::Ending);
        link.fail(Fault::Ended);
    }
}

fn too_long(service: Service, frame: Malformed) -> Error {
    Error::unsupported(service, format!("it would take {frame} (`max_frame`)"))
}
