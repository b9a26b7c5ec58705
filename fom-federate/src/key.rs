//! What names an object within a federate.

use std::fmt;
use std::marker::PhantomData;

use fom::ObjectId;

/// Names an object of any class, own or remote. Once the object is gone it names nothing, and never another object.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ObjectKey {
    pub(crate) id: ObjectId,
    pub(crate) slot: usize,
}

/// Names an object that this federate registered as a `T`. Index the [`Federate`](crate::Federate) with it.
pub struct Key<T>(ObjectKey, PhantomData<fn() -> T>);

impl<T> Key<T> {
    pub(crate) fn new(key: ObjectKey) -> Self {
        Self(key, PhantomData)
    }
}

impl<T> From<Key<T>> for ObjectKey {
    fn from(key: Key<T>) -> Self {
        key.0
    }
}

impl<T> Clone for Key<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Key<T> {}

impl<T> PartialEq for Key<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<T> Eq for Key<T> {}

impl<T> PartialEq<Key<T>> for ObjectKey {
    fn eq(&self, other: &Key<T>) -> bool {
        *self == other.0
    }
}

impl<T> std::hash::Hash for Key<T> {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.0.hash(state);
    }
}

impl<T> fmt::Debug for Key<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}
