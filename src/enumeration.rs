//! What every generated enum does, written once over its tables.

use std::fmt::{self, Debug, Display};
use std::str::FromStr;

/// A generated enum. The macro writes only its tables.
pub trait Enumeration: Copy + 'static {
    /// The integer that it stands on.
    type Value: Copy + Ord + Debug + Display + FromStr + Into<i128>;
    /// Its tables.
    const TABLE: &'static Table<Self>;

    /// Its number.
    #[inline]
    fn value(self) -> Self::Value {
        (Self::TABLE.value)(self)
    }
}

/// The enumerators of `E`.
#[derive(Debug)]
pub struct Table<E: Enumeration> {
    /// The enumeration's name in the FOM.
    pub name: &'static str,
    /// Gives an enumerator's number.
    pub value: fn(E) -> E::Value,
    /// In the FOM's order.
    pub all: &'static [E],
    /// Their names in the FOM.
    pub names: &'static [&'static str],
    /// Twelve bytes for each, in rising order: its value as a `u64`, and its position as a `u32`.
    ///
    /// A byte string is one token to the compiler, where an array is one expression for each element.
    pub by_value: &'static [u8],
    /// Their positions as `u32`s, in order of name.
    pub by_name: &'static [u8],
    /// The first and last of each further range that decodes to an enumerator.
    pub ranges: &'static [(E::Value, E::Value, E)],
    /// The variant for any other value.
    pub unlisted: fn(E::Value) -> E,
}

/// The positions of the enumerators with that value, in the FOM's order.
#[inline]
fn positions<E: Enumeration>(value: E::Value) -> impl Iterator<Item = usize> {
    #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "the key is the bit pattern")]
    let wanted = value.into() as u64;
    let key = |&[key @ .., _, _, _, _]: &[u8; 12]| u64::from_le_bytes(key);
    let entries = E::TABLE.by_value.as_chunks().0;
    let candidates = entries[entries.partition_point(|entry| key(entry) < wanted)..].iter();
    candidates.take_while(move |entry| key(entry) == wanted).map(|&[.., a, b, c, d]| position([a, b, c, d]))
}

#[inline]
fn position(bytes: [u8; 4]) -> usize {
    u32::from_le_bytes(bytes) as usize
}

/// The enumerator with that value, or the unlisted one.
#[inline]
pub fn from_value<E: Enumeration>(value: E::Value) -> E {
    // Most enumerations count from zero, and so need no search.
    match usize::try_from(value.into()).ok().and_then(|position| E::TABLE.all.get(position)) {
        Some(&guess) if guess.value() == value => guess,
        _ => search(value),
    }
}

fn search<E: Enumeration>(value: E::Value) -> E {
    let in_range = || E::TABLE.ranges.iter().find(|(first, last, _)| (first..=last).contains(&&value));
    let listed = positions::<E>(value).next().map(|position| E::TABLE.all[position]);
    listed.or_else(|| in_range().map(|range| range.2)).unwrap_or_else(|| (E::TABLE.unlisted)(value))
}

/// The enumerator's name in the FOM, unless its value is unlisted.
pub fn name<E: Enumeration>(enumerator: E) -> Option<&'static str> {
    // Synonyms share a value, and each keeps its own name.
    let is_synonym =
        |&position: &usize| std::mem::discriminant(&E::TABLE.all[position]) != std::mem::discriminant(&enumerator);
    positions::<E>(enumerator.value()).min_by_key(is_synonym).map(|position| E::TABLE.names[position])
}

/// The enumerator with that name in the FOM, or with that number.
///
/// # Errors
/// If the text is neither.
pub fn parse<E: Enumeration>(text: &str) -> Result<E, UnknownEnumerator> {
    let Table { names, all, by_name, .. } = E::TABLE;
    let order = by_name.as_chunks().0;
    let first = order.get(order.partition_point(|&entry| names[position(entry)] < text)).map(|&entry| position(entry));
    let named = first.filter(|&position| names[position] == text).map(|position| all[position]);
    named
        .or_else(|| text.parse().ok().map(from_value))
        .ok_or_else(|| UnknownEnumerator { enumeration: E::TABLE.name, text: text.to_owned() })
}

/// Writes the name, or else the number.
///
/// # Errors
/// If the formatter fails.
pub fn display<E: Enumeration>(enumerator: E, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    match name(enumerator) {
        Some(name) => f.pad(name),
        None => Display::fmt(&enumerator.value(), f),
    }
}

/// Writes the name, or else `Unlisted(number)`.
///
/// # Errors
/// If the formatter fails.
pub fn debug<E: Enumeration>(enumerator: E, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    match name(enumerator) {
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
