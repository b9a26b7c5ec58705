//! Everything that an object holds, whatever its class.

use std::any::Any;
use std::fmt;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, OnceLock, PoisonError};
use std::time::Duration;

use super::listeners::{Audience, ErasedCallback, Subscription, Topic};
use crate::codec::error::Error;
use crate::codec::special::Unencodable;
use crate::encoded::Encoded;
use crate::index_set::IndexSet;
use crate::meta::class::Attribute;
use crate::meta::{Class, Delivery, Mode, Order, Ownership, Property, Sharing, Transport, UpdateType};
use crate::slot::{Origin, Slot, slot};

/// Tells an object from every other in this process.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ObjectId(u64);

impl fmt::Display for ObjectId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The root's one property. It is no HLA attribute, so it has the slot after the last of those, and never travels.
static RTI_ID: Attribute = Attribute {
    property: Property {
        name: "rtiId",
        rust_name: "rti_id",
        data_type: "HLAunicodeString",
        unit: None,
        optional: false,
        follows: None,
        mode: Mode::DynamicReadWrite,
        update_type: UpdateType::Unstated,
        update_condition: "",
        ownership: Ownership::Unstated,
        delivery: Delivery {
            sharing: Sharing::Neither,
            transportation: "HLAreliable",
            transport: Transport::Confirmed,
            order: Order::Unstated,
            dimensions: &[],
        },
    },
    new_slot: slot::<Unencodable<String>>,
};

/// The state inside every base. Outside this crate it can be neither made, changed nor moved.
pub struct State {
    pub(crate) class: &'static Class,
    pub(crate) name: Box<str>,
    pub(super) id: ObjectId,
    pub(super) last_commit_time: Duration,
    /// One for each attribute, then [`RTI_ID`]'s. Each is made when it is first used.
    pub(super) slots: Box<[OnceLock<Box<Slot>>]>,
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
            slots: (0..=class.attribute_count()).map(|_| OnceLock::new()).collect(),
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
        self.slots.len() - 1
    }

    #[cold]
    fn new_slot(&self, index: usize) -> Box<Slot> {
        let attribute = if index == self.rti_id_index() { &RTI_ID } else { self.class.attribute_at(index) };
        (attribute.new_slot)(&attribute.property)
    }

    #[inline]
    fn slot(&self, index: usize) -> &Slot {
        self.slots[index].get_or_init(|| self.new_slot(index))
    }

    /// The slot of a property that somebody has set or received.
    #[inline]
    pub(crate) fn set_slot(&self, index: usize) -> Option<&Slot> {
        self.slots.get(index)?.get().map(|slot| &**slot).filter(|slot| slot.is_set())
    }

    #[inline]
    fn slot_mut(&mut self, index: usize) -> &mut Slot {
        if self.slots[index].get_mut().is_none() {
            self.make_slot(index);
        }
        self.slots[index].get_mut().expect("the slot was just made")
    }

    /// Nobody else can be looking, so this skips the locking that `get_or_init` does.
    #[cold]
    fn make_slot(&mut self, index: usize) {
        self.slots[index] = OnceLock::from(self.new_slot(index));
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
        let mut slot = self.slot(index);
        while !has_value(slot) {
            let Some(followed) = slot.property().follows.and_then(|name| self.class.index_on_wire(name)) else { break };
            slot = self.slot(followed);
        }
        slot
    }

    /// A slot that is about to be written, and that the next commit will look at.
    #[inline]
    pub(crate) fn slot_to_write(&mut self, index: usize) -> &mut Slot {
        self.staged.insert(index);
        self.slot_mut(index)
    }

    /// The index of the attribute that a peer names. A stream of updates mostly names the same one.
    #[inline]
    pub(crate) fn index_on_wire(&mut self, name: &str) -> Option<usize> {
        let last = self.slots[self.last_named].get();
        if last.is_none_or(|slot| slot.property().name != name) || self.last_named == self.rti_id_index() {
            self.last_named = self.class.index_on_wire(name)?;
        }
        Some(self.last_named)
    }

    /// Stages a peer's value of the attribute at `index`, if the class has one.
    #[inline]
    pub(crate) fn reflect(&mut self, index: usize, bytes: &[u8]) -> Result<(), Error> {
        if index < self.rti_id_index() {
            self.slot_mut(index).reflect(bytes)?;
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
            let news = self.slots[index].get_mut().and_then(|slot| slot.commit(time));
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
        let changes = self.staged.iter().filter_map(|index| Some((index, self.slots[index].get()?.change()?)));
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
