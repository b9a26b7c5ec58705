//! The objects that the federate knows, own and remote.

use std::collections::HashMap;
use std::sync::Arc;

use fom_rti::ObjectHandle;
use rustc_hash::FxHashMap;

use crate::arrival::Arrivals;
use crate::index_set::IndexSet;
use crate::key::ObjectKey;
use crate::notice::Stored;
use crate::tag::Tag;

pub(crate) struct Entry {
    pub key: ObjectKey,
    pub handle: ObjectHandle,
    /// Its name in the federation, whatever the user does with the object.
    pub name: Arc<str>,
    /// The position of its class.
    pub class: usize,
    pub object: Box<dyn Stored>,
    /// Whether a peer registered it.
    pub is_remote: bool,
    pub owned: IndexSet,
    pub arrivals: Arrivals,
    /// Whether it is among those that the next step commits and sends.
    pub is_touched: bool,
    /// Whether an `Updated` event for it waits.
    pub is_updated: bool,
    /// Apart, so that a step over many objects reads less memory.
    pub rare: Option<Box<Rare>>,
}

/// What few objects have at any time.
#[derive(Default)]
pub(crate) struct Rare {
    /// The user's tag for its updates.
    pub tag: Option<Tag>,
    /// Attributes that a peer has asked for.
    pub asked: IndexSet,
    /// Attributes that were written while another federate owned them.
    pub withheld: IndexSet,
    /// Attributes that were acquired and not written since, so that the former owner's last values still count.
    pub inherited: IndexSet,
}

impl Entry {
    pub fn rare(&mut self) -> &mut Rare {
        self.rare.get_or_insert_default()
    }

    /// Frees what is rare once there is nothing in it.
    pub fn tidy(&mut self) {
        self.rare.take_if(|rare| {
            rare.tag.is_none() && rare.asked.is_empty() && rare.withheld.is_empty() && rare.inherited.is_empty()
        });
    }
}

#[derive(Default)]
pub(crate) struct Store {
    slots: Vec<Option<Entry>>,
    free: Vec<usize>,
    by_handle: FxHashMap<ObjectHandle, usize>,
    /// The slot after the one that was last found by its handle.
    expected: usize,
    by_name: HashMap<Arc<str>, ObjectKey>,
    /// The objects that the user may have written to. The others cost a step nothing.
    pub touched: Vec<ObjectKey>,
}

impl Store {
    /// Adds an own object with the attributes that are `owned`, or a remote one.
    pub fn insert(
        &mut self,
        handle: ObjectHandle,
        class: usize,
        object: Box<dyn Stored>,
        owned: Option<IndexSet>,
    ) -> ObjectKey {
        let slot = self.free.pop().unwrap_or_else(|| {
            self.slots.push(None);
            self.slots.len() - 1
        });
        let (key, name) = (ObjectKey { id: object.id(), slot }, Arc::from(object.name()));
        self.by_handle.insert(handle, slot);
        self.by_name.insert(Arc::clone(&name), key);
        let (is_remote, owned) = (owned.is_none(), owned.unwrap_or_default());
        let (arrivals, is_touched, is_updated, rare) = Default::default();
        self.slots[slot] =
            Some(Entry { key, handle, name, class, object, is_remote, owned, arrivals, is_touched, is_updated, rare });
        key
    }

    pub fn remove(&mut self, key: ObjectKey) -> Option<Entry> {
        let entry = self.slots.get_mut(key.slot)?.take_if(|entry| entry.key == key)?;
        self.free.push(key.slot);
        self.by_handle.remove(&entry.handle);
        // A newer object can have the name already, if this removal waited for its time.
        if self.by_name.get(&entry.name) == Some(&key) {
            self.by_name.remove(&entry.name);
        }
        Some(entry)
    }

    #[inline]
    pub fn get(&self, key: ObjectKey) -> Option<&Entry> {
        self.slots.get(key.slot)?.as_ref().filter(|entry| entry.key == key)
    }

    #[inline]
    pub fn get_mut(&mut self, key: ObjectKey) -> Option<&mut Entry> {
        self.slots.get_mut(key.slot)?.as_mut().filter(|entry| entry.key == key)
    }

    /// The entry, which the next step commits and sends.
    #[inline]
    pub fn touch(&mut self, key: ObjectKey) -> Option<&mut Entry> {
        let entry = self.slots.get_mut(key.slot)?.as_mut().filter(|entry| entry.key == key)?;
        if !std::mem::replace(&mut entry.is_touched, true) {
            self.touched.push(key);
        }
        Some(entry)
    }

    /// Updates tend to come in the order in which their objects did. Among many, that spares a look-up's wait for memory.
    #[inline]
    pub fn with_handle(&mut self, handle: ObjectHandle) -> Option<&mut Entry> {
        let slot = match self.slots.get(self.expected) {
            Some(Some(entry)) if entry.handle == handle => self.expected,
            _ => *self.by_handle.get(&handle)?,
        };
        self.expected = slot + 1;
        self.slots[slot].as_mut()
    }

    pub fn with_name(&self, name: &str) -> Option<&Entry> {
        self.get(*self.by_name.get(name)?)
    }

    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.slots.iter().flatten()
    }
}
