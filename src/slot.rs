//! One property of one object: its value now, and its value after the next commit.

use std::any::Any;
use std::fmt::Debug;
use std::time::Duration;

use crate::codec::contract::{Codec, Value};
use crate::codec::error::{Error, ErrorKind};
use crate::meta::member::Property;

/// What makes the slot of a property.
pub type NewSlot = fn(&'static Property) -> Box<Slot>;

/// A slot that travels as `C`, and starts as the default.
pub fn slot<C: Codec>(property: &'static Property) -> Box<Slot> {
    slot_starting_as::<C>(property, C::Value::default())
}

/// A slot that travels as `C`, and starts as the value that the FOM states.
pub fn slot_starting_as<C: Codec>(property: &'static Property, initial: C::Value) -> Box<Slot> {
    let codec = &Functions { same: C::same, encode: C::encode_present, decode: C::decode_over };
    Box::new(Slot { history: History::new(property), values: Pair { codec, sides: [initial, C::Value::default()] } })
}

/// Who gave a property its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    Owner,
    Peer,
}

/// A property of any type. Objects keep theirs behind this, so that a class costs no code of its own to construct,
/// commit or encode.
pub struct Slot<V: ?Sized = dyn Values> {
    history: History,
    values: V,
}

/// All of a slot that does not depend on its type.
struct History {
    property: &'static Property,
    /// Of the last commit that wrote it.
    time: Option<Duration>,
    /// Of the current value, unless nobody has set one.
    origin: Option<Origin>,
    /// Of the value that waits on the spare side.
    staged: Option<Origin>,
    /// A commit changes this, and moves no value.
    current: Side,
    /// Whether its last commit gave it its first value, or another one.
    is_change: bool,
    /// Whether it ever differed from its default. For an optional property, that is whether it was ever `Some`.
    has_differed: bool,
}

impl History {
    fn new(property: &'static Property) -> Self {
        Self {
            property,
            time: None,
            origin: None,
            staged: None,
            current: Side::First,
            is_change: false,
            has_differed: false,
        }
    }
}

/// One of a slot's two values.
#[derive(Clone, Copy)]
pub enum Side {
    First,
    Second,
}

impl Side {
    #[inline]
    fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

/// A generated accessor names the type that the same expansion gave to the slot.
const MISMATCH: &str = "an accessor has the type of its property";

impl Slot {
    #[inline]
    pub(crate) fn property(&self) -> &'static Property {
        self.history.property
    }

    #[inline]
    pub(crate) fn is_set(&self) -> bool {
        self.history.origin.is_some()
    }

    #[inline]
    pub(crate) fn is_staged(&self) -> bool {
        self.history.staged.is_some()
    }

    pub(crate) fn commit_time(&self) -> Option<Duration> {
        self.history.time
    }

