//! Callbacks, and the guards that end them.

use std::any::Any;
use std::collections::BTreeMap;
use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, TryLockError, Weak};

pub(super) type ErasedCallback = Box<dyn FnMut(&dyn Any) + Send>;

/// What a callback listens to, by position among the class's own and inherited ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Topic {
    Property(usize),
    Event(usize),
}

struct Listener {
    ended: AtomicBool,
    callback: Mutex<Option<ErasedCallback>>,
}

impl Listener {
    fn has_ended(&self) -> bool {
        self.ended.load(Ordering::Acquire)
    }

    fn call(&self, value: &dyn Any) -> std::thread::Result<()> {
        if self.has_ended() {
            return Ok(());
        }
        let call = || self.with_callback(|callback| callback.iter_mut().for_each(|callback| callback(value)));
        // The panic goes on from the commit, so whoever catches it there knows that a callback was cut short.
        catch_unwind(AssertUnwindSafe(call))
    }

    /// Runs `action` on the callback, unless that is running: it may be dropping its own guard.
    fn with_callback(&self, action: impl FnOnce(&mut Option<ErasedCallback>)) {
        match self.callback.try_lock() {
            Ok(mut callback) => action(&mut callback),
            Err(TryLockError::Poisoned(poisoned)) => action(&mut poisoned.into_inner()),
            Err(TryLockError::WouldBlock) => {}
        }
    }
}

/// An object's listeners, and the events that wait for its next commit.
#[derive(Default)]
pub(super) struct Audience {
    listeners: BTreeMap<Topic, Vec<Arc<Listener>>>,
    events: Vec<(usize, Box<dyn Any + Send + Sync>)>,
}

impl Audience {
    pub fn add(&mut self, topic: Topic, callback: ErasedCallback) -> Subscription {
        let listeners = self.listeners.entry(topic).or_default();
        if listeners.len() == listeners.capacity() {
            // Ended listeners of a topic that never fires would otherwise pile up.
            listeners.retain(|listener| !listener.has_ended());
            listeners.reserve(listeners.len());
        }
        let listener = Arc::new(Listener { ended: AtomicBool::new(false), callback: Mutex::new(Some(callback)) });
        let subscription = Subscription(Arc::downgrade(&listener));
        listeners.push(listener);
        subscription
    }

    pub fn queue(&mut self, event: usize, arguments: Box<dyn Any + Send + Sync>) {
        self.events.push((event, arguments));
    }

    /// Calls back for each changed property, then for each event. A callback that panics stops no other, and the first
    /// panic is returned.
    pub fn notify<'a>(&mut self, changes: impl Iterator<Item = (usize, &'a dyn Any)>) -> std::thread::Result<()> {
        let mut first_panic = None;
        let mut call_all = |topic, value: &dyn Any| {
            let Some(listeners) = self.listeners.get_mut(&topic) else { return };
            listeners.retain(|listener| {
                if let Err(panic) = listener.call(value) {
                    first_panic.get_or_insert(panic);
                }
                !listener.has_ended()
            });
        };
        for (index, value) in changes {
            call_all(Topic::Property(index), value);
        }
        for (event, arguments) in self.events.drain(..) {
            call_all(Topic::Event(event), &*arguments);
        }
        first_panic.map_or(Ok(()), Err)
    }
}

/// Keeps a callback subscribed. Dropping it ends the subscription, even from inside a callback.
#[must_use = "the subscription ends when this is dropped; keep it, or call `detach`"]
pub struct Subscription(Weak<Listener>);

impl Subscription {
    /// Lets the subscription last as long as the object.
    pub fn detach(mut self) {
        self.0 = Weak::new();
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        if let Some(listener) = self.0.upgrade() {
            listener.ended.store(true, Ordering::Release);
            listener.with_callback(|callback| *callback = None);
        }
    }
}

impl fmt::Debug for Subscription {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Subscription").finish_non_exhaustive()
    }
}
