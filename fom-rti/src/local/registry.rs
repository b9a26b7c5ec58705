//! The federations of this process, and the lock on each.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::federation::Federation;
use super::inbox::Inbox;
use super::refusal::{Outcome, Refusal, require};
use crate::exception::{FEDERATES_JOINED, FEDERATION_EXISTS, NO_SUCH_FEDERATION};
use crate::handle::FederateHandle;
use crate::module::Module;

/// A federation's name, within the RTI that an address names.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Name {
    pub rti: String,
    pub federation: String,
}

static FEDERATIONS: Mutex<BTreeMap<Name, Arc<Shared>>> = Mutex::new(BTreeMap::new());

struct Shared {
    federation: Mutex<Federation>,
    mail: Condvar,
}

/// One member's way into its federation. Dropping it resigns.
pub(super) struct Seat {
    shared: Arc<Shared>,
    member: FederateHandle,
}

pub(super) fn create(name: Name, federation: Federation) -> Outcome {
    match lock(&FEDERATIONS).entry(name) {
        Entry::Occupied(entry) => Err(Refusal::new(FEDERATION_EXISTS, &entry.key().federation)),
        Entry::Vacant(entry) => {
            entry.insert(Arc::new(Shared { federation: Mutex::new(federation), mail: Condvar::new() }));
            Ok(())
        }
    }
}

pub(super) fn destroy(name: &Name) -> Outcome {
    let mut federations = lock(&FEDERATIONS);
    let is_empty = lock(&find(&federations, name)?.federation).members.0.is_empty();
    require(is_empty, FEDERATES_JOINED, &name.federation)?;
    federations.remove(name);
    Ok(())
}

pub(super) fn join(name: &Name, federate: Option<&str>, modules: &[Module]) -> Outcome<Seat> {
    // Held until the end, so that the federation is not destroyed in between.
    let federations = lock(&FEDERATIONS);
    let shared = find(&federations, name)?;
    let member = lock(&shared.federation).join(federate, modules)?;
    Ok(Seat { shared: Arc::clone(shared), member })
}

fn find<'a>(federations: &'a BTreeMap<Name, Arc<Shared>>, name: &Name) -> Outcome<&'a Arc<Shared>> {
    federations.get(name).ok_or_else(|| Refusal::new(NO_SUCH_FEDERATION, &name.federation))
}

impl Seat {
    /// Runs a service, and wakes the members that it left callbacks for.
    #[inline]
    pub fn call<T>(&self, service: impl FnOnce(&mut Federation, FederateHandle) -> T) -> T {
        let mut federation = lock(&self.shared.federation);
        let result = service(&mut federation, self.member);
        if federation.sleepers > 0 {
            for member in federation.members.0.values_mut().filter(|member| !member.mailbox.ready.is_empty()) {
                if std::mem::take(&mut member.is_asleep) {
                    self.shared.mail.notify_all();
                }
            }
        }
        result
    }

    /// Exchanges an empty inbox for this member's, once that has something or `wait` is over.
    pub fn collect(&self, wait: Duration, inbox: &mut Inbox) {
        let mut federation = lock(&self.shared.federation);
        if !wait.is_zero() {
            federation.sleepers += 1;
            let sleeps = |federation: &mut Federation| {
                let member = &mut federation.members[self.member];
                member.is_asleep = member.mailbox.ready.is_empty();
                member.is_asleep
            };
            federation =
                self.shared.mail.wait_timeout_while(federation, wait, sleeps).unwrap_or_else(PoisonError::into_inner).0;
            federation.sleepers -= 1;
        }
        let member = &mut federation.members[self.member];
        member.is_asleep = false;
        std::mem::swap(&mut member.mailbox.ready, inbox);
    }
}

impl Drop for Seat {
    fn drop(&mut self) {
        self.call(Federation::resign);
    }
}

/// No code of a user's runs under these locks, so a poisoned one has nothing half done by them.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
