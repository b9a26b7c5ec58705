//! Everything that an object holds, whatever its class.

use std::any::Any;
use std::fmt;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, OnceLock, PoisonError};
use std::time::Duration;

use super::listeners::{Audience, ErasedCallback, Subscription, Topic};
use super::slots::Slots;
use crate::codec::error::Error;
use crate::encoded::Encoded;
use crate::index_set::IndexSet;
use crate::meta::Class;
use crate::slot::{Origin, Slot};

/// Tells an object from every other in this process.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ObjectId(u64);

impl fmt::Display for ObjectId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The state inside every base. Outside this crate it can be neither made, changed nor moved.
pub struct State {
    pub(crate) class: &'static Class,
    pub(crate) name: Box<str>,
    pub(super) id: ObjectId,
    pub(super) last_commit_time: Duration,
    pub(super) slots: Slots,
    /// The slots that the next commit must look at.
    staged: IndexSet,
    /// The owner's committed changes that have not been handed over.
    pub(super) pending: IndexSet,
    /// The same of the changes that came from peers.
    pub(super) received: IndexSet,
    /// The attribute that a peer named last.
    last_named: usize,
    /// Behind a lock so that a shared reference is enough to subscribe. A commit never takes it.
    audience: OnceLock<Box<Mutex<Audience>>>,
    /// What the methods that encode without a buffer of the caller's lend out.
    pub(super) buffer: Encoded,
}

/// The way to change a [`State`]. A `&mut State` could be swapped with that of another class.
#[derive(Debug)]
pub struct StateMut<'a>(pub(crate) &'a mut State);

impl State {
    pub(crate) fn new(class: &'static Class, name: String) -> Self {
        static NEXT_ID: AtomicU64 = AtomicU64::new(1);
        Self {
            class,
            name: name.into(),
            id: ObjectId(NEXT_ID.fetch_add(1, Ordering::Relaxed)),
            last_commit_time: Duration::ZERO,
            slots: Slots::new(),
            staged: IndexSet::default(),
            pending: IndexSet::default(),
            received: IndexSet::default(),
            last_named: 0,
            audience: OnceLock::new(),
            buffer: Encoded::default(),
        }
    }

    #[inline]
    pub(crate) fn rti_id_index(&self) -> usize {
        self.class.attribute_count()
    }

    /// The slot of a property that somebody has set or received.
    #[inline]
    pub(crate) fn set_slot(&self, index: usize) -> Option<&Slot> {
        self.slots.get(index).filter(|slot| slot.is_set())
    }

    /// The slot that has a property's current value: its own, or that of the attribute that it still follows.
    #[inline]
    pub(super) fn current_slot(&self, index: usize) -> &Slot {
        self.slot_or_followed(index, Slot::is_set)
    }

    /// The same after the next commit.
    #[inline]
    pub(super) fn next_slot(&self, index: usize) -> &Slot {
        self.slot_or_followed(index, |slot| slot.is_set() || slot.is_staged())
    }

    #[inline]
    fn slot_or_followed(&self, index: usize, has_value: impl Fn(&Slot) -> bool) -> &Slot {
        let mut slot = self.slots.to_read(self.class, index);
        while !has_value(slot) {
            let Some(followed) = slot.property().follows.and_then(|name| self.class.index_on_wire(name)) else { break };
            slot = self.slots.to_read(self.class, followed);
        }
        slot
    }

    /// A slot that is about to be written, and that the next commit will look at.
    #[inline]
    pub(crate) fn slot_to_write(&mut self, index: usize) -> &mut Slot {
        self.staged.insert(index);
        self.slots.open(self.class, index)
    }

    /// The index of the attribute that a peer names. A stream of updates mostly names the same one.
    #[inline]
    pub(crate) fn index_on_wire(&mut self, name: &str) -> Option<usize> {
        let last = self.slots.get(self.last_named);
        if last.is_none_or(|slot| slot.property().name != name) || self.last_named == self.rti_id_index() {
            self.last_named = self.class.index_on_wire(name)?;
        }
        Some(self.last_named)
    }

    /// Stages a peer's value of the attribute at `index`, if the class has one.
    #[inline]
    pub(crate) fn reflect(&mut self, index: usize, bytes: &[u8]) -> Result<(), Error> {
        if index < self.rti_id_index() {
            self.slots.open(self.class, index).reflect(bytes)?;
            self.staged.insert(index);
        }
        Ok(())
    }

    pub(super) fn emit(&mut self, event: usize, arguments: Box<dyn Any + Send + Sync>) {
        self.with_audience(|audience| audience.queue(event, arguments));
    }

    pub(super) fn subscribe(&self, topic: Topic, callback: ErasedCallback) -> Subscription {
        self.with_audience(|audience| audience.add(topic, callback))
    }

    fn with_audience<R>(&self, action: impl FnOnce(&mut Audience) -> R) -> R {
        action(&mut self.audience.get_or_init(Box::default).lock().unwrap_or_else(PoisonError::into_inner))
    }

    pub(super) fn commit(&mut self, time: Duration) {
        self.last_commit_time = time;
        let rti_id = self.rti_id_index();
        for index in self.staged.iter() {
            let news = self.slots.get_mut(index).and_then(|slot| slot.commit(time));
            let (marked, unmarked) = match news.filter(|_| index != rti_id) {
                Some(Origin::Owner) => (&mut self.pending, &self.received),
                Some(Origin::Peer) => (&mut self.received, &self.pending),
                None => continue,
            };
            marked.insert(index);
            unmarked.remove(index);
        }
        if self.audience.get_mut().is_some() { self.call_back() } else { self.staged.clear() }
    }

    /// Every value is in place before the first callback runs, and the commit is whole before a panic goes on.
    #[inline(never)]
    fn call_back(&mut self) {
        let changes = self.staged.iter().filter_map(|index| Some((index, self.slots.get(index)?.change()?)));
        let audience = self.audience.get_mut().map(|lock| lock.get_mut().unwrap_or_else(PoisonError::into_inner));
        let outcome = audience.map_or(Ok(()), |audience| audience.notify(changes));
        self.staged.clear();
        if let Err(panic) = outcome {
            std::panic::resume_unwind(panic);
        }
    }
}

/// The class, the name, and the properties that are set.
impl fmt::Debug for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut object = f.debug_struct(self.class.name);
        object.field("name", &self.name);
        let indices = std::iter::once(self.rti_id_index()).chain(0..self.rti_id_index());
        for slot in indices.filter_map(|index| self.set_slot(index)) {
            object.field(slot.property().name, slot.erased());
        }
        object.finish_non_exhaustive()
    }
}
