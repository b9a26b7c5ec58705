//! An enum's names and values, and all that follows from them.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;

/// What the Rust variant for a value without an enumerator is called.
const UNLISTED: &str = "Unlisted";

/// The enumerators of one enumeration. A *position* is a place in the FOM's order.
#[derive(Debug)]
pub struct Table<'a> {
    /// The enumeration's name in the FOM.
    pub name: &'a str,
    /// Each enumerator's name in the FOM.
    pub names: &'a [&'a str],
    /// The value that each enumerator encodes as.
    pub values: &'a [i128],
    /// How many of the first values count up by one, and so need no search.
    pub consecutive: usize,
    /// The enumerators in order of value.
    pub by_value: Sorting<'a>,
    /// The enumerators in order of name.
    pub by_name: Sorting<'a>,
    /// All the values of the enumerators that have more than one, with the enumerator's position.
    pub ranges: &'a [(RangeInclusive<i128>, usize)],
}

/// The enumerators in order of some key, and in the FOM's order where keys are equal.
#[derive(Clone, Copy, Debug)]
pub enum Sorting<'a> {
    /// The FOM has them in that order.
    Declared,
    /// Their positions in that order.
    Positions(&'a [u32]),
}

impl Sorting<'_> {
    /// The first position at which `keys` has `key`.
    fn find<K: Ord>(self, keys: &[K], key: &K) -> Option<usize> {
        let position = match self {
            Self::Declared => keys.partition_point(|other| other < key),
            Self::Positions(sorted) => *sorted.get(sorted.partition_point(|&at| keys[at as usize] < *key))? as usize,
        };
        (keys.get(position)? == key).then_some(position)
    }
}

/// A value of an enumeration.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    /// The enumerator at this position.
    Listed(usize),
    /// A number without an enumerator.
    Unlisted(i128),
}

impl<'a> Table<'a> {
    /// The position of the enumerator that `value` decodes to.
    pub fn decode(&self, value: i128) -> Option<usize> {
        let offset = self.values.first().and_then(|first| usize::try_from(value.wrapping_sub(*first)).ok());
        offset.filter(|&offset| offset < self.consecutive).or_else(|| self.search(value))
    }

    fn search(&self, value: i128) -> Option<usize> {
        let in_range = || self.ranges.iter().find(|(range, _)| range.contains(&value)).map(|&(_, position)| position);
        self.by_value.find(self.values, &value).or_else(in_range)
    }

    /// What a Rust variant at `position` is. `Unlisted` comes last, and may hold the `value` of an enumerator.
    pub(super) fn entry(&self, position: usize, value: i128) -> Entry {
        let listed =
            if position < self.values.len() { Some(position) } else { self.by_value.find(self.values, &value) };
        listed.map_or(Entry::Unlisted(value), Entry::Listed)
    }

    pub(super) fn name_of(&self, entry: Entry) -> Option<&'a str> {
        match entry {
            Entry::Listed(position) => Some(self.names[position]),
            Entry::Unlisted(_) => None,
        }
    }

    /// The number that it encodes as.
    pub fn value_of(&self, entry: Entry) -> i128 {
        match entry {
            Entry::Listed(position) => self.values[position],
            Entry::Unlisted(value) => value,
        }
    }

    /// Reads a name, a number, or both as in `Blue(3)`.
    pub fn parse(&self, text: &str) -> Option<Entry> {
        let by_number =
            || text.parse().ok().map(|value| self.search(value).map_or(Entry::Unlisted(value), Entry::Listed));
        let by_both = || {
            let (name, number) = text.strip_suffix(')')?.rsplit_once('(')?;
            let value = number.parse().ok()?;
            let listed = self.names.iter().zip(self.values).position(|pair| pair == (&name, &value));
            listed.map(Entry::Listed).or((name == UNLISTED).then_some(Entry::Unlisted(value)))
        };
        self.by_name.find(self.names, &text).map(Entry::Listed).or_else(by_number).or_else(by_both)
    }

    fn reads_as(&self, text: &str, entry: Entry) -> bool {
        self.parse(text).is_some_and(|parsed| self.value_of(parsed) == self.value_of(entry))
    }

    /// Its name, unless it has none or an earlier enumerator has that name too.
    pub fn own_name_of(&self, entry: Entry) -> Option<&'a str> {
        self.name_of(entry).filter(|name| self.reads_as(name, entry))
    }

    /// Writes the name or else the number, and both where one alone would be read as another value.
    pub(super) fn display(&self, entry: Entry, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let value = self.value_of(entry);
        match (self.own_name_of(entry), self.name_of(entry)) {
            (Some(name), _) => f.pad(name),
            (None, None) if self.reads_as(&value.to_string(), entry) => Display::fmt(&value, f),
            (None, name) => f.pad(&format!("{}({value})", name.unwrap_or(UNLISTED))),
        }
    }

    /// Writes an enumerator as [`Self::display`] does, and any other value as `Unlisted(number)`.
    pub(super) fn debug(&self, entry: Entry, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match entry {
            Entry::Listed(_) => match self.own_name_of(entry) {
                Some(name) => f.write_str(name),
                None => self.display(entry, f),
            },
            Entry::Unlisted(value) => f.debug_tuple(UNLISTED).field(&value).finish(),
        }
    }
}
