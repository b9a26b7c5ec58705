//! What every generated enum does, written once over its tables.

use std::fmt::{self, Debug, Display};
use std::hash::{Hash, Hasher};
use std::mem::discriminant;
use std::str::FromStr;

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
        positions::<E>(self.value()).min_by_key(is_synonym).map(|position| E::TABLE.name_at(position))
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
pub trait Integer: Copy + Ord + Hash + Debug + Display + FromStr + Into<i128> + 'static {}

impl<N: Copy + Ord + Hash + Debug + Display + FromStr + Into<i128> + 'static> Integer for N {}

/// The enumerators of `E`, which stands on `N`.
///
/// A string of text or bytes is one token to the compiler, where an array is one expression for each element.
#[derive(Debug)]
pub struct Table<E: 'static, N: 'static> {
    /// In the FOM's order.
    pub all: &'static [E],
    /// The enumeration's name in the FOM, then the enumerators', with nothing between.
    pub names: &'static str,
    /// Three lists of little-endian numbers:
    ///
    /// - for each enumerator in order of value, that as a `u64` and its position as a `u32`;
    /// - their positions in order of name, as `u32`s;
    /// - where each of the `names` ends, as `u32`s.
    pub index: &'static [u8],
    /// The variant for any other value.
    pub unlisted: fn(N) -> E,
}

impl<E, N> Table<E, N> {
    /// The enumeration's name in the FOM.
    pub(crate) fn name(&self) -> &'static str {
        &self.names[..self.name_end(0)]
    }

    fn name_at(&self, position: usize) -> &'static str {
        &self.names[self.name_end(position)..self.name_end(position + 1)]
    }

    fn by_value(&self) -> &'static [[u8; 12]] {
        &self.index.as_chunks().0[..self.all.len()]
    }

    fn by_name(&self) -> &'static [[u8; 4]] {
        &self.index.as_chunks().0[3 * self.all.len()..4 * self.all.len()]
    }

    fn name_end(&self, number: usize) -> usize {
        position(self.index.as_chunks().0[4 * self.all.len() + number])
    }
}

/// The positions of the enumerators with that value, in the FOM's order.
#[inline]
fn positions<E: Enumerated>(value: Number<E>) -> impl Iterator<Item = usize> {
    #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "the key is the bit pattern")]
    let wanted = value.into() as u64;
    let key = |&[key @ .., _, _, _, _]: &[u8; 12]| u64::from_le_bytes(key);
    let entries = E::TABLE.by_value();
    let candidates = entries[entries.partition_point(|entry| key(entry) < wanted)..].iter();
    candidates.take_while(move |entry| key(entry) == wanted).map(|&[.., a, b, c, d]| position([a, b, c, d]))
}

#[inline]
fn position(bytes: [u8; 4]) -> usize {
    u32::from_le_bytes(bytes) as usize
}

fn search<E: Enumerated>(value: Number<E>) -> E {
    let in_range = || E::RANGES.iter().find(|&&(first, last, _)| (first..=last).contains(&value.into()));
    let listed = positions::<E>(value).next().map(|position| E::TABLE.all[position]);
    listed.or_else(|| in_range().map(|range| range.2)).unwrap_or_else(|| (E::TABLE.unlisted)(value))
}

/// The enumerator with that name in the FOM, or with that number.
///
/// # Errors
/// If the text is neither.
pub fn parse<E: Enumerated>(text: &str) -> Result<E, UnknownEnumerator> {
    let (table, order) = (E::TABLE, E::TABLE.by_name());
    let first = order.get(order.partition_point(|&entry| table.name_at(position(entry)) < text));
    let named = first.map(|&entry| position(entry)).filter(|&at| table.name_at(at) == text).map(|at| table.all[at]);
    named
        .or_else(|| text.parse().ok().map(E::from_value))
        .ok_or_else(|| UnknownEnumerator { enumeration: table.name(), text: text.to_owned() })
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
