//! Datatypes as entries.

use fom_model::model::{
    Array, DataType, Enumeration, Kind, PackageId, Record, Simple, TypeId, Variant, VariantFraming,
};

use super::entry::{Effect, Entry, Impact, Outline, SAFE, SOURCE, Sequence, WIRE};
use crate::wording;

const UNIT: &str = "unit";
const BYTES_OR_SOURCE: Effect = Effect::WireOr(Impact::Source);

pub fn entries(outline: Outline<'_>) -> Vec<Entry> {
    let entries = outline.model.selected_types().map(|(id, datatype)| {
        let entry = entry(outline, id, datatype);
        if datatype.package == PackageId::STANDARD { standard(entry) } else { entry }
    });
    entries.collect()
}

/// A standard datatype is never absent, and only a module's copy of it has a description and a unit.
fn standard(mut entry: Entry) -> Entry {
    entry.facts.retain(|fact| !matches!(fact.effect, Effect::Is(Impact::Safe)) && fact.label != UNIT);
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
        .fact("resolution", &simple.resolution, SAFE)
        .fact("accuracy", &simple.accuracy, SAFE)
        .fact("reference", simple.refers_to.as_deref().unwrap_or_default(), SAFE)
}

/// A peer keeps a value that it does not list, but a `match` names every enumerator.
fn enumerators(outline: Outline<'_>, entry: Entry, enumeration: &Enumeration) -> Entry {
    let members = enumeration.enumerators.iter().map(|enumerator| {
        let entry = Entry::member("enumerator", &enumerator.decl).fact("value", &wording::values(enumerator), WIRE);
        Entry { when_added: SOURCE, when_removed: SOURCE, ..entry }
    });
    let entry = outline.using(entry, "representation", enumeration.representation);
    Entry { members: members.collect(), ..entry.fact("default value", &enumeration.default_value(), SAFE) }
}

fn dimensions(outline: Outline<'_>, entry: Entry, array: &Array) -> Entry {
    let (element, cardinalities) = wording::dimensions(outline.model, array);
    let entry = outline.using(entry, "element", element).fact("cardinality", &cardinalities.join(","), BYTES_OR_SOURCE);
    entry.fact("encoding", array.framing.name(), WIRE)
}

fn fields(outline: Outline<'_>, entry: Entry, record: &Record) -> Entry {
    let model = outline.model;
    let members = record.fields.iter().map(|field| {
        let length = field.count.as_ref().map_or(String::new(), |count| wording::length(count, &record.fields));
        let entry = (outline.typed_member("field", &field.decl, field.datatype))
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
        let entry = Entry::member("alternative", &alternative.decl)
            .fact("enumerators", &chosen_by.join(", "), BYTES_OR_SOURCE)
            .fact("has payload", &alternative.datatype.is_some(), WIRE);
        let entry = alternative.datatype.into_iter().fold(entry, |entry, id| outline.using(entry, "datatype", id));
        // Only a length lets an old peer step over a payload that it does not know.
        let when_added = if variant.framing == VariantFraming::Plain { BYTES_OR_SOURCE } else { SOURCE };
        Entry { when_added, when_removed: BYTES_OR_SOURCE, ..entry }
    });
    let entry = (outline.using(entry, "discriminant's datatype", variant.discriminant))
        .fact("discriminant", &variant.discriminant_name, SAFE)
        .fact("encoding", variant.framing.name(), WIRE);
    Entry { members: members.collect(), ..entry }
}
