//! What a number on the wire stands for: its unit and resolution, or its enumerator.

use std::ops::RangeInclusive;

use fom_model::model::{Enumeration, Enumerator, Kind, Model, PackageId, TypeId};
use fom_model::vocabulary::same_unit;

use super::pairing::Pairing;

/// What one step of a number is worth.
pub struct Scale<'a> {
    unit: Option<&'a str>,
    resolution: Option<&'a str>,
}

impl<'a> Scale<'a> {
    pub fn of(model: &'a Model, datatype: TypeId) -> Self {
        // The MIM's units are not built in.
        let standard = model.aliases(datatype).find_map(|id| match model.types[id].decl.name.as_str() {
            "HLAseconds" => Some("s"),
            "HLAmsec" => Some("ms"),
            _ => None,
        });
        let own = model.aliases(datatype).filter(|&id| model.types[id].package != PackageId::STANDARD);
        let stated = own.filter_map(|id| match &model.types[id].kind {
            Kind::Simple(simple) => Some(simple.resolution.as_str()),
            _ => None,
        });
        let is_integer = model.number(datatype).is_some_and(|basic| basic.number.is_integer());
        Self {
            unit: model.unit_text(datatype).or(standard),
            resolution: stated.chain(is_integer.then_some("1")).find(|resolution| !resolution.is_empty()),
        }
    }

    /// A model that states no unit, or no resolution for a float, contradicts none.
    pub fn agrees_with(&self, other: &Self) -> bool {
        self.unit.zip(other.unit).is_none_or(|(one, other)| same_unit(one, other))
            && self.resolution.zip(other.resolution).is_none_or(|(one, other)| same_resolution(one, other))
    }
}

fn same_resolution(one: &str, other: &str) -> bool {
    match (one.parse::<f64>(), other.parse::<f64>()) {
        (Ok(one), Ok(other)) => one.total_cmp(&other).is_eq(),
        _ => same_unit(one, other),
    }
}

/// Whether every name that both have keeps its values, and no value passes from a removed name to an added one.
pub fn same_values(old: &Enumeration, new: &Enumeration) -> bool {
    let (old, new) = (&old.enumerators, &new.enumerators);
    let pairing = Pairing::by_name(old, new, |enumerator| &enumerator.decl.name);
    let removed = joined(pairing.removed().map(|before| &old[before]));
    let added = joined(pairing.added().map(|after| &new[after]));
    let is_reused = |range: &RangeInclusive<i128>| {
        let next = removed.partition_point(|gone| gone.end() < range.start());
        removed.get(next).is_some_and(|gone| gone.start() <= range.end())
    };
    pairing.pairs().all(|(before, after)| joined([&old[before]]) == joined([&new[after]]))
        && !added.iter().any(is_reused)
}

/// The values of the enumerators, in order and in as few ranges as hold them.
pub fn joined<'a>(enumerators: impl IntoIterator<Item = &'a Enumerator>) -> Vec<RangeInclusive<i128>> {
    let mut ranges: Vec<_> = enumerators.into_iter().flat_map(|enumerator| enumerator.values.clone()).collect();
    ranges.sort_by_key(|range| *range.start());
    ranges.dedup_by(|next, kept| {
        let touches = *next.start() <= kept.end() + 1;
        if touches {
            *kept = *kept.start()..=*kept.end().max(next.end());
        }
        touches
    });
    ranges
}
