//! Whether a datatype of one model has the same bytes, with the same meaning, as one of another.

use std::collections::{BTreeMap, HashMap, HashSet};

use fom_model::model::{Enumeration, Kind, Model, Selector, TypeId, Variant, VariantFraming};
use fom_model::vocabulary::fold;

use super::entry::Impact;

/// An old datatype and a new one.
pub type Pair = (TypeId, TypeId);

pub struct Wire<'a> {
    old: &'a Model,
    new: &'a Model,
    known: HashMap<Pair, bool>,
}

impl<'a> Wire<'a> {
    pub fn new(old: &'a Model, new: &'a Model) -> Self {
        Self { old, new, known: HashMap::new() }
    }

    /// What it breaks to use the new datatype in place of the old.
    pub fn replacement(&mut self, pair @ (old, new): Pair) -> Impact {
        let rust_number = |model: &Model, id| Some((model.number(id)?.number, model.unit(id)));
        if !self.agrees(pair) {
            Impact::Wire
        } else if rust_number(self.old, old).is_some_and(|before| Some(before) == rust_number(self.new, new)) {
            Impact::Safe
        } else {
            Impact::Source
        }
    }

    /// Datatypes may contain themselves, so a pair agrees unless some pair that it leads to does not.
    pub fn agrees(&mut self, pair: Pair) -> bool {
        let (mut pending, mut reached) = (vec![pair], HashSet::new());
        while let Some(next) = pending.pop() {
            let parts = match self.known.get(&next) {
                Some(false) => None,
                None if reached.insert(next) => self.parts(next),
                Some(true) | None => continue,
            };
            let Some(parts) = parts else {
                self.known.extend([(next, false), (pair, false)]);
                return false;
            };
            pending.extend(parts);
        }
        self.known.extend(reached.into_iter().map(|pair| (pair, true)));
        true
    }

    /// The pairs that must agree for this one to, unless it already differs.
    fn parts(&self, (old, new): Pair) -> Option<Vec<Pair>> {
        let unit = |model: &Model, id| model.unit(id).map(|unit| unit.name).or(model.unit_text(id)).map(fold);
        if unit(self.old, old).zip(unit(self.new, new)).is_some_and(|(before, after)| before != after) {
            return None;
        }
        let (before, after) = (&self.old.types[self.old.underlying(old)], &self.new.types[self.new.underlying(new)]);
        if before.kind.unknown_encoding() != after.kind.unknown_encoding() {
            return None;
        }
        match (&before.kind, &after.kind) {
            (Kind::Basic(a), Kind::Basic(b)) => {
                (a.number == b.number && (a.order == b.order || a.number.bits() == 8)).then(Vec::new)
            }
            (Kind::Enumeration(a), Kind::Enumeration(b)) => {
                same_values(a, b).then(|| vec![(a.representation, b.representation)])
            }
            (Kind::Enumeration(a), Kind::Basic(_)) => Some(vec![(a.representation, new)]),
            (Kind::Basic(_), Kind::Enumeration(b)) => Some(vec![(old, b.representation)]),
            (Kind::Array(a), Kind::Array(b)) => {
                let [before, after] =
                    [a, b].map(|array| (array.framing, array.cardinality.min(), array.cardinality.max()));
                (before == after).then(|| vec![(a.element, b.element)])
            }
            (Kind::Record(a), Kind::Record(b)) if a.fields.len() == b.fields.len() => {
                // A field may get a new name, but not that of another.
                let names: HashSet<_> = a.fields.iter().map(|field| &field.decl.name).collect();
                let fields = a.fields.iter().zip(&b.fields).map(|(a, b)| {
                    let in_place = a.decl.name == b.decl.name || !names.contains(&b.decl.name);
                    (in_place && a.count == b.count).then_some((a.datatype, b.datatype))
                });
                fields.collect()
            }
            (Kind::Variant(a), Kind::Variant(b)) if a.framing == b.framing => self.payload_pairs(a, b),
            _ => None,
        }
    }

    fn payload_pairs(&self, old: &Variant, new: &Variant) -> Option<Vec<Pair>> {
        let (before, after) = (payloads(self.old, old)?, payloads(self.new, new)?);
        if old.framing == VariantFraming::Plain && before.len() != after.len() {
            return None;
        }
        let pairs = before.iter().map(|(value, &payload)| Some((payload, *after.get(value)?)));
        pairs.chain([Some((old.discriminant, new.discriminant))]).collect()
    }
}

/// Whether every enumerator that both have still has its values.
fn same_values(old: &Enumeration, new: &Enumeration) -> bool {
    let by_name = |enumeration: &'_ Enumeration| -> HashMap<_, _> {
        enumeration.enumerators.iter().map(|e| (e.decl.name.clone(), e.values.clone())).collect()
    };
    let before = by_name(old);
    by_name(new).iter().all(|(name, values)| before.get(name).is_none_or(|known| known == values))
}

/// The payload that each value of the discriminant chooses, with `None` for all the others.
fn payloads(model: &Model, variant: &Variant) -> Option<BTreeMap<Option<i128>, TypeId>> {
    let enumerators = &model.enumeration(variant.discriminant)?.enumerators;
    let mut payloads = BTreeMap::new();
    for alternative in &variant.alternatives {
        let Some(payload) = alternative.datatype else { continue };
        let values = alternative.selector.enumerators().iter().map(|&position| Some(enumerators[position].value()));
        let other = (alternative.selector == Selector::Other).then_some(None);
        payloads.extend(values.chain(other).map(|value| (value, payload)));
    }
    Some(payloads)
}
