//! Callbacks, and the guards that end them.

use std::any::Any;
use std::collections::BTreeMap;
use std::fmt;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, TryLockError, Weak};

pub(super) type Callback = Box<dyn FnMut(&dyn Any) + Send>;

/// What a callback listens to, by position among the class's own and inherited ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Topic {
    Property(usize),
    Event(usize),
}

struct Listener {
    ended: AtomicBool,
    callback: Mutex<Option<Callback>>,
}

impl Listener {
    fn has_ended(&self) -> bool {
        self.ended.load(Ordering::Acquire)
    }

    /// Runs `action` on the callback, unless that is running: it may be dropping its own guard.
    fn with_callback(&self, action: impl FnOnce(&mut Option<Callback>)) {
        match self.callback.try_lock() {
            Ok(mut callback) => action(&mut callback),
            Err(TryLockError::Poisoned(poisoned)) => action(&mut poisoned.into_inner()),
            Err(TryLockError::WouldBlock) => {}
        }
    }
}

#[derive(Default)]
pub(super) struct Listeners(BTreeMap<Topic, Vec<Arc<Listener>>>);

impl Listeners {
    pub fn add(&mut self, topic: Topic, callback: Callback) -> Subscription {
        let listeners = self.0.entry(topic).or_default();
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

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Calls the topic's listeners in the order in which they subscribed.
    pub fn notify(&mut self, topic: Topic, value: &dyn Any) {
        let Some(listeners) = self.0.get_mut(&topic) else { return };
        listeners.retain(|listener| {
            if !listener.has_ended() {
                listener.with_callback(|callback| callback.iter_mut().for_each(|callback| callback(value)));
            }
            !listener.has_ended()
        });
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
