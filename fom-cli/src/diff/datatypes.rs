//! Datatypes as entries.

use std::collections::HashSet;

use fom_model::model::{Array, Charset, DataType, Decl, Enumeration, Kind, PackageId, Record, Simple, TypeId, Variant};

use super::definitions::Definitions;
use super::entry::{Effect, Entry, Fact, Identity, Impact, Outline, SAFE, SOURCE, Sequence, WIRE};
use super::meaning;
use crate::wording;

const UNIT: &str = "unit";
const RESOLUTION: &str = "resolution";
const BYTES_OR_SOURCE: Effect = Effect::WireOr(Impact::Source);

/// The selected datatypes, and those that only an opaque one or the rows of `tables` reach.
pub fn entries(outline: Outline<'_>, definitions: &Definitions<'_>, tables: &[Entry]) -> Vec<Entry> {
    let used = |fact: &Fact| if let Effect::Uses(id) = fact.effect { Some(id) } else { None };
    let mut pending: Vec<_> = tables.iter().flat_map(|row| &row.facts).filter_map(used).collect();
    pending.extend(outline.model.selected_types().map(|(id, _)| id));
    let mut reached = HashSet::new();
    while let Some(id) = pending.pop() {
        if reached.insert(id) {
            pending.extend(definitions.parts(id));
        }
    }
    let named = outline.model.types.entries().filter(|(_, datatype)| !datatype.anonymous);
    let entries = named.filter(|(id, _)| reached.contains(id)).map(|(id, datatype)| {
        let entry = entry(outline, id, datatype).fact("definition", &definitions.text(id).unwrap_or_default(), WIRE);
        if datatype.package == PackageId::STANDARD { standard(entry) } else { entry }
    });
    entries.collect()
}

/// A standard datatype is never absent, and only a module's copy of it has a description and a unit.
fn standard(mut entry: Entry) -> Entry {
    let is_prose =
        |fact: &Fact| matches!(fact.effect, Effect::Is(Impact::Safe)) || [UNIT, RESOLUTION].contains(&fact.label);
    entry.facts.retain(|fact| !is_prose(fact));
    entry.members.iter_mut().for_each(|member| member.facts.retain(|fact| !is_prose(fact)));
    Entry { when_added: Effect::Unreported, when_removed: Effect::Unreported, ..entry }
}

fn entry(outline: Outline<'_>, id: TypeId, DataType { decl, package, kind, .. }: &DataType) -> Entry {
    // What a datatype's removal does to the wire shows where it was used.
    let entry = Entry { when_removed: SOURCE, datatype: Some(id), ..outline.item("datatype", "", decl, *package) };
    let entry = entry.fact("kind", wording::kind(kind), BYTES_OR_SOURCE);
    let entry = entry.fact("custom encoding", kind.unknown_encoding().unwrap_or_default(), WIRE);
    match kind {
        Kind::Basic(basic) => entry.fact("number", &format!("{} {:?}", basic.number, basic.order), BYTES_OR_SOURCE),
        Kind::Simple(simple) => alias(outline, entry, simple),
        Kind::Enumeration(enumeration) => enumerators(outline, entry, enumeration),
        Kind::Array(array) => dimensions(outline, entry, array),
        Kind::Record(record) => fields(outline, entry, record),
        Kind::Variant(variant) => alternatives(outline, entry, variant),
    }
}

fn alias(outline: Outline<'_>, entry: Entry, simple: &Simple) -> Entry {
    let unit = simple.unit.map_or(simple.unit_text.as_str(), |unit| unit.name);
    (outline.using(entry, "representation", simple.representation))
        .fact(UNIT, unit, BYTES_OR_SOURCE)
        .fact(RESOLUTION, &simple.resolution, Effect::WireOr(Impact::Safe))
        .fact("accuracy", &simple.accuracy, SAFE)
        .fact("reference", simple.refers_to.as_deref().unwrap_or_default(), SAFE)
}

/// A peer keeps a value that it does not list, but a `match` names every enumerator.
fn enumerators(outline: Outline<'_>, entry: Entry, enumeration: &Enumeration) -> Entry {
    let members = enumeration.enumerators.iter().map(|enumerator| {
        let values = wording::ranges(&meaning::joined([enumerator]));
        let entry = Entry::member("enumerator", &enumerator.decl).fact("value", &values, WIRE);
        Entry { identity: Identity::Enumerator(enumerator.value()), when_added: SOURCE, when_removed: SOURCE, ..entry }
    });
    let entry = outline.using(entry, "representation", enumeration.representation);
    Entry { members: members.collect(), ..entry.fact("default value", &enumeration.default_value(), SAFE) }
}

fn dimensions(outline: Outline<'_>, entry: Entry, array: &Array) -> Entry {
    let (element, cardinalities) = wording::dimensions(outline.model, array);
    let read_as = match array.charset {
        Some(Charset::Ascii) => " as ASCII text",
        Some(Charset::Utf16) => " as UTF-16 text",
        None => "",
    };
    let described = format!("{}{read_as}", outline.model.types[element].decl.name);
    let entry = entry.fact("element", &described, Effect::Uses(element));
    let entry = entry.fact("cardinality", &cardinalities.join(","), BYTES_OR_SOURCE);
    entry.fact("encoding", array.framing.name(), WIRE)
}

fn part(noun: &'static str, decl: &Decl) -> Entry {
    Entry { identity: Identity::Part, ..Entry::member(noun, decl) }
}

fn fields(outline: Outline<'_>, entry: Entry, record: &Record) -> Entry {
    let model = outline.model;
    let members = record.fields.iter().map(|field| {
        let length = field.count.as_ref().map_or(String::new(), |count| wording::length(count, &record.fields));
        let entry = (outline.using(part("field", &field.decl), "datatype", field.datatype))
            .fact("default", &wording::literal(model, field.datatype, field.default), SAFE)
            .fact("length", &length, Effect::WireOr(Impact::Safe));
        Entry { when_added: BYTES_OR_SOURCE, when_removed: BYTES_OR_SOURCE, ..entry }
    });
    let names = record.fields.iter().map(|field| field.decl.name.clone()).collect();
    Entry {
        members: members.collect(),
        sequence: Some(Sequence { label: "order of the fields", names, impact: Impact::Wire }),
        ..entry.fact("include", record.include.map_or("", |id| &model.types[id].decl.name), SOURCE)
    }
}

fn alternatives(outline: Outline<'_>, entry: Entry, variant: &Variant) -> Entry {
    let members = variant.alternatives.iter().map(|alternative| {
        let mut chosen_by = wording::selector(outline.model, variant, alternative);
        chosen_by.sort_unstable();
        let entry = part("alternative", &alternative.decl)
            .fact("enumerators", &chosen_by.join(", "), BYTES_OR_SOURCE)
            .fact("has payload", &alternative.datatype.is_some(), WIRE);
        let entry = alternative.datatype.into_iter().fold(entry, |entry, id| outline.using(entry, "datatype", id));
        Entry { when_added: BYTES_OR_SOURCE, when_removed: BYTES_OR_SOURCE, ..entry }
    });
    let entry = (outline.using(entry, "discriminant's datatype", variant.discriminant))
        .fact("discriminant", &variant.discriminant_name, SAFE)
        .fact("encoding", variant.framing.name(), WIRE);
    Entry { members: members.collect(), ..entry }
}
