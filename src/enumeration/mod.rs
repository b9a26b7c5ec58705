//! What every generated enum does, written once over its table.

mod table;

use std::fmt::{self, Debug, Display};
use std::hash::Hash;
use std::marker::PhantomData;
use std::str::FromStr;

pub use self::table::{Entry, Sorting, Table};
use crate::codec::contract::{Codec, Datatype, Value};
use crate::codec::layout::Layout;
use crate::codec::scalar::get;

/// A generated enum. The generated `prelude` has this trait.
pub trait Enumeration: Copy + Sealed + 'static {
    /// The integer that it stands on.
    type Value: Integer;
    /// Every enumerator, in the FOM's order.
    const ALL: &'static [Self];

    /// Its number.
    fn value(self) -> Self::Value;
    /// The enumerator with that number, or `Unlisted`.
    fn from_value(value: Self::Value) -> Self;
    /// Its name in the FOM, unless its number is unlisted.
    fn name(self) -> Option<&'static str>;
}

/// Other crates cannot name it, and so cannot implement [`Enumeration`].
pub trait Sealed {}

impl<E: Enumerators> Sealed for E {}

#[diagnostic::do_not_recommend]
impl<E: Enumerators> Enumeration for E {
    type Value = E::Number;
    const ALL: &'static [Self] = E::LISTED;

    #[inline]
    fn value(self) -> E::Number {
        self.number()
    }

    #[inline]
    fn from_value(value: E::Number) -> Self {
        match E::TABLE.decode(value.into()) {
            Some(position) => E::LISTED[position],
            None => E::unlisted(value),
        }
    }

    fn name(self) -> Option<&'static str> {
        E::TABLE.name_of(entry(self))
    }
}

/// What the macro writes for an enum.
///
/// rustc evaluates each constant that has no type parameter, used or not, and a long list of variants takes it quadratic
/// time. So the macro implements this for any `Lazy`, of which only `()` is asked for.
pub trait Enumerators<Lazy = ()>: Copy + Value {
    /// The integer that it stands on.
    type Number: Integer;
    /// The encoding of that.
    type NumberCodec: Codec<Value = Self::Number>;
    /// Every enumerator, in the FOM's order.
    const LISTED: &'static [Self];
    /// Their names and values.
    const TABLE: &'static Table<'static>;

    /// Its place among the enum's variants. The compiler sees that this is the discriminant, and makes no jumps of it.
    fn position(self) -> usize;
    /// Its number.
    fn number(self) -> Self::Number;
    /// The variant for a number that is not listed.
    fn unlisted(number: Self::Number) -> Self;
}

/// What an enum can stand on.
pub trait Integer: Copy + Ord + Hash + Debug + Display + FromStr + Into<i128> + TryFrom<i128> + 'static {}

macro_rules! integers {
    ($($integer:ty)*) => {$(impl Integer for $integer {})*};
}

integers!(u8 u16 u32 u64 i8 i16 i32 i64);

/// The enum `E` as its number.
#[derive(Debug)]
pub struct Enum<E>(PhantomData<E>);

impl<E: Enumerators> Codec for Enum<E> {
    type Value = E;
    const LAYOUT: Layout = E::NumberCodec::LAYOUT;

    #[inline]
    fn same(one: &E, other: &E) -> bool {
        one.number() == other.number()
    }

    #[inline]
    fn put(value: &E, bytes: &mut [u8], at: usize) {
        E::NumberCodec::put(&value.number(), bytes, at);
    }

    #[inline]
    fn get(value: &mut E, bytes: &[u8], at: usize) {
        *value = E::from_value(get::<E::NumberCodec>(bytes, at));
    }
}

#[diagnostic::do_not_recommend]
impl<E: Enumerators> Datatype for E {
    type Codec = Enum<E>;
}

/// Where an enumerator is in its table.
pub(crate) fn entry<E: Enumerators>(enumerator: E) -> Entry {
    E::TABLE.entry(enumerator.position(), enumerator.number().into())
}

/// The enumerator with that name in the FOM, that number, or both.
///
/// # Errors
/// If the text is none of these.
pub fn parse_enumerator<E: Enumerators>(text: &str) -> Result<E, UnknownEnumerator> {
    let found = match E::TABLE.parse(text) {
        Some(Entry::Listed(position)) => Some(E::LISTED[position]),
        Some(Entry::Unlisted(value)) => value.try_into().ok().map(E::unlisted),
        None => None,
    };
    found.ok_or_else(|| UnknownEnumerator { enumeration: E::TABLE.name, text: text.to_owned() })
}

/// Writes a text that [`parse_enumerator`] reads as the same value.
///
/// # Errors
/// If the formatter fails.
pub fn display_enumerator<E: Enumerators>(enumerator: E, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    E::TABLE.display(entry(enumerator), f)
}

/// Writes the name, or else `Unlisted(number)`.
///
/// # Errors
/// If the formatter fails.
pub fn debug_enumerator<E: Enumerators>(enumerator: E, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    E::TABLE.debug(entry(enumerator), f)
}

/// A text is neither the name nor the number of an enumerator.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownEnumerator {
    enumeration: &'static str,
    text: String,
}

impl Display for UnknownEnumerator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "`{}` has no enumerator `{}`", self.enumeration, self.text)
    }
}

impl std::error::Error for UnknownEnumerator {}
