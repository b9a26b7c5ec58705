//! What it takes to show the bytes of a datatype together with those of its parts.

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

/// Whether a datatype has parts to show where it lies within another. Text and lists of numbers have none.
pub fn has_parts(model: &Model, id: TypeId) -> bool {
    let id = model.underlying(id);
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
