//! Resigning.

use std::time::Duration;

use fom_rti::Callback::{InteractionFailed, UpdateFailed};
use fom_rti::exception::{FEDERATES_JOINED, NO_SUCH_FEDERATION};

use super::stamps::Advance;
use super::state::Session;
use crate::error::{Error, Result};
use crate::notice::Notice;

impl Session {
    /// Sends what is pending, resigns, and destroys the federation if that leaves it empty.
    pub fn leave(&mut self) -> Result<()> {
        let Some(federation) = self.federation.take() else { return Ok(()) };
        self.state.notices.queue.clear();
        // A commit runs the user's callbacks, and a second panic would abort the process.
        let sent = if std::thread::panicking() { Ok(()) } else { self.send_last_changes() };
        self.rti.resign()?;
        log::info!("resigned from {federation:?}");
        let destroyed = match self.rti.destroy_federation(&federation) {
            Err(error) if error.is(FEDERATES_JOINED) || error.is(NO_SUCH_FEDERATION) => Ok(()),
            destroyed => destroyed,
        };
        sent.and(self.first_unsent()).and(destroyed.map_err(Error::Rti))
    }

    fn send_last_changes(&mut self) -> Result<()> {
        // No newer value can overtake them any more.
        self.state.logical.advance = self.state.logical.advance.map(|advance| Advance::To(advance.limit()));
        self.send_changes()?;
        if self.state.logical.lookahead.is_none() {
            return Ok(());
        }
        // Resigning would remove the objects at once, ahead of updates that peers have not advanced to.
        let entries = self.state.store.entries();
        let deletable = entries.filter(|entry| entry.owned.contains(self.state.classes[entry.class].privilege()));
        let keys: Vec<_> = deletable.map(|entry| entry.key).collect();
        keys.into_iter().try_for_each(|key| self.delete(key).map(drop))
    }

    fn first_unsent(&mut self) -> Result<()> {
        // A back end that queues calls has the results of the last ones by now. It need not poll outside a federation.
        let _ = self.rti.poll(Duration::ZERO, &mut |callback| {
            if matches!(callback, UpdateFailed { .. } | InteractionFailed { .. }) {
                self.state.receive(callback, Duration::ZERO);
            }
        });
        let unsent = self.state.notices.queue.drain(..).find_map(|notice| match notice {
            Notice::Fault(fault) => Some(fault),
            _ => None,
        });
        unsent.map_or(Ok(()), |fault| Err(Error::Unsent(fault)))
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        if let Err(error) = self.leave() {
            log::warn!("could not leave the federation in good order: {error}");
        }
    }
}
