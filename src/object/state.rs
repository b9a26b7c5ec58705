//! Everything that an object holds, whatever its class.

use std::any::Any;
use std::fmt;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, OnceLock, PoisonError};
use std::time::Duration;

use super::index_set::IndexSet;
use super::listeners::{Callback, Listeners, Subscription, Topic};
use crate::codec::error::Error;
use crate::encoded::Encoded;
use crate::meta::Class;
use crate::slot::{Cell, Slot};

/// Tells an object from every other in this process.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ObjectId(u64);

impl fmt::Display for ObjectId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A base's accessors always name the type that its class's table gave the slot.
const MISMATCH: &str = "an ancestor's base was moved out of, or into, the base of another class";

/// The state inside every base.
pub struct State {
    pub(super) class: &'static Class,
    pub(super) name: String,
    pub(super) id: ObjectId,
    pub(super) last_commit_time: Duration,
    /// One for each property, made when it is first used.
    slots: Box<[OnceLock<Box<dyn Slot>>]>,
    /// The properties that the next commit must look at.
    staged: IndexSet,
    /// The properties that peers have to hear of after the last commit.
    changed: IndexSet,
    events: Vec<(usize, Box<dyn Any + Send + Sync>)>,
    /// Behind a lock so that a shared reference is enough to subscribe. A commit never takes it.
    listeners: Mutex<Listeners>,
    encoded: Encoded,
}

impl State {
    pub(super) fn new(class: &'static Class, name: String) -> Self {
        static NEXT_ID: AtomicU64 = AtomicU64::new(1);
        Self {
            class,
            name,
            id: ObjectId(NEXT_ID.fetch_add(1, Ordering::Relaxed)),
            last_commit_time: Duration::ZERO,
            slots: (0..class.property_count()).map(|_| OnceLock::new()).collect(),
            staged: IndexSet::default(),
            changed: IndexSet::default(),
            events: Vec::new(),
            listeners: Mutex::default(),
            encoded: Encoded::default(),
        }
    }

    #[inline]
    fn slot(&self, index: usize) -> &dyn Slot {
        &**self.slots[index].get_or_init(|| self.class.row(index).new_slot())
    }

    #[inline]
    fn slot_mut(&mut self, index: usize) -> &mut dyn Slot {
        if self.slots[index].get_mut().is_none() {
            // Nobody else can be looking, so this skips the locking that `get_or_init` does.
            self.slots[index] = OnceLock::from(self.class.row(index).new_slot());
        }
        &mut **self.slots[index].get_mut().expect("the slot was just made")
    }

    #[inline]
    pub(super) fn cell<T: 'static>(&self, index: usize) -> &Cell<T> {
        <dyn Any>::downcast_ref(self.slot(index)).expect(MISMATCH)
    }

    #[inline]
    fn cell_mut<T: 'static>(&mut self, index: usize) -> &mut Cell<T> {
        <dyn Any>::downcast_mut(self.slot_mut(index)).expect(MISMATCH)
    }

    #[inline]
    pub(super) fn stage<T: 'static>(&mut self, index: usize, value: T) {
        self.cell_mut(index).stage(value);
        self.staged.insert(index);
    }

    pub(super) fn init<T: 'static>(&mut self, index: usize, value: T) {
        self.cell_mut(index).init(value);
        self.staged.insert(index);
    }

    pub(super) fn emit(&mut self, event: usize, arguments: Box<dyn Any + Send + Sync>) {
        self.events.push((event, arguments));
    }

    pub(super) fn subscribe(&self, topic: Topic, callback: Callback) -> Subscription {
        self.listeners.lock().unwrap_or_else(PoisonError::into_inner).add(topic, callback)
    }

    pub(super) fn is_set(&self, index: usize) -> bool {
        self.slots[index].get().is_some_and(|slot| slot.is_set())
    }

    pub(super) fn commit(&mut self, time: Duration) {
        self.last_commit_time = time;
        self.changed.clear();
        for index in self.staged.iter() {
            if self.slots[index].get_mut().is_some_and(|slot| slot.commit()) {
                self.changed.insert(index);
            }
        }
        self.staged.clear();
        self.notify();
    }

    /// Every value is in place before the first callback runs.
    #[inline]
    fn notify(&mut self) {
        let listeners = self.listeners.get_mut().unwrap_or_else(PoisonError::into_inner);
        if listeners.is_empty() {
            return self.events.clear();
        }
        for index in self.changed.iter() {
            if let Some(value) = self.slots[index].get().and_then(|slot| slot.new_value()) {
                listeners.notify(Topic::Property(index), value);
            }
        }
        for (event, arguments) in self.events.drain(..) {
            listeners.notify(Topic::Event(event), &*arguments);
        }
    }

    pub(crate) fn class(&self) -> &'static Class {
        self.class
    }

    pub(crate) fn encode_changes(&mut self) -> Result<&Encoded, Error> {
        encode(self.class, &self.slots, self.changed.iter(), &mut self.encoded)
    }

    pub(crate) fn encode(&mut self, indices: impl Iterator<Item = usize>) -> Result<&Encoded, Error> {
        encode(self.class, &self.slots, indices, &mut self.encoded)
    }

    /// Stages the attribute of that name, if the class has one.
    pub(crate) fn reflect(&mut self, name: &str, bytes: &[u8]) -> Result<(), Error> {
        let Some(index) = self.class.attribute_index(name) else { return Ok(()) };
        let decoded = self.slot_mut(index).decode(bytes);
        decoded.map_err(|error| error.in_member(self.class.row(index).name()))?;
        self.staged.insert(index);
        Ok(())
    }
}

#[inline]
fn encode<'a>(
    class: &'static Class,
    slots: &[OnceLock<Box<dyn Slot>>],
    indices: impl Iterator<Item = usize>,
    encoded: &'a mut Encoded,
) -> Result<&'a Encoded, Error> {
    encoded.clear();
    for index in indices {
        if let Some(slot) = slots[index].get().filter(|_| index >= Class::FIRST_ATTRIBUTE) {
            encoded.push(class.row(index).name(), |out| slot.encode(out))?;
        }
    }
    Ok(encoded)
}

/// The class, the name, and the properties that are set.
impl fmt::Debug for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut object = f.debug_struct(self.class.name);
        object.field("name", &self.name);
        for index in (0..self.slots.len()).filter(|&index| self.is_set(index)) {
            object.field(self.class.row(index).name(), self.slot(index).printable());
        }
        object.finish_non_exhaustive()
    }
}
