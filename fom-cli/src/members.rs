//! The declarations inside an item, whatever its kind.

use fom_model::model::{Decl, Field, ItemId, Kind, Model, Record};

/// What an item declares itself: attributes, parameters, fields, alternatives or enumerators.
pub fn own(model: &Model, item: ItemId) -> Vec<&Decl> {
    match item {
        ItemId::Class(id) => model.classes[id].properties.iter().map(|each| &each.decl).collect(),
        ItemId::Interaction(id) => model.interactions[id].parameters.iter().map(|each| &each.decl).collect(),
        ItemId::DataType(id) => match &model.types[id].kind {
            Kind::Record(record) => own_fields_with_padding(model, record).iter().map(|each| &each.decl).collect(),
            Kind::Variant(variant) => variant.alternatives.iter().map(|each| &each.decl).collect(),
            Kind::Enumeration(enumeration) => enumeration.enumerators.iter().map(|each| &each.decl).collect(),
            Kind::Basic(_) | Kind::Simple(_) | Kind::Array(_) => Vec::new(),
        },
    }
}

/// What an item inherits or includes, then its [`own`].
pub fn all(model: &Model, item: ItemId) -> Vec<&Decl> {
    match item {
        ItemId::Class(id) => model.properties(id).map(|each| &each.decl).collect(),
        ItemId::Interaction(id) => model.parameters(id).into_iter().map(|each| &each.decl).collect(),
        ItemId::DataType(id) => match model.record(id) {
            Some(record) => record.fields.iter().map(|each| &each.decl).collect(),
            None => own(model, item),
        },
    }
}

/// The fields that a record does not take from the one that it includes, RPR's padding among them.
pub fn own_fields_with_padding<'a>(model: &Model, record: &'a Record) -> &'a [Field] {
    let included = record.include.and_then(|id| model.record(id));
    &record.fields[included.map_or(0, |included| included.fields.len())..]
}
