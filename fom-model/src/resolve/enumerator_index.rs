//! Finds an enumerator without a pass over its enumeration, which can have thousands.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use crate::model::{Enumeration, Model, TypeId};
use crate::vocabulary::fold;

/// The index of each enumeration that has been asked for.
#[derive(Default)]
pub(super) struct EnumeratorIndices(HashMap<TypeId, EnumeratorIndex>);

impl EnumeratorIndices {
    /// The enumeration that a datatype is, which must be complete, with its index.
    pub fn of<'m>(&mut self, model: &'m Model, datatype: TypeId) -> Option<(&'m Enumeration, &EnumeratorIndex)> {
        let enumeration = model.enumeration(datatype)?;
        let index = self.0.entry(model.underlying(datatype)).or_insert_with(|| EnumeratorIndex::new(enumeration));
        Some((enumeration, index))
    }
}

/// Positions of enumerators. Where several fit, it is the first one's.
#[derive(Default)]
pub(super) struct EnumeratorIndex {
    pub default: Option<usize>,
    by_name: HashMap<String, usize>,
    by_folded_name: HashMap<String, usize>,
    by_first_value: HashMap<i128, usize>,
    /// The ranges of more than one value.
    ranges: Vec<(RangeInclusive<i128>, usize)>,
}

impl EnumeratorIndex {
    fn new(enumeration: &Enumeration) -> Self {
        let mut index = Self { default: enumeration.default_position(), ..Self::default() };
        for (position, enumerator) in enumeration.enumerators.iter().enumerate() {
            index.by_name.entry(enumerator.decl.name.clone()).or_insert(position);
            index.by_folded_name.entry(fold(&enumerator.decl.name)).or_insert(position);
            for range in &enumerator.values {
                index.by_first_value.entry(*range.start()).or_insert(position);
                index.ranges.extend((range.start() < range.end()).then(|| (range.clone(), position)));
            }
        }
        index
    }

    pub fn named(&self, name: &str) -> Option<usize> {
        self.by_name.get(name).copied()
    }

    /// Without regard to case and separators.
    pub fn named_loosely(&self, name: &str) -> Option<usize> {
        self.by_folded_name.get(&fold(name)).copied()
    }

    pub fn with_value(&self, value: i128) -> Option<usize> {
        let within = || self.ranges.iter().find(|(range, _)| range.contains(&value)).map(|&(_, position)| position);
        self.by_first_value.get(&value).copied().or_else(within)
    }
}
