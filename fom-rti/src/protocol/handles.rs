//! Numbers for the server's handles, which are bytes of any length.

use std::collections::HashMap;
use std::marker::PhantomData;

use prost::bytes::Bytes;

use super::wire::data::{HandleSet, Opaque};
use crate::error::{Error, Result};
use crate::exception::OBJECT_NOT_KNOWN;
use crate::handle::{
    AttributeHandle, FederateHandle, InteractionClassHandle, ObjectClassHandle, ObjectHandle, ParameterHandle,
};
use crate::service::Service;

#[derive(Default)]
pub struct Handles {
    pub classes: Table<ObjectClassHandle>,
    pub attributes: Table<AttributeHandle>,
    pub interactions: Table<InteractionClassHandle>,
    pub parameters: Table<ParameterHandle>,
    pub objects: Table<ObjectHandle>,
    pub federates: Table<FederateHandle>,
}

/// A place in a [`Table`], and how many handles have had that place before.
#[derive(Clone, Copy)]
pub struct Place {
    index: u32,
    generation: u32,
}

pub trait Handle: Copy {
    /// The standard's exception for a handle that means nothing.
    const UNKNOWN: &str;

    fn at(place: Place) -> Self;

    fn place(self) -> Place;
}

/// These are never forgotten, so their places are never used again.
macro_rules! lasting {
    ($($handle:ident $unknown:literal,)*) => {$(
        impl Handle for $handle {
            const UNKNOWN: &str = $unknown;

            fn at(place: Place) -> Self {
                Self(place.index)
            }

            fn place(self) -> Place {
                Place { index: self.0, generation: 0 }
            }
        }
    )*};
}

lasting! {
    ObjectClassHandle "ObjectClassNotDefined",
    AttributeHandle "AttributeNotDefined",
    InteractionClassHandle "InteractionClassNotDefined",
    ParameterHandle "InteractionParameterNotDefined",
    FederateHandle "InvalidFederateHandle",
}

impl Handle for ObjectHandle {
    const UNKNOWN: &str = OBJECT_NOT_KNOWN;

    fn at(place: Place) -> Self {
        Self(u64::from(place.generation) << 32 | u64::from(place.index))
    }

    #[expect(clippy::cast_possible_truncation, reason = "the index is the lower half")]
    fn place(self) -> Place {
        Place { index: self.0 as u32, generation: (self.0 >> 32) as u32 }
    }
}

pub struct Table<H> {
    places: HashMap<Bytes, Place>,
    slots: Vec<Slot>,
    free: Vec<Place>,
    handle: PhantomData<H>,
}

struct Slot {
    generation: u32,
    data: Option<Bytes>,
}

impl<H> Default for Table<H> {
    fn default() -> Self {
        Self { places: HashMap::new(), slots: Vec::new(), free: Vec::new(), handle: PhantomData }
    }
}

impl<H: Handle> Table<H> {
    /// The number that a handle has been given.
    pub fn find(&self, handle: &Opaque) -> Option<H> {
        self.places.get(&handle.data).copied().map(H::at)
    }

    /// The number of a handle, which is given one if it has none.
    pub fn number(&mut self, handle: &Opaque) -> H {
        self.find(handle).unwrap_or_else(|| {
            let place = self.free.pop().unwrap_or_else(|| {
                let index = u32::try_from(self.slots.len()).expect("memory holds fewer handles");
                self.slots.push(Slot { generation: 0, data: None });
                Place { index, generation: 0 }
            });
            // A copy, since the handle shares its memory with many messages.
            let Opaque { data } = Opaque::new(&handle.data);
            self.places.insert(data.clone(), place);
            self.slots[place.index as usize] = Slot { generation: place.generation, data: Some(data) };
            H::at(place)
        })
    }

    /// The server's bytes for a number.
    #[inline]
    pub fn get(&self, handle: H) -> Option<&Bytes> {
        let Place { index, generation } = handle.place();
        self.slots.get(index as usize).filter(|slot| slot.generation == generation)?.data.as_ref()
    }

    /// The same for a call of `service`, which fails as it would on the RTI if there are none.
    #[inline]
    pub fn bytes(&self, service: Service, handle: H) -> Result<&Bytes> {
        self.get(handle).ok_or_else(|| Error::exception(service, H::UNKNOWN, "this connection has no such handle"))
    }

    pub fn opaque(&self, service: Service, handle: H) -> Result<Opaque> {
        Ok(Opaque { data: self.bytes(service, handle)?.clone() })
    }

    pub fn set(&self, service: Service, handles: &[H]) -> Result<HandleSet> {
        Ok(HandleSet { handles: handles.iter().map(|handle| self.opaque(service, *handle)).collect::<Result<_>>()? })
    }
}

impl Table<ObjectHandle> {
    /// Frees an object's place. Its number is never given again.
    pub fn forget(&mut self, object: ObjectHandle) {
        let Place { index, generation } = object.place();
        let slot = self.slots.get_mut(index as usize).filter(|slot| slot.generation == generation);
        if let Some(data) = slot.and_then(|slot| slot.data.take()) {
            self.places.remove(&data);
            self.free.extend(generation.checked_add(1).map(|generation| Place { index, generation }));
        }
    }

    pub fn forget_all(&mut self) {
        for place in self.places.values().copied().collect::<Vec<_>>() {
            self.forget(ObjectHandle::at(place));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{ObjectHandle, Opaque, Table};

    #[test]
    fn a_forgotten_number_reaches_no_other_object() {
        let mut objects = Table::<ObjectHandle>::default();
        let first = objects.number(&Opaque::new(b"first"));
        assert_eq!(objects.number(&Opaque::new(b"first")), first);
        objects.forget(first);
        let second = objects.number(&Opaque::new(b"second"));
        objects.forget(first);
        assert_eq!(objects.get(first), None);
        assert_eq!(objects.get(second).unwrap(), "second");
        assert_eq!(objects.slots.len(), 1);
    }
}
