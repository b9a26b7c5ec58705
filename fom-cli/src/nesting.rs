//! What it takes to show the bytes of a datatype together with those of its parts.

use std::collections::HashSet;

use fom_model::model::{Kind, Model, TypeId};

use crate::bytes::{self, Row};
use crate::wording;

/// A datatype's rows of bytes, each with the discriminants that choose it if it is an alternative.
pub fn rows(model: &Model, id: TypeId) -> Vec<(Row, Option<String>)> {
    let conditions = match &model.types[model.underlying(id)].kind {
        Kind::Variant(variant) => {
            variant.alternatives.iter().map(|alternative| wording::condition(model, variant, alternative)).collect()
        }
        _ => Vec::new(),
    };
    let mut conditions = conditions.into_iter();
    bytes::rows(model, id).into_iter().map(|row| (row, conditions.next())).collect()
}

/// The datatypes that have parts to show where they lie within another. Text and lists of numbers have none.
pub fn with_parts(model: &Model) -> HashSet<TypeId> {
    let own: HashSet<_> = model.types.ids().filter(|&id| has_own_parts(model, id)).collect();
    model.types.ids().filter(|&id| own.contains(&model.underlying(id))).collect()
}

fn has_own_parts(model: &Model, id: TypeId) -> bool {
    let datatype = &model.types[id];
    let has_parts = match &datatype.kind {
        // RPR pads from the start of the attribute, so padding beyond a record's boundary has no one size.
        Kind::Record(record) => {
            record.fields.iter().filter_map(|field| model.padding(field)).all(|to| to <= datatype.layout.boundary)
        }
        Kind::Variant(_) => true,
        Kind::Array(array) => !model.is_scalar(array.element),
        Kind::Basic(_) | Kind::Simple(_) | Kind::Enumeration(_) => false,
    };
    has_parts && model.unencodable(id).is_none()
}
