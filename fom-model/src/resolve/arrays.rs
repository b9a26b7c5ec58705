//! Arrays.

use super::context::Context;
use crate::diagnostic::Diagnostic;
use crate::merge::Item;
use crate::model::{Array, Charset, Container, DataType, Framing, Kind, Model, TypeId};
use crate::omt::Tag;
use crate::vocabulary::{Cardinality, Number, grouped_number};

/// A range that reaches this is as good as unbounded.
const UNBOUNDED: u32 = 1 << 20;

/// Octets to the end of the value.
pub(super) fn raw_bytes(octet: TypeId) -> Array {
    array(octet, Cardinality::Dynamic, Framing::Lengthless.name())
}

/// The outermost dimension of an array. The inner ones become anonymous types.
pub(super) fn declare<'a>(cx: &mut Context<'a, '_>, item: &Item<'a>, id: TypeId) -> Array {
    let mut element = cx.required_type(item, &Tag::DataType);
    let cardinalities = cardinalities(cx, item).unwrap_or_else(|| vec![Cardinality::Dynamic]);
    let encoding = item.text_of(&Tag::Encoding);
    for &inner in cardinalities[1..].iter().rev() {
        let kind = Kind::Array(array(element, inner, encoding));
        element = cx.model.types.push(DataType { kind, anonymous: true, ..cx.model.types[id].clone() });
    }
    array(element, cardinalities[0], encoding)
}

fn cardinalities<'a>(cx: &mut Context<'a, '_>, item: &Item<'a>) -> Option<Vec<Cardinality>> {
    let first = cx.required(item, &Tag::Cardinality)?;
    // All declarations agree, so one that is spelt clearly settles what the others mean.
    let clear = item.all(&Tag::Cardinality).find(|stated| !stated.is_na() && grouped_number(&stated.text).is_none());
    let stated = clear.unwrap_or(first);
    let error = match (Cardinality::parse_all(&stated.text), grouped_number(&stated.text)) {
        (Some(parsed), None) => return Some(parsed),
        (_, Some(number)) => Diagnostic::error(format!("the cardinality of array `{}` is ambiguous", item.name()))
            .at(stated.span, "one count, or several dimensions")
            .help(format!("here or in an extension, write `{number}` without separators, or dimensions as `2, 3`")),
        (None, None) => Diagnostic::error(format!("array `{}` has a bad cardinality", item.name()))
            .at(stated.span, "not a number of elements")
            .help(format!("write `Dynamic`, a count up to {}, a range such as `[1..8]`, or `2,3`", Cardinality::LIMIT)),
    };
    cx.broken(item, error);
    None
}

fn array(element: TypeId, cardinality: Cardinality, encoding: &str) -> Array {
    let is_fixed = cardinality.min() == cardinality.max();
    let framing = match Framing::named(encoding) {
        None => encoding.is_empty().then_some(if is_fixed { Framing::Fixed } else { Framing::Counted }),
        Some(Framing::Fixed) => is_fixed.then_some(Framing::Fixed),
        Some(Framing::Lengthless) if is_fixed => Some(Framing::Fixed),
        named @ Some(Framing::Counted | Framing::Lengthless | Framing::NullTerminated | Framing::Padding(_)) => named,
    };
    let bounded = matches!(cardinality, Cardinality::Fixed(_)) || cardinality.max() < UNBOUNDED;
    Array {
        element,
        cardinality,
        framing: framing.unwrap_or(Framing::Counted),
        unknown_encoding: framing.is_none().then(|| format!("`{encoding}` with cardinality {cardinality}")),
        charset: None,
        container: if bounded { Container::Heap } else { Container::Vec },
    }
}

pub(super) fn complete(model: &Model, array: &mut Array) {
    array.charset = charset(model, array.element);
    let can_be_text = match array.framing {
        Framing::Fixed | Framing::Counted | Framing::Lengthless => true,
        Framing::NullTerminated => {
            if !model.is_scalar(array.element) {
                array.unknown_encoding = Some("`RPRnullTerminatedArray` of elements that have no null".to_owned());
            }
            true
        }
        Framing::Padding(_) => false,
    };
    if can_be_text && array.charset.is_some() && array.cardinality == Cardinality::Dynamic {
        array.container = Container::String;
    }
}

/// The characters that a datatype's values are, if it is or stands on one of the standard's two.
pub(super) fn charset(model: &Model, datatype: TypeId) -> Option<Charset> {
    model.aliases(datatype).find_map(|id| match (model.types[id].decl.name.as_str(), model.number(id)?.number) {
        ("HLAASCIIchar", Number::Unsigned(8)) => Some(Charset::Ascii),
        ("HLAunicodeChar", Number::Unsigned(16)) => Some(Charset::Utf16),
        _ => None,
    })
}
