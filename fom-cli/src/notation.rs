//! Parts of the model as both the diagrams and the reference show them.

use fom_model::model::{Enumerator, Field, ItemId, Kind, Model, Record, Returns};

/// An enumerator's values, as in `7` or `1, [4..6]`.
pub fn values(enumerator: &Enumerator) -> String {
    let ranges = enumerator.values.iter().map(|range| match (range.start(), range.end()) {
        (first, last) if first == last => first.to_string(),
        (first, last) => format!("[{first}..{last}]"),
    });
    ranges.reduce(|list, range| list + ", " + &range).unwrap_or_default()
}

/// A record's fields without the included ones, and without RPR's padding.
pub fn own_fields<'a>(model: &'a Model, record: &'a Record) -> impl Iterator<Item = &'a Field> + Clone {
    let included = match record.include.map(|id| &model.types[id].kind) {
        Some(Kind::Record(included)) => included.fields.len(),
        _ => 0,
    };
    record.fields.iter().skip(included).filter(|field| model.padding(field).is_none())
}

/// The item that a method answers with.
pub fn returned(model: &Model, returns: Returns) -> Option<ItemId> {
    match returns {
        Returns::Nothing => None,
        Returns::DataType(id) => Some(ItemId::DataType(id)),
        Returns::Whole(id) => Some(ItemId::Interaction(id)),
        Returns::Reduced(id) => Some(ItemId::Interaction(model.reduced[id].interaction)),
    }
}
