//! The tables that only an RTI reads, as entries.

use fom_model::merge::{Fom, Item};
use fom_model::omt::{Tag, is_reserved};
use fom_model::vocabulary::truth;

use super::definitions::Definitions;
use super::entry::{Effect, Entry, SAFE, WIRE};

/// What decides which regions of a dimension overlap.
static BINDING: [Tag; 3] = [Tag::UpperBound, Tag::Normalization, Tag::Value];

pub fn entries(fom: &Fom<'_>, types: &Definitions<'_>) -> Vec<Entry> {
    let mut entries = Vec::new();
    for row in own(&fom.dimensions) {
        let entry = typed(types, "dimension", row);
        entries.push(BINDING.iter().fold(entry, |entry, tag| entry.fact(tag.as_str(), row.text_of(tag), WIRE)));
    }
    for (noun, rows) in [("time", &fom.time), ("tag", &fom.tags)] {
        entries.extend(rows.iter().map(|row| {
            // Every federation has these rows, so one that is absent is one without a datatype.
            let effect = if row.applicable(&Tag::DataType).is_some() { WIRE } else { SAFE };
            Entry { when_added: effect, when_removed: effect, ..typed(types, noun, row) }
        }));
    }
    entries.extend(
        fom.synchronizations.iter().map(|row| {
            typed(types, "synchronization point", row).fact("capability", row.text_of(&Tag::Capability), SAFE)
        }),
    );
    entries.extend(own(&fom.transportations).map(|row| {
        let is_reliable = truth(row.text_of(&Tag::Reliable)) == Some(true);
        described("transportation", row).fact("reliable", if is_reliable { "Yes" } else { "No" }, WIRE)
    }));
    entries.extend(own(&fom.update_rates).map(|row| {
        let rate = row.text_of(&Tag::Rate);
        described("update rate", row).fact(
            "rate",
            &rate.parse().map_or(rate.to_owned(), |hz: f64| hz.to_string()),
            SAFE,
        )
    }));
    entries.extend(fom.switches.iter().map(|switch| {
        let stated = switch.owner().element.setting();
        let setting = truth(stated).map_or(stated, |is_on| if is_on { "true" } else { "false" });
        // That is what a switch is set to where no module sets it.
        let effect = if matches!(setting, "false" | "NoAction") { Effect::Unreported } else { SAFE };
        let entry = Entry::new("switch", switch.name(), switch.span()).fact("setting", setting, SAFE);
        Entry { when_added: effect, when_removed: effect, ..entry }
    }));
    entries
}

/// The standard's own rows are there whether or not a module repeats them.
fn own<'r, 'a>(rows: &'r [Item<'a>]) -> impl Iterator<Item = &'r Item<'a>> {
    rows.iter().filter(|row| !is_reserved(row.name()))
}

fn described(noun: &'static str, row: &Item<'_>) -> Entry {
    Entry::new(noun, row.name(), row.span()).fact("semantics", row.text_of(&Tag::Semantics), SAFE)
}

fn typed(types: &Definitions<'_>, noun: &'static str, row: &Item<'_>) -> Entry {
    // HLA 4 lists a dimension's datatypes under another name.
    let name = match row.get(&Tag::InputDataTypes) {
        Some(list) => {
            let inputs = list.children.iter().filter(|input| !input.is_na());
            inputs.map(|input| input.text.as_str()).collect::<Vec<_>>().join(", ")
        }
        None => row.text_of(&Tag::DataType).to_owned(),
    };
    described(noun, row).fact("dataType", &name, types.find(&name).map_or(WIRE, Effect::Uses))
}
