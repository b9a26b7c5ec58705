//! One property of one object: its value now, and its value after the next commit.

use std::any::Any;
use std::fmt::Debug;

use crate::codec::contract::{Codec, Value};
use crate::codec::error::Error;
use crate::codec::list::Pick;

/// A [`Cell`] of any type.
///
/// Objects keep their properties behind this, so that a class costs no code of its own to construct,
/// commit or encode.
pub trait Slot: Any + Send + Sync {
    /// Makes the staged value the current one, and says whether peers have yet to hear of it.
    fn commit(&mut self) -> bool;
    /// The current value, if its last commit changed it.
    fn new_value(&self) -> Option<&dyn Any>;
    /// The current value, to print.
    fn printable(&self) -> &dyn Debug;
    /// Whether it was ever set or received.
    fn is_set(&self) -> bool;
    /// Appends the current value, and says whether there is one to send.
    ///
    /// # Errors
    /// If the FOM cannot carry it.
    fn encode(&self, out: &mut Vec<u8>) -> Result<bool, Error>;
    /// Stages the value in `bytes`.
    ///
    /// # Errors
    /// If they are not one value. Nothing changes then.
    fn decode(&mut self, bytes: &[u8]) -> Result<(), Error>;
}

/// A slot that starts as `initial` and travels as `C`.
pub fn slot<C: Codec>(initial: C::Value) -> Box<dyn Slot> {
    let values = [initial, C::Value::default()];
    Box::new(Cell {
        values,
        flipped: false,
        is_staged: false,
        differs: false,
        life: Life::Unset,
        encode: C::encode_present,
        decode: C::decode_in_place,
    })
}

/// A slot that starts as its type's default.
impl Pick for Box<dyn Slot> {
    fn of<C: Codec>() -> Self {
        slot::<C>(C::Value::default())
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Life {
    Unset,
    /// Set by a constructor, and not yet committed.
    Constructed,
    Committed,
}

pub(crate) struct Cell<T> {
    /// The current value, and either the staged one or an old one whose buffers decoding reuses.
    values: [T; 2],
    /// Whether the second is the current one. A commit changes this and moves nothing.
    flipped: bool,
    is_staged: bool,
    /// Whether its last commit changed it.
    differs: bool,
    life: Life,
    encode: fn(&T, &mut Vec<u8>) -> Result<bool, Error>,
    decode: fn(&mut T, &[u8]) -> Result<(), Error>,
}

impl<T> Cell<T> {
    pub fn current(&self) -> &T {
        &self.values[usize::from(self.flipped)]
    }

    /// What the value will be after the next commit.
    pub fn next(&self) -> &T {
        &self.values[usize::from(self.flipped != self.is_staged)]
    }

    fn spare(&mut self) -> &mut T {
        &mut self.values[usize::from(!self.flipped)]
    }

    pub fn stage(&mut self, value: T) {
        *self.spare() = value;
        self.is_staged = true;
    }

    /// Sets the value at once, as a constructor does.
    pub fn init(&mut self, value: T) {
        self.values[usize::from(self.flipped)] = value;
        self.life = Life::Constructed;
    }
}

impl<T: Value> Slot for Cell<T> {
    fn commit(&mut self) -> bool {
        self.differs = self.is_staged && self.values[0] != self.values[1];
        self.flipped ^= std::mem::take(&mut self.is_staged);
        std::mem::replace(&mut self.life, Life::Committed) != Life::Committed || self.differs
    }

    fn new_value(&self) -> Option<&dyn Any> {
        self.differs.then_some(self.current())
    }

    fn printable(&self) -> &dyn Debug {
        self.current()
    }

    fn is_set(&self) -> bool {
        self.life != Life::Unset
    }

    fn encode(&self, out: &mut Vec<u8>) -> Result<bool, Error> {
        if self.is_set() { (self.encode)(self.current(), out) } else { Ok(false) }
    }

    fn decode(&mut self, bytes: &[u8]) -> Result<(), Error> {
        let decode = self.decode;
        if self.is_staged {
            // Bad bytes must not cost the value that is already waiting.
            let mut value = T::default();
            decode(&mut value, bytes)?;
            *self.spare() = value;
        } else {
            decode(self.spare(), bytes)?;
        }
        self.is_staged = true;
        Ok(())
    }
}
