//! Enumerations and booleans.

use std::ops::RangeInclusive;

use fom::__rules::{Entry, Sorting, Table};
use fom_model::model::{self, Enumerator, Model, TypeId};

use super::number::Number;
use crate::value::Value;

/// Owns what the run time's [`Table`] borrows.
#[derive(Debug)]
pub struct Enumeration<'m> {
    pub number: Number,
    pub is_boolean: bool,
    name: &'m str,
    names: Vec<&'m str>,
    values: Vec<i128>,
    consecutive: usize,
    by_value: Vec<u32>,
    by_name: Vec<u32>,
    ranges: Vec<(RangeInclusive<i128>, usize)>,
    /// Each enumerator's name, unless that would be read as another value.
    own_names: Vec<Option<&'m str>>,
    default: Entry,
}

impl<'m> Enumeration<'m> {
    pub fn new(model: &'m Model, id: TypeId, enumeration: &'m model::Enumeration) -> Self {
        let enumerators = &enumeration.enumerators;
        let names: Vec<_> = enumerators.iter().map(|enumerator| enumerator.decl.name.as_str()).collect();
        let values: Vec<_> = enumerators.iter().map(Enumerator::value).collect();
        let with_several = enumerators.iter().zip(0..).filter(|(one, _)| one.values != [one.value()..=one.value()]);
        let ranges = with_several.flat_map(|(one, at)| one.values.iter().map(move |range| (range.clone(), at)));
        let mut this = Self {
            number: Number::of(model, enumeration.representation).expect("an enumeration stands on a number"),
            is_boolean: enumeration.is_boolean,
            name: &model.types[id].decl.name,
            consecutive: values.iter().zip(0..).take_while(|&(value, step)| value - values[0] == step).count(),
            by_value: positions_in_order(&values),
            by_name: positions_in_order(&names),
            names,
            values,
            ranges: ranges.collect(),
            own_names: Vec::new(),
            default: enumeration.default_position().map_or(Entry::Unlisted(0), Entry::Listed),
        };
        let own_name = |position| this.table().own_name_of(Entry::Listed(position)).and(Some(this.names[position]));
        this.own_names = (0..enumerators.len()).map(own_name).collect();
        this
    }

    #[inline]
    fn table(&self) -> Table<'_> {
        Table {
            name: self.name,
            names: &self.names,
            values: &self.values,
            consecutive: self.consecutive,
            by_value: Sorting::Positions(&self.by_value),
            by_name: Sorting::Positions(&self.by_name),
            ranges: &self.ranges,
        }
    }

    /// The number at the start of `bytes`. A boolean's is 0 or 1.
    #[inline]
    pub fn get(&self, bytes: &[u8]) -> i128 {
        let number = self.number.get(bytes).to_integer().unwrap_or_default();
        if self.is_boolean { (number != 0).into() } else { number }
    }

    /// What a number on the wire means.
    #[inline]
    pub fn decode(&self, number: i128) -> Value<'m> {
        if self.is_boolean {
            return Value::Bool(number != 0);
        }
        self.value(self.table().decode(number).map_or(Entry::Unlisted(number), Entry::Listed))
    }

    /// The number for the wire, unless `value` is of another type.
    pub fn encode(&self, value: &Value<'_>) -> Option<i128> {
        match (value, self.is_boolean) {
            (&Value::Bool(value), true) => Some(value.into()),
            (&Value::Integer(number), false) => Some(number),
            (Value::Enumerator(name), false) => self.table().parse(name).map(|entry| self.table().value_of(entry)),
            _ => None,
        }
    }

    /// The value with that name, that number, or both.
    pub fn parse(&self, text: &str) -> Option<Value<'m>> {
        let fits = |number| self.number.primitive.wrap(number) == Some(number);
        self.table().parse(text).filter(|&entry| fits(self.table().value_of(entry))).map(|entry| self.value(entry))
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.names.iter().copied()
    }

    pub fn default(&self) -> Value<'m> {
        if self.is_boolean { Value::Bool(false) } else { self.value(self.default) }
    }

    pub fn value(&self, entry: Entry) -> Value<'m> {
        match entry {
            Entry::Listed(at) => self.own_names[at].map_or(Value::Integer(self.values[at]), Value::Enumerator),
            Entry::Unlisted(number) => Value::Integer(number),
        }
    }
}

fn positions_in_order<K: Ord>(keys: &[K]) -> Vec<u32> {
    let mut positions: Vec<u32> = (0..).take(keys.len()).collect();
    positions.sort_by_key(|&position| &keys[position as usize]);
    positions
}
