//! Enumerations.

use std::ops::RangeInclusive;

use super::decl::Decl;
use super::id::TypeId;

/// Names for the values of an integer.
#[derive(Clone, Debug, PartialEq)]
pub struct Enumeration {
    /// The integer.
    pub representation: TypeId,
    /// Whether it is `bool` in Rust.
    pub is_boolean: bool,
    /// In the FOM's order.
    pub enumerators: Vec<Enumerator>,
}

impl Enumeration {
    /// The name of the Rust variant for values that the FOM does not list.
    pub const UNLISTED: &str = "Unlisted";

    /// The position of the first enumerator with that value.
    pub fn position_of(&self, value: i128) -> Option<usize> {
        self.enumerators.iter().position(|enumerator| enumerator.values.iter().any(|range| range.contains(&value)))
    }

    /// The position of the default: the zero enumerator, else the first.
    pub fn default_position(&self) -> Option<usize> {
        self.position_of(0).or((!self.enumerators.is_empty()).then_some(0))
    }

    /// The value of the default.
    pub fn default_value(&self) -> i128 {
        self.default_position().map_or(0, |position| self.enumerators[position].value())
    }
}

/// A name for one or more values.
#[derive(Clone, Debug, PartialEq)]
pub struct Enumerator {
    /// Its names.
    pub decl: Decl,
    /// Never empty, and within the range of the Rust integer.
    pub values: Vec<RangeInclusive<i128>>,
}

impl Enumerator {
    /// The value that it encodes as.
    pub fn value(&self) -> i128 {
        self.values.first().map_or(0, |range| *range.start())
    }
}
