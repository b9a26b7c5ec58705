//! A peer's object, seen as one of its classes.

use std::fmt;
use std::ops::Deref;

use fom::meta::Mode;
use fom::wire::Indexed;
use fom::{Base, View};

use crate::arrival::Arrival;
use crate::key::ObjectKey;
use crate::session::store::Entry;

/// An object as peers have left it, seen as the class `B`. It dereferences to that base.
pub struct Remote<'a, B> {
    base: &'a B,
    entry: &'a Entry,
}

impl<'a, B: Base> Remote<'a, B> {
    pub(crate) fn new(entry: &'a Entry) -> Option<Self> {
        (*entry.object).view().map(|base| Self { base, entry })
    }
}

impl<'a, B> Remote<'a, B> {
    /// The key that finds the object again.
    pub fn key(&self) -> ObjectKey {
        self.entry.key
    }

    /// The base, for as long as the federate is borrowed.
    pub fn base(&self) -> &'a B {
        self.base
    }

    /// When the attribute with this key last arrived, even if its value stayed, and what came with it.
    pub fn arrival(&self, attribute: &str) -> Option<&'a Arrival> {
        self.entry.arrivals.get(self.entry.object.meta().attribute_index(attribute)?)
    }

    /// Whether every attribute that the constructor of the object's class takes has arrived.
    pub fn is_complete(&self) -> bool {
        let object = &*self.entry.object;
        let mut attributes = object.meta().attributes().enumerate();
        attributes.all(|(index, attribute)| attribute.mode != Mode::StaticReadWrite || object.is_index_set(index))
    }
}

impl<B> Deref for Remote<'_, B> {
    type Target = B;

    fn deref(&self) -> &B {
        self.base
    }
}

impl<B> Clone for Remote<'_, B> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<B> Copy for Remote<'_, B> {}

impl<B: fmt::Debug> fmt::Debug for Remote<'_, B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.base.fmt(f)
    }
}
