//! Variant records.

use std::ops::RangeInclusive;

use fom::__rules::{Header, VariantFraming};
use fom_model::model::{self, Kind, Model, Selector, TypeId, serde_keys};

use super::number::in_memory;

#[derive(Debug)]
pub struct Variant<'m> {
    pub discriminant_name: &'m str,
    pub discriminant: TypeId,
    pub header: Header,
    /// In the order of the Rust enum.
    pub cases: Vec<Case<'m>>,
    /// The position of the case that the default has.
    pub default: usize,
    /// The position of the case for the discriminants that none lists.
    other: usize,
}

#[derive(Debug)]
pub struct Case<'m> {
    /// Its name in a value.
    pub key: String,
    /// Its name in the path of an error.
    pub name: &'m str,
    /// The discriminant, if just one enumerator chooses it. Otherwise a value carries its own.
    pub implied: Option<i128>,
    pub payload: Payload,
    /// The discriminants that choose it. Without any list, it takes those that no other case lists.
    listed: Option<Vec<RangeInclusive<i128>>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Payload {
    None,
    Typed(TypeId),
    /// The bytes of an alternative that only a peer knows.
    Unknown,
}

impl<'m> Variant<'m> {
    pub fn new(model: &'m Model, id: TypeId, variant: &'m model::Variant) -> Self {
        let discriminant = model.underlying(variant.discriminant);
        let Kind::Enumeration(enumeration) = &model.types[discriminant].kind else {
            unreachable!("a discriminant is an enumeration")
        };
        let cases = variant.cases();
        let keys = serde_keys(cases.iter().map(|&case| model.case_key(variant, case)));
        let default = model.default_case(variant);
        let model::Header { length_at, end, payload_at } = model.header(variant);
        Self {
            discriminant_name: &variant.discriminant_name,
            discriminant,
            header: Header {
                framing: match variant.framing {
                    model::VariantFraming::Plain => VariantFraming::Plain,
                    model::VariantFraming::Extendable => VariantFraming::Extendable,
                    model::VariantFraming::Extended => VariantFraming::Extended,
                },
                boundary: model.types[id].layout.boundary.into(),
                length_at: length_at.map(in_memory),
                end: in_memory(end),
                payload_at: in_memory(payload_at),
            },
            default: cases.iter().position(|&case| case == default).unwrap_or_default(),
            other: cases.iter().position(|case| *case.selector() == Selector::Other).unwrap_or_default(),
            cases: cases.iter().zip(keys).map(|(&case, key)| Case::new(model, enumeration, case, key)).collect(),
        }
    }

    fn listing(&self, discriminant: i128) -> Option<&Case<'m>> {
        self.cases.iter().find(|case| case.lists(discriminant))
    }

    /// The case that a discriminant on the wire chooses. Only the bytes can tell that of [`Self::unknown`].
    pub fn chosen_by(&self, discriminant: i128) -> &Case<'m> {
        self.listing(discriminant).unwrap_or(&self.cases[self.other])
    }

    /// The case that keeps the bytes after a discriminant that no case lists, if the variant is extendable.
    pub fn unknown(&self) -> Option<&Case<'m>> {
        self.cases.last().filter(|case| case.payload == Payload::Unknown)
    }

    /// Whether `case` may carry that discriminant.
    pub fn allows(&self, case: &Case<'_>, discriminant: i128) -> bool {
        if case.is_listed() { case.lists(discriminant) } else { self.listing(discriminant).is_none() }
    }

    pub fn case(&self, key: &str) -> Option<&Case<'m>> {
        self.cases.iter().find(|case| case.key == key)
    }
}

impl<'m> Case<'m> {
    fn new(model: &Model, enumeration: &model::Enumeration, case: model::Case<'m>, key: String) -> Self {
        let on_wire = |number: i128| if enumeration.is_boolean { (number != 0).into() } else { number };
        let values = |&position: &usize| &enumeration.enumerators[position].values;
        let ranges = case.selector().enumerators().iter().flat_map(values);
        let ranges = ranges.map(|range| on_wire(*range.start())..=on_wire(*range.end())).collect();
        let (implied, listed) = match *case.selector() {
            Selector::One(position) => (Some(on_wire(enumeration.enumerators[position].value())), Some(ranges)),
            Selector::Several(_) => (None, Some(ranges)),
            Selector::Other => (None, None),
        };
        let (name, payload) = match case {
            model::Case::Declared(declared) => (
                declared.decl.name.as_str(),
                declared.datatype.map_or(Payload::None, |id| Payload::Typed(model.underlying(id))),
            ),
            model::Case::NoAlternative => (model::Variant::NO_ALTERNATIVE, Payload::None),
            model::Case::Unknown => (model::Variant::UNKNOWN, Payload::Unknown),
        };
        Self { key, name, implied, payload, listed }
    }

    /// Whether the FOM lists its discriminants.
    pub fn is_listed(&self) -> bool {
        self.listed.is_some()
    }

    fn lists(&self, discriminant: i128) -> bool {
        self.listed.iter().flatten().any(|range| range.contains(&discriminant))
    }
}
