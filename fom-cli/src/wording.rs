//! Parts of the model, in the FOM's words.

use fom_model::model::{
    Alternative, Array, Enumerator, Field, Kind, Layout, Literal, Model, Record, Selector, TypeId, Variant,
};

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

/// An array as the FOM writes it: its innermost element, and the cardinality of each dimension.
pub fn dimensions(model: &Model, outermost: &Array) -> (TypeId, Vec<String>) {
    let inner = |array: &&Array| model.array(array.element).filter(|_| model.types[array.element].anonymous);
    let dimensions: Vec<_> = std::iter::successors(Some(outermost), inner).collect();
    let cardinalities = dimensions.iter().map(|array| array.cardinality.to_string()).collect();
    (dimensions.last().unwrap_or(&outermost).element, cardinalities)
}

/// The bytes that a value takes, as in `8 bytes or more`.
pub fn size(layout: Layout) -> String {
    let unit = if layout.min_size == 1 { "byte" } else { "bytes" };
    format!("{} {unit}{}", layout.min_size, if layout.is_fixed { "" } else { " or more" })
}
