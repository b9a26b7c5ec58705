//! One property of one object: its value now, and its value after the next commit.

use std::any::Any;
use std::fmt::Debug;

use crate::codec::contract::{Codec, Value};
use crate::codec::error::Error;

/// A [`Cell`] of any type.
///
/// Objects keep their properties behind this, so that a class costs no code of its own to construct,
/// commit or encode.
pub trait Slot: Any + Send + Sync {
    /// Makes the staged value the current one.
    fn commit(&mut self) -> Change;
    /// The current value.
    fn current(&self) -> &dyn Any;
    /// The current value, to print.
    fn printable(&self) -> &dyn Debug;
    /// Whether it was ever set or received.
    fn is_set(&self) -> bool;
    /// Appends the current value, and says whether there is one to send.
    ///
    /// # Errors
    /// If the FOM cannot carry it.
    fn encode(&self, out: &mut Vec<u8>) -> Result<bool, Error>;
    /// Stages the value in `bytes`, and says whether none was staged before.
    ///
    /// # Errors
    /// If they are not one value. Nothing changes then.
    fn decode(&mut self, bytes: &[u8]) -> Result<bool, Error>;
}

/// What a commit did to a property.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// Nothing that anyone could notice.
    None,
    /// It is set for the first time, to the value that it already read as. Peers have yet to hear of it.
    FirstSet,
    /// Its value differs.
    Value,
}

/// A slot that starts as `initial` and travels as `C`.
pub fn slot<C: Codec>(initial: C::Value) -> Box<dyn Slot> {
    let encode = |value: &C::Value, out: &mut Vec<u8>| {
        if C::is_absent(value) { Ok(false) } else { C::encode_into(value, out).map(|()| true) }
    };
    let next = C::Value::default();
    Box::new(Cell { current: initial, next, is_staged: false, is_set: false, encode, decode: C::decode_in_place })
}

/// A slot that starts as its type's default and travels as `C`.
pub fn default_slot<C: Codec>() -> Box<dyn Slot> {
    slot::<C>(C::Value::default())
}

pub(crate) struct Cell<T> {
    pub current: T,
    /// The staged value, or else an old one whose buffers decoding reuses.
    next: T,
    is_staged: bool,
    is_set: bool,
    encode: fn(&T, &mut Vec<u8>) -> Result<bool, Error>,
    decode: fn(&mut T, &[u8]) -> Result<(), Error>,
}

impl<T> Cell<T> {
    /// What the value will be after the next commit.
    pub fn next(&self) -> &T {
        if self.is_staged { &self.next } else { &self.current }
    }

    /// Stages a value, and says whether none was staged before.
    pub fn stage(&mut self, value: T) -> bool {
        self.next = value;
        !std::mem::replace(&mut self.is_staged, true)
    }

    /// Sets the value at once, as a constructor does.
    pub fn init(&mut self, value: T) {
        self.current = value;
        self.is_set = true;
    }
}

impl<T: Value> Slot for Cell<T> {
    fn commit(&mut self) -> Change {
        self.is_staged = false;
        let differs = self.current != self.next;
        std::mem::swap(&mut self.current, &mut self.next);
        match (differs, std::mem::replace(&mut self.is_set, true)) {
            (true, _) => Change::Value,
            (false, false) => Change::FirstSet,
            (false, true) => Change::None,
        }
    }

    fn current(&self) -> &dyn Any {
        &self.current
    }

    fn printable(&self) -> &dyn Debug {
        &self.current
    }

    fn is_set(&self) -> bool {
        self.is_set
    }

    fn encode(&self, out: &mut Vec<u8>) -> Result<bool, Error> {
        if self.is_set { (self.encode)(&self.current, out) } else { Ok(false) }
    }

    fn decode(&mut self, bytes: &[u8]) -> Result<bool, Error> {
        if self.is_staged {
            // Bad bytes must not cost the value that is already waiting.
            let mut value = T::default();
            (self.decode)(&mut value, bytes)?;
            return Ok(self.stage(value));
        }
        (self.decode)(&mut self.next, bytes)?;
        self.is_staged = true;
        Ok(true)
    }
}
