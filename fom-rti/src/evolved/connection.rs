//! Calls into the binding.

use std::pin::Pin;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use fom_evolved::{Exception, Quirk, Session, UniquePtr, Vendor};

use super::exception::interpret;
use super::notices::Reader;
use crate::callback::Callback;
use crate::error::{Error, Result};
use crate::service::Service;

/// Many times what a thread needs to end, even on a busy machine. See [`Quirk::SlowToDisconnect`].
const WINDING_DOWN: Duration = Duration::from_millis(250);

/// When this process last disconnected, if that matters. Nobody else connects or disconnects while it is held.
fn last_disconnection(vendor: &Vendor) -> Option<MutexGuard<'static, Option<Instant>>> {
    static LAST: Mutex<Option<Instant>> = Mutex::new(None);
    vendor.has(Quirk::SlowToDisconnect).then(|| LAST.lock().unwrap_or_else(PoisonError::into_inner))
}

pub(super) struct Connection {
    pub vendor: &'static Vendor,
    /// When a burst of callbacks ended, unless a call has been made since: the answer to one must not be held up.
    pub unanswered_burst: Option<Instant>,
    session: UniquePtr<Session>,
    reader: Reader,
    lost: Option<Error>,
}

impl Connection {
    pub fn open(designator: &str) -> Result<Self> {
        let vendor = fom_evolved::vendor();
        let last = last_disconnection(vendor);
        if let Some(Some(last)) = last.as_deref() {
            thread::sleep(WINDING_DOWN.saturating_sub(last.elapsed()));
        }
        let session =
            fom_evolved::connect(designator).map_err(|thrown| interpret(vendor, Service::Connect, thrown.what()))?;
        Ok(Self { vendor, unanswered_burst: None, session, reader: Reader::default(), lost: None })
    }

    pub fn call<T>(
        &mut self,
        service: Service,
        call: impl FnOnce(Pin<&mut Session>) -> Result<T, Exception>,
    ) -> Result<T> {
        self.unanswered_burst = None;
        if let Some(lost) = &self.lost {
            return Err(lost.clone());
        }
        call(self.session.pin_mut()).map_err(|thrown| {
            let error = interpret(self.vendor, service, thrown.what());
            if let Error::Connection { .. } = error {
                self.lost = Some(error.clone());
            }
            error
        })
    }

    /// Refuses a call that an RTI with the quirk would lose, or die of. `fault` completes a sentence about the RTI.
    pub fn refuse_if(&self, quirk: Quirk, service: Service, fault: &str) -> Result<()> {
        if self.vendor.has(quirk) {
            return Err(Error::unsupported(service, format!("{} {fault}", self.vendor.name)));
        }
        Ok(())
    }

    /// Passes on up to `limit` callbacks, waiting about `patience` for the first. Tells whether the RTI has more.
    pub fn evoke(&mut self, patience: Duration, limit: usize, receive: &mut dyn FnMut(Callback<'_>)) -> Result<bool> {
        let has_more = self.call(Service::Poll, |session| session.evoke(patience.as_secs_f64(), limit));
        self.session.pin_mut().collect();
        for notice in self.session.notices() {
            self.reader.read(&self.session, notice, receive).inspect_err(|lost| self.lost = Some(lost.clone()))?;
        }
        has_more
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        if let Some(mut last) = last_disconnection(self.vendor) {
            self.session = UniquePtr::null();
            *last = Some(Instant::now());
        }
    }
}
