//! Parts of the model, in the FOM's words.

use fom_model::model::{Alternative, Kind, Literal, Model, Selector, TypeId, Variant};

pub fn kind(kind: &Kind) -> &'static str {
    match kind {
        Kind::Basic(_) => "basic representation",
        Kind::Simple(_) => "simple type",
        Kind::Enumeration(_) => "enumeration",
        Kind::Array(_) => "array",
        Kind::Record(_) => "record",
        Kind::Variant(_) => "variant record",
    }
}

/// The default that a note states for a member of that datatype, or nothing.
pub fn literal(model: &Model, datatype: TypeId, literal: Option<Literal>) -> String {
    match (literal, model.enumeration(datatype)) {
        (Some(Literal::True), _) => true.to_string(),
        (Some(Literal::Integer(value)), _) => value.to_string(),
        (Some(Literal::Float(value)), _) => value.to_string(),
        (Some(Literal::Enumerator(position)), Some(enumeration)) => enumeration.enumerators[position].decl.name.clone(),
        _ => String::new(),
    }
}

/// The enumerators that choose an alternative.
pub fn selector<'a>(model: &'a Model, variant: &Variant, alternative: &Alternative) -> Vec<&'a str> {
    match (&alternative.selector, model.enumeration(variant.discriminant)) {
        (Selector::Other, _) | (_, None) => vec!["HLAother"],
        (listed, Some(enumeration)) => {
            listed.enumerators().iter().map(|&position| enumeration.enumerators[position].decl.name.as_str()).collect()
        }
    }
}
