//! Parts of the model, in words.

use fom_model::model::{
    Alternative, Array, Count, Decl, Enumerator, Field, Kind, Layout, Literal, Model, PropertyId, Selector, TypeId,
    Variant,
};
use fom_model::vocabulary::OTHER_ENUMERATORS;

/// As in `1 class` and `2 classes`.
pub fn counted(count: usize, noun: &str) -> String {
    let ending = match count {
        1 => "",
        _ if noun.ends_with('s') => "es",
        _ => "s",
    };
    format!("{count} {noun}{ending}")
}

/// Text on one line, however it was laid out.
pub fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A class's or an interaction's path. A root has none, and goes by its name.
pub fn path<'a>(path: &'a str, decl: &'a Decl) -> &'a str {
    if path.is_empty() { &decl.name } else { path }
}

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

/// The default of a property that follows another.
pub fn followed(model: &Model, id: PropertyId) -> String {
    format!("the value of {}", model.property(id).decl.name)
}

/// The enumerators that choose an alternative.
pub fn selector<'a>(model: &'a Model, variant: &Variant, alternative: &Alternative) -> Vec<&'a str> {
    match (&alternative.selector, model.enumeration(variant.discriminant)) {
        (Selector::Other, _) | (_, None) => vec![OTHER_ENUMERATORS],
        (listed, Some(enumeration)) => {
            listed.enumerators().iter().map(|&position| enumeration.enumerators[position].decl.name.as_str()).collect()
        }
    }
}

/// When an alternative is chosen, as in `Kind is Berth (1) or Quay (2)`.
pub fn condition(model: &Model, variant: &Variant, alternative: &Alternative) -> String {
    let chosen = match (&alternative.selector, model.enumeration(variant.discriminant)) {
        (Selector::Other, _) | (_, None) => vec![format!("any other value ({OTHER_ENUMERATORS})")],
        (listed, Some(enumeration)) => {
            let enumerators = listed.enumerators().iter().map(|&position| &enumeration.enumerators[position]);
            enumerators.map(|enumerator| format!("{} ({})", enumerator.decl.name, values(enumerator))).collect()
        }
    };
    format!("{} is {}", variant.discriminant_name, chosen.join(" or "))
}

/// An enumerator's values, as in `7` or `1, [4..6]`.
pub fn values(enumerator: &Enumerator) -> String {
    ranges(&enumerator.values)
}

/// The same of any ranges.
pub fn ranges(ranges: &[std::ops::RangeInclusive<i128>]) -> String {
    let ranges = ranges.iter().map(|range| match (range.start(), range.end()) {
        (first, last) if first == last => first.to_string(),
        (first, last) => format!("[{first}..{last}]"),
    });
    ranges.reduce(|list, range| list + ", " + &range).unwrap_or_default()
}

/// An array as the FOM writes it: its innermost element, and the cardinality of each dimension.
pub fn dimensions(model: &Model, outermost: &Array) -> (TypeId, Vec<String>) {
    let inner = |array: &&Array| model.array(array.element).filter(|_| model.types[array.element].anonymous);
    let dimensions: Vec<_> = std::iter::successors(Some(outermost), inner).collect();
    let cardinalities = dimensions.iter().map(|array| array.cardinality.to_string()).collect();
    (dimensions.last().unwrap_or(&outermost).element, cardinalities)
}

/// The length of a lengthless array among `fields`, as in `(Rows * 2)`.
pub fn length(count: &Count, fields: &[Field]) -> String {
    let ([left, right], operator) = match count {
        Count::Constant(number) => return number.to_string(),
        Count::Field(position) => return fields[*position].decl.name.clone(),
        Count::Sum(operands) => (&**operands, '+'),
        Count::Difference(operands) => (&**operands, '-'),
        Count::Product(operands) => (&**operands, '*'),
    };
    format!("({} {operator} {})", length(left, fields), length(right, fields))
}

/// The bytes that a value takes, as in `8 bytes or more`.
pub fn size(layout: Layout) -> String {
    let unit = if layout.min_size == 1 { "byte" } else { "bytes" };
    format!("{} {unit}{}", layout.min_size, if layout.is_fixed { "" } else { " or more" })
}
