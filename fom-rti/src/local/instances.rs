//! The objects of a federation: who knows each, and who owns which of its attributes.

use std::sync::Arc;

use super::refusal::{Outcome, Refusal};
use crate::exception::{ATTRIBUTE_NOT_OWNED, OBJECT_NOT_KNOWN};
use crate::handle::{AttributeHandle, FederateHandle, ObjectClassHandle, ObjectHandle};

pub(super) struct Instance {
    pub name: Arc<str>,
    pub class: ObjectClassHandle,
    pub holdings: Holdings,
    /// The members that registered or discovered it, each with the class that it knows.
    pub knowers: Vec<(FederateHandle, ObjectClassHandle)>,
    /// Attributes that their owners have offered.
    pub offers: Vec<AttributeHandle>,
    /// Attributes that members have asked for, in the order asked.
    pub wishes: Vec<(AttributeHandle, FederateHandle)>,
}

#[derive(Clone, Copy)]
pub(super) struct Holding {
    pub attribute: AttributeHandle,
    pub owner: FederateHandle,
    pub by_time: bool,
}

/// The attributes that have an owner, sorted. Objects that were registered alike share one table until it changes.
#[derive(Clone, Default)]
pub(super) struct Holdings(Arc<Vec<Holding>>);

impl Holdings {
    pub fn iter(&self) -> impl Iterator<Item = Holding> {
        self.0.iter().copied()
    }

    #[inline]
    pub fn get(&self, attribute: AttributeHandle) -> Option<Holding> {
        self.position(attribute).ok().map(|position| self.0[position])
    }

    pub fn owner(&self, attribute: AttributeHandle) -> Option<FederateHandle> {
        self.get(attribute).map(|holding| holding.owner)
    }

    pub fn set(&mut self, holding: Holding) {
        match self.position(holding.attribute) {
            Ok(position) => Arc::make_mut(&mut self.0)[position] = holding,
            Err(position) => Arc::make_mut(&mut self.0).insert(position, holding),
        }
    }

    pub fn remove(&mut self, attribute: AttributeHandle) {
        Arc::make_mut(&mut self.0).retain(|holding| holding.attribute != attribute);
    }

    #[inline]
    pub fn require(&self, owner: FederateHandle, attributes: impl IntoIterator<Item = AttributeHandle>) -> Outcome {
        match attributes.into_iter().find(|attribute| self.owner(*attribute) != Some(owner)) {
            Some(attribute) => {
                Err(Refusal::new(ATTRIBUTE_NOT_OWNED, format!("this federate does not own {attribute:?}")))
            }
            None => Ok(()),
        }
    }

    #[inline]
    fn position(&self, attribute: AttributeHandle) -> Result<usize, usize> {
        self.0.binary_search_by_key(&attribute, |holding| holding.attribute)
    }
}

impl Instance {
    #[inline]
    pub fn known_class(&self, member: FederateHandle) -> Option<ObjectClassHandle> {
        self.knowers.iter().find(|(knower, _)| *knower == member).map(|(_, class)| *class)
    }

    /// The member that has waited longest for the attribute.
    pub fn wisher(&self, attribute: AttributeHandle) -> Option<FederateHandle> {
        self.wishes.iter().find(|(wished, _)| *wished == attribute).map(|(_, member)| *member)
    }
}

/// A handle's low half is a position here. Its high half counts the objects that had that position before.
#[derive(Default)]
pub(super) struct Instances {
    slots: Vec<(ObjectHandle, Option<Instance>)>,
    /// The next handle for each empty position.
    free: Vec<ObjectHandle>,
}

const GENERATION: u64 = 1 << 32;

fn position(object: ObjectHandle) -> usize {
    (object.0 % GENERATION) as usize
}

impl Instances {
    /// The handle that the next object gets.
    pub fn next_handle(&self) -> ObjectHandle {
        self.free.last().copied().unwrap_or(ObjectHandle(self.slots.len() as u64))
    }

    pub fn insert(&mut self, instance: Instance) -> ObjectHandle {
        let object = self.next_handle();
        match self.free.pop() {
            Some(_) => self.slots[position(object)] = (object, Some(instance)),
            None => self.slots.push((object, Some(instance))),
        }
        object
    }

    pub fn remove(&mut self, object: ObjectHandle) -> Option<Instance> {
        let instance = self.slot(object)?.take()?;
        self.free.extend(object.0.checked_add(GENERATION).map(ObjectHandle));
        Some(instance)
    }

    pub fn contains(&self, object: ObjectHandle) -> bool {
        matches!(self.slots.get(position(object)), Some((handle, Some(_))) if *handle == object)
    }

    pub fn handles(&self) -> Vec<ObjectHandle> {
        self.slots.iter().filter(|(_, instance)| instance.is_some()).map(|(object, _)| *object).collect()
    }

    #[inline]
    pub fn get(&mut self, object: ObjectHandle) -> Option<&mut Instance> {
        self.slot(object)?.as_mut()
    }

    #[inline]
    pub fn known_by(&mut self, member: FederateHandle, object: ObjectHandle) -> Outcome<&mut Instance> {
        let instance = self.get(object).filter(|instance| instance.known_class(member).is_some());
        instance.ok_or_else(|| Refusal::new(OBJECT_NOT_KNOWN, format!("this federate does not know {object:?}")))
    }

    #[inline]
    fn slot(&mut self, object: ObjectHandle) -> Option<&mut Option<Instance>> {
        self.slots.get_mut(position(object)).filter(|(handle, _)| *handle == object).map(|(_, instance)| instance)
    }
}