    #[inline]
    fn side<T: 'static>(&self, side: Side) -> &T {
        &<dyn Any>::downcast_ref::<Pair<T>>(&self.values).expect(MISMATCH).sides[side as usize]
    }

    #[inline]
    fn side_mut<T: 'static>(&mut self, side: Side) -> &mut T {
        &mut <dyn Any>::downcast_mut::<Pair<T>>(&mut self.values).expect(MISMATCH).sides[side as usize]
    }

    #[inline]
    pub(crate) fn current<T: 'static>(&self) -> &T {
        self.side(self.history.current)
    }

    /// What the value will be after the next commit.
    #[inline]
    pub(crate) fn next<T: 'static>(&self) -> &T {
        self.side(if self.is_staged() { self.history.current.other() } else { self.history.current })
    }

    pub(crate) fn erased(&self) -> &dyn AnyValue {
        self.values.get(self.history.current)
    }

    /// The current value, if its last commit made it a change.
    pub(crate) fn change(&self) -> Option<&dyn Any> {
        self.history.is_change.then(|| self.erased() as &dyn Any)
    }

    #[inline]
    pub(crate) fn stage<T: 'static>(&mut self, value: T) {
        *self.side_mut(self.history.current.other()) = value;
        self.history.staged = Some(Origin::Owner);
    }

    /// Sets the value at once, as a constructor does.
    pub(crate) fn init<T: 'static>(&mut self, value: T) {
        *self.side_mut(self.history.current) = value;
        self.history.origin = Some(Origin::Owner);
    }

    /// Stages the value in a peer's `bytes`. If they are bad, nothing changes.
    #[inline]
    pub(crate) fn reflect(&mut self, bytes: &[u8]) -> Result<(), Error> {
        let (spare, is_waiting) = (self.history.current.other(), self.is_staged());
        self.values.decode(spare, bytes, is_waiting).map_err(|error| error.in_member(self.property().name))?;
        self.history.staged = Some(Origin::Peer);
        Ok(())
    }

    /// Makes the staged value the current one. Without one, it commits what [`init`](Self::init) set.
    ///
    /// It gives the value's origin if that is news to hand over: a change, or a value that has changed hands.
    #[inline]
    pub(crate) fn commit(&mut self, time: Duration) -> Option<Origin> {
        let history = &mut self.history;
        let staged = history.staged.take();
        let differs = staged.is_some() && !self.values.are_same();
        if staged.is_some() {
            history.current = history.current.other();
        }
        history.has_differed |= differs;
        history.is_change = history.time.replace(time).is_none() || differs;
        let origin = staged.unwrap_or(Origin::Owner);
        (history.origin.replace(origin) != Some(origin) || history.is_change).then_some(origin)
    }

    /// Appends the current value, and says whether there is one to send.
    #[inline]
    pub(crate) fn encode(&self, out: &mut Vec<u8>) -> Result<bool, Error> {
        if self.is_set() { self.values.encode(self.history.current, out) } else { Ok(false) }
    }

    /// As [`encode`](Self::encode), for peers that may hold an earlier value.
    #[inline]
    pub(crate) fn encode_change(&self, out: &mut Vec<u8>) -> Result<bool, Error> {
        match self.encode(out) {
            Ok(false) if self.history.has_differed => Err(Error::new(ErrorKind::Withdrawn, 0)),
            encoded => encoded,
        }
    }
}

/// A value of any generated type.
pub trait AnyValue: Any + Debug {}

impl<T: Value> AnyValue for T {}

/// A [`Pair`] of any type.
pub trait Values: Any + Send + Sync {
    fn get(&self, side: Side) -> &dyn AnyValue;
    /// Whether the two are the same, floats by their bits.
    fn are_same(&self) -> bool;
    fn encode(&self, side: Side, out: &mut Vec<u8>) -> Result<bool, Error>;
    /// Reuses the buffers of the value on `side`, unless that `is_waiting`, and so must survive bad bytes.
    fn decode(&mut self, side: Side, bytes: &[u8], is_waiting: bool) -> Result<(), Error>;
}

/// The current value, and either the staged one or an old one.
struct Pair<T: 'static> {
    codec: &'static Functions<T>,
    sides: [T; 2],
}

/// A codec as data, because an accessor knows its property's Rust type and not the encoding.
struct Functions<T> {
    same: fn(&T, &T) -> bool,
    encode: fn(&T, &mut Vec<u8>) -> Result<bool, Error>,
    decode: fn(&mut T, &[u8]) -> Result<(), Error>,
}

impl<T: Value> Values for Pair<T> {
    fn get(&self, side: Side) -> &dyn AnyValue {
        &self.sides[side as usize]
    }

    fn are_same(&self) -> bool {
        (self.codec.same)(&self.sides[0], &self.sides[1])
    }

    fn encode(&self, side: Side, out: &mut Vec<u8>) -> Result<bool, Error> {
        (self.codec.encode)(&self.sides[side as usize], out)
    }

    fn decode(&mut self, side: Side, bytes: &[u8], is_waiting: bool) -> Result<(), Error> {
        if is_waiting {
            let mut value = T::default();
            (self.codec.decode)(&mut value, bytes)?;
            self.sides[side as usize] = value;
            Ok(())
        } else {
            (self.codec.decode)(&mut self.sides[side as usize], bytes)
        }
    }
}
