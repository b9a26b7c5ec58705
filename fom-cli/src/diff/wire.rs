//! Whether a datatype of one model has the same bytes, with the same meaning, as one of another.

use std::collections::{HashMap, HashSet};

use fom_model::model::{Enumeration, Kind, Model, Selector, TypeId, Variant, VariantFraming};

use super::entry::Impact;
use super::meaning::{Scale, same_values};
use super::pairing::Pairing;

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

    /// The least that a change to an array's elements breaks: text is not a list of numbers in Rust.
    pub fn in_rust(&self, (old, new): Pair) -> Option<Impact> {
        let charset = |model: &Model, id| {
            let dimensions = std::iter::successors(model.array(id), |outer| {
                model.array(outer.element).filter(|_| model.types[outer.element].anonymous)
            });
            dimensions.last()?.charset
        };
        (charset(self.old, old) != charset(self.new, new)).then_some(Impact::Source)
    }

    /// Whether the two differ in more than the datatypes that they both name.
    pub fn differs_itself(&mut self, pair @ (old, new): Pair) -> bool {
        let (before, after) = (self.old, self.new);
        let is_renamed = |&(old, new): &Pair| before.types[old].decl.name != after.types[new].decl.name;
        match (&before.types[old].kind, &after.types[new].kind) {
            (Kind::Simple(a), Kind::Simple(b)) => {
                !self.agrees(pair) && self.agrees((a.representation, b.representation))
            }
            (Kind::Variant(a), Kind::Variant(b)) if !self.agrees((a.discriminant, b.discriminant)) => false,
            _ => {
                self.parts(pair).is_none_or(|parts| parts.into_iter().filter(is_renamed).any(|part| !self.agrees(part)))
            }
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
        if !Scale::of(self.old, old).agrees_with(&Scale::of(self.new, new)) {
            return None;
        }
        let (before, after) = (&self.old.types[self.old.underlying(old)], &self.new.types[self.new.underlying(new)]);
        // Nothing but its name tells what an opaque datatype's bytes are.
        let opaque_name =
            |model: &'a Model, id| model.is_opaque(id).then(|| &model.types[model.underlying(id)].decl.name);
        if opaque_name(self.old, old) != opaque_name(self.new, new)
            || before.kind.unknown_encoding() != after.kind.unknown_encoding()
        {
            return None;
        }
        match (&before.kind, &after.kind) {
            (Kind::Basic(a), Kind::Basic(b)) => {
                (a.number == b.number && (a.order == b.order || a.number.bits() == 8)).then(Vec::new)
            }
            (Kind::Enumeration(a), Kind::Enumeration(b)) => {
                (a.is_boolean == b.is_boolean && same_values(a, b)).then(|| vec![(a.representation, b.representation)])
            }
            (Kind::Enumeration(a), Kind::Basic(_)) if !a.is_boolean => Some(vec![(a.representation, new)]),
            (Kind::Basic(_), Kind::Enumeration(b)) if !b.is_boolean => Some(vec![(old, b.representation)]),
            (Kind::Array(a), Kind::Array(b)) => {
                let [before, after] =
                    [a, b].map(|array| (array.framing, array.cardinality.min(), array.cardinality.max()));
                (before == after).then(|| vec![(a.element, b.element)])
            }
            (Kind::Record(a), Kind::Record(b)) if a.fields.len() == b.fields.len() => {
                // A field may get a new name, but not that of another.
                let pairing = Pairing::by_name(&a.fields, &b.fields, |field| &field.decl.name);
                let fields = a.fields.iter().zip(&b.fields);
                let types = fields.map(|(a, b)| (a.count == b.count).then_some((a.datatype, b.datatype)));
                types.collect::<Option<_>>().filter(|_| pairing.pairs().all(|(before, after)| before == after))
            }
            (Kind::Variant(a), Kind::Variant(b)) if a.framing == b.framing => self.payload_pairs(a, b),
            _ => None,
        }
    }

    /// Each value of the discriminant must choose the same payload, under no name that another has or had.
    fn payload_pairs(&self, old: &Variant, new: &Variant) -> Option<Vec<Pair>> {
        let (before, after) = (Choices::of(self.old, old)?, Choices::of(self.new, new)?);
        let pairing = Pairing::by_name(&old.alternatives, &new.alternatives, |alternative| &alternative.decl.name);
        let payload =
            |variant: &Variant, chosen: Option<usize>| Some((chosen?, variant.alternatives[chosen?].datatype?));
        let listed = before.listed.keys().chain(after.listed.keys());
        let chosen = listed.map(|&value| (Some(value), before.by(value), after.by(value)));
        // An old peer sends no value that it does not list, and a length lets it step over the payload of one.
        let can_grow = old.framing != VariantFraming::Plain && old.payload_boundary == new.payload_boundary;
        let is_new = |value| before.discriminant.position_of(value).is_none();
        let mut pairs = vec![(old.discriminant, new.discriminant)];
        for (value, was, is) in chosen.chain([(None, before.other, after.other)]) {
            match (payload(old, was), payload(new, is)) {
                (Some((was, before)), Some((is, after))) => {
                    let is_renamed = pairing.of_old[was].is_none() && pairing.of_new[is].is_none();
                    pairs.push((is_renamed || pairing.of_old[was] == Some(is)).then_some((before, after))?);
                }
                (None, None) => {}
                (None, Some(_)) if can_grow && was.is_none() && value.is_some_and(is_new) => {}
                _ => return None,
            }
        }
        Some(pairs)
    }
}

/// The position of the alternative that each value of a discriminant chooses.
struct Choices<'a> {
    discriminant: &'a Enumeration,
    listed: HashMap<i128, usize>,
    other: Option<usize>,
}

impl<'a> Choices<'a> {
    fn of(model: &'a Model, variant: &Variant) -> Option<Self> {
        let discriminant = model.enumeration(variant.discriminant)?;
        let listed = variant.alternatives.iter().enumerate().flat_map(|(chosen, alternative)| {
            alternative
                .selector
                .enumerators()
                .iter()
                .map(move |&position| (discriminant.enumerators[position].value(), chosen))
        });
        let other = variant.alternatives.iter().position(|alternative| alternative.selector == Selector::Other);
        Some(Self { discriminant, listed: listed.collect(), other })
    }

    fn by(&self, value: i128) -> Option<usize> {
        let within_a_range = || {
            let enumerator = &self.discriminant.enumerators[self.discriminant.position_of(value)?];
            self.listed.get(&enumerator.value())
        };
        self.listed.get(&value).or_else(within_a_range).copied().or(self.other)
    }
}
