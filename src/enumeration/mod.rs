//! What every generated enum does, written once over its tables.

mod position;
mod table;

use std::fmt::{self, Debug, Display};
use std::hash::{Hash, Hasher};
use std::mem::discriminant;
use std::str::FromStr;

use self::position::position;
pub use self::table::Table;
use crate::codec::contract::{Codec, Value};

/// A generated enum. The generated `prelude` has this trait.
pub trait Enumeration: Copy + 'static {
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

#[diagnostic::do_not_recommend]
impl<E: Enumerated> Enumeration for E {
    type Value = Number<E>;
    const ALL: &'static [Self] = E::TABLE.all;

    #[inline]
    fn value(self) -> Number<E> {
        self.number()
    }

    #[inline]
    fn from_value(value: Number<E>) -> Self {
        // Most enumerations count from zero, and so need no search.
        match usize::try_from(value.into()).ok().and_then(|position| E::ALL.get(position)) {
            Some(&guess) if guess.value() == value => guess,
            _ => search(value),
        }
    }

    fn name(self) -> Option<&'static str> {
        // Synonyms share a value, and each keeps its own name.
        let is_synonym = |&position: &usize| discriminant(&E::ALL[position]) != discriminant(&self);
        E::TABLE.with_bits(self.value().bits()).min_by_key(is_synonym).map(|position| E::TABLE.name_at(position))
    }
}

/// What the macro writes for an enum, [lazily](crate::__private#lazy-tables).
pub trait Enumerated<Lazy = ()>: Copy + Value {
    /// The encoding of its number.
    type Codec: Codec<Value: Integer>;
    /// Its tables.
    const TABLE: Table<Self, Number<Self, Lazy>>;
    /// The first and last of each further range that decodes to an enumerator.
    const RANGES: &'static [(i128, i128, Self)] = &[];

    /// Its number.
    fn number(self) -> Number<Self, Lazy>;
}

/// The integer that `E` stands on.
pub type Number<E, Lazy = ()> = <<E as Enumerated<Lazy>>::Codec as Codec>::Value;

/// What an enum can stand on.
pub trait Integer: Copy + Ord + Hash + Debug + Display + FromStr + Into<i128> + 'static {
    /// Its bits, with the sign extended.
    #[doc(hidden)]
    fn bits(self) -> u64;
    #[doc(hidden)]
    fn from_bits(bits: u64) -> Self;
}

macro_rules! integers {
    ($($integer:ty)*) => {$(
        #[allow(clippy::pedantic, reason = "these casts are meant to keep the bits, not the number")]
        impl Integer for $integer {
            #[inline]
            fn bits(self) -> u64 {
                self as u64
            }

            #[inline]
            fn from_bits(bits: u64) -> Self {
                bits as Self
            }
        }
    )*};
}

integers!(u8 u16 u32 u64 i8 i16 i32 i64);

/// The number of a listed enumerator, in an enum that is too long for a `match`.
///
/// # Panics
/// If it is `Unlisted`.
#[inline]
pub fn listed_number<E: Enumerated>(enumerator: E) -> Number<E> {
    let position = position(&enumerator, E::ALL).expect("the macro lists every variant but `Unlisted`");
    Integer::from_bits(E::TABLE.bits_at(position))
}

fn search<E: Enumerated>(value: Number<E>) -> E {
    let in_range = || E::RANGES.iter().find(|&&(first, last, _)| (first..=last).contains(&value.into()));
    let listed = E::TABLE.with_bits(value.bits()).next().map(|position| E::TABLE.all[position]);
    listed.or_else(|| in_range().map(|range| range.2)).unwrap_or_else(|| (E::TABLE.unlisted)(value))
}

/// The enumerator with that name in the FOM, or with that number.
///
/// # Errors
/// If the text is neither.
pub fn parse<E: Enumerated>(text: &str) -> Result<E, UnknownEnumerator> {
    let named = E::TABLE.named(text).map(|position| E::ALL[position]);
    named
        .or_else(|| text.parse().ok().map(E::from_value))
        .ok_or_else(|| UnknownEnumerator { enumeration: E::TABLE.name(), text: text.to_owned() })
}

/// Synonyms are equal.
#[inline]
pub fn equal_values<E: Enumerated>(one: E, other: E) -> bool {
    one.value() == other.value()
}

/// Synonyms hash alike.
#[inline]
pub fn hash_value<E: Enumerated, H: Hasher>(enumerator: E, state: &mut H) {
    enumerator.value().hash(state);
}

/// Writes the name, or else the number.
///
/// # Errors
/// If the formatter fails.
pub fn display<E: Enumerated>(enumerator: E, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    match enumerator.name() {
        Some(name) => f.pad(name),
        None => Display::fmt(&enumerator.value(), f),
    }
}

/// Writes the name, or else `Unlisted(number)`.
///
/// # Errors
/// If the formatter fails.
pub fn debug<E: Enumerated>(enumerator: E, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    match enumerator.name() {
        Some(name) => f.write_str(name),
        None => f.debug_tuple("Unlisted").field(&enumerator.value()).finish(),
    }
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
