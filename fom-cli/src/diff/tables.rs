//! The tables that only an RTI reads, as entries.

use fom_model::merge::{Fom, Item};
use fom_model::omt::{Tag, is_reserved};

use super::entry::{Entry, SAFE, WIRE};

pub fn entries(fom: &Fom<'_>) -> Vec<Entry> {
    let mut entries = Vec::new();
    let mut table = |noun, rows: &[Item<'_>], binding: &'static [Tag], when_removed| {
        // The standard's own rows are there whether or not a module repeats them.
        for row in rows.iter().filter(|row| !is_reserved(row.name())) {
            let entry = binding.iter().fold(Entry::new(noun, row.name(), row.span()), |entry, tag| {
                entry.fact(tag.as_str(), &stated(row, tag), WIRE)
            });
            let entry = entry.fact("capability", row.text_of(&Tag::Capability), SAFE);
            let entry = entry.fact("rate", row.text_of(&Tag::Rate), SAFE);
            entries.push(Entry { when_removed, ..entry.fact("semantics", row.text_of(&Tag::Semantics), SAFE) });
        }
    };
    table("dimension", &fom.dimensions, &[Tag::DataType, Tag::UpperBound, Tag::Normalization, Tag::Value], WIRE);
    table("time", &fom.time, &[Tag::DataType], SAFE);
    table("tag", &fom.tags, &[Tag::DataType], SAFE);
    table("synchronization point", &fom.synchronizations, &[Tag::DataType], WIRE);
    table("transportation", &fom.transportations, &[Tag::Reliable], WIRE);
    table("update rate", &fom.update_rates, &[], WIRE);
    entries.extend(fom.switches.iter().map(|switch| {
        let entry = Entry::new("switch", switch.name(), switch.span());
        Entry { when_removed: SAFE, ..entry.fact("setting", switch.owner().element.setting(), SAFE) }
    }));
    entries
}

/// HLA 4 lists a dimension's datatypes under another name.
fn stated(row: &Item<'_>, tag: &Tag) -> String {
    match row.get(&Tag::InputDataTypes).filter(|_| *tag == Tag::DataType) {
        Some(list) => {
            let inputs = list.children.iter().filter(|input| !input.is_na());
            inputs.map(|input| input.text.as_str()).collect::<Vec<_>>().join(", ")
        }
        None => row.text_of(tag).to_owned(),
    }
}
