//! Which of an object's attributes are encoded, and when a change stops being pending.

use super::slots::Slots;
use super::state::State;
use crate::codec::error::Error;
use crate::encoded::{Encoded, Owner};
use crate::index_set::IndexSet;
use crate::slot::{Origin, Slot};

impl State {
    #[inline]
    fn changes(&self, origin: Origin) -> &IndexSet {
        match origin {
            Origin::Owner => &self.pending,
            Origin::Peer => &self.received,
        }
    }

    pub(crate) fn has_pending_changes(&self) -> bool {
        self.pending.iter().next().is_some()
    }

    pub(crate) fn mark_pending(&mut self, index: usize) {
        if index < self.rti_id_index() && self.set_slot(index).is_some() {
            self.pending.insert(index);
        }
    }

    /// Hands over the changes that can be encoded. The others stay, and their errors are returned.
    pub(crate) fn encode_changes_into(&self, origin: Origin, out: &mut Encoded) -> Vec<Error> {
        let (changes, mut errors) = (self.changes(origin), Vec::new());
        out.start(Owner::Class(self.class));
        for index in changes.iter() {
            match push(&self.slots, index, Slot::encode_change, out) {
                Ok(()) => changes.remove(index),
                Err(error) => errors.push(error),
            }
        }
        errors
    }

    /// Hands over all the changes, or none.
    #[inline]
    pub(crate) fn encode_changes(&mut self, origin: Origin) -> Result<&Encoded, Error> {
        let changes = match origin {
            Origin::Owner => &mut self.pending,
            Origin::Peer => &mut self.received,
        };
        self.buffer.start(Owner::Class(self.class));
        for index in changes.iter() {
            push(&self.slots, index, Slot::encode_change, &mut self.buffer)?;
        }
        changes.clear();
        Ok(&self.buffer)
    }

    /// Encodes those of the attributes that are set, each once, and returns the errors of those that cannot be.
    pub(crate) fn encode_into(&self, indices: &mut dyn Iterator<Item = usize>, out: &mut Encoded) -> Vec<Error> {
        let (attributes, mut done) = (self.rti_id_index(), IndexSet::default());
        out.start(Owner::Class(self.class));
        let mut errors = Vec::new();
        for index in indices {
            if index < attributes && !done.contains(index) {
                done.insert(index);
                errors.extend(push(&self.slots, index, Slot::encode, out).err());
            }
        }
        errors
    }

    /// Encodes all of the attributes that are set, or none.
    pub(crate) fn encode(&mut self, indices: &mut dyn Iterator<Item = usize>) -> Result<&Encoded, Error> {
        let mut buffer = std::mem::take(&mut self.buffer);
        let errors = self.encode_into(indices, &mut buffer);
        self.buffer = buffer;
        errors.into_iter().next().map_or(Ok(&self.buffer), Err)
    }
}

#[inline]
fn push(
    slots: &Slots,
    index: usize,
    encode: impl Fn(&Slot, &mut Vec<u8>) -> Result<bool, Error>,
    out: &mut Encoded,
) -> Result<(), Error> {
    let Some(slot) = slots.get(index) else { return Ok(()) };
    let is_present = encode(slot, out.tail());
    out.end(index, is_present)
}
