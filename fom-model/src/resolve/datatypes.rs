//! Datatypes in two steps: first what each names, then, parts first, what follows from that.

use super::context::{Context, package};
use super::{enumerations, records, variants};
use crate::diagnostic::Diagnostic;
use crate::merge::Item;
use crate::model::{
    Array, Basic, Charset, Container, DataType, Decl, Framing, Id, Kind, Layout, PackageId, Simple, Traits, TypeId,
};
use crate::omt::Tag;
use crate::vocabulary::{ByteOrder, Cardinality, Number, Unit};

/// A range that reaches this is as good as unbounded.
const UNBOUNDED: u32 = 1 << 20;

const OCTET: Basic = Basic { number: Number::Unsigned(8), order: ByteOrder::Big };

/// Fills the table of types: the FOM's in its order, then the anonymous ones.
pub(super) fn declare(cx: &mut Context<'_, '_>) {
    let fom = cx.fom;
    let placeholder = |decl, package, anonymous| DataType {
        decl,
        package,
        kind: Kind::Basic(OCTET),
        anonymous,
        selected: false,
        layout: Layout::default(),
        traits: Traits::default(),
    };
    cx.model.types = fom.datatypes.iter().map(|item| placeholder(cx.decl(item), package(item), false)).collect();
    let octet = cx.standard("HLAoctet");
    let unnamed = Decl { name: "NA".to_owned(), notes: Vec::new(), ..cx.model.types[octet].decl.clone() };
    let bytes = Kind::Array(array(octet, Cardinality::Dynamic, Framing::Lengthless.name()));
    let faulty = placeholder(unnamed, PackageId::STANDARD, true);
    cx.model.types.push(DataType { kind: bytes, ..faulty.clone() });
    cx.model.types.push(faulty);

    for (index, item) in fom.datatypes.iter().enumerate() {
        let id = TypeId::new(index);
        cx.model.types[id].kind = match item.tag() {
            Tag::BasicData => basic(cx, item).map_or_else(|| stand_in(cx), Kind::Basic),
            Tag::EnumeratedData => Kind::Enumeration(enumerations::declare(cx, item)),
            Tag::ArrayData => Kind::Array(dimensions(cx, item, id)),
            Tag::FixedRecordData => Kind::Record(records::declare(cx, item)),
            Tag::VariantRecordData => Kind::Variant(variants::declare(cx, item)),
            _ => Kind::Simple(simple(cx, item)),
        };
    }
}

/// Finishes a datatype whose parts, other than those that lead back to it, are finished.
pub(super) fn complete(cx: &mut Context<'_, '_>, id: TypeId) {
    let mut kind = cx.model.types[id].kind.clone();
    let item = cx.fom.datatypes.get(id.index());
    match (&mut kind, item) {
        (Kind::Simple(simple), _) if cx.model.number(id).is_some() && !simple.unit_text.is_empty() => {
            simple.unit = Unit::parse(&simple.unit_text).filter(|_| item.is_some_and(|item| !item.is_standard()));
        }
        (Kind::Array(array), _) => complete_array(cx, array),
        (Kind::Enumeration(enumeration), Some(item)) => enumerations::complete(cx, item, enumeration),
        (Kind::Record(record), Some(item)) => records::complete(cx, item, record),
        (Kind::Variant(variant), Some(item)) => variants::complete(cx, item, variant),
        _ => {}
    }
    cx.model.types[id].kind = kind;
}

fn stand_in(cx: &Context<'_, '_>) -> Kind {
    Kind::Simple(alias(cx.faulty()))
}

fn basic(cx: &mut Context<'_, '_>, item: &Item<'_>) -> Option<Basic> {
    let built_in = item.declarations.last().filter(|_| item.is_standard()).and_then(|mim| mim.element.number());
    let [encoding, size, interpretation] =
        [Tag::Encoding, Tag::Size, Tag::Interpretation].map(|tag| item.text_of(&tag));
    let name = item.name();
    let Some(number) = built_in.or_else(|| Number::described_by(encoding, size, interpretation)) else {
        cx.report(
            Diagnostic::error(format!("unknown encoding for the basic representation `{name}`"))
                .at(
                    item.get(&Tag::Encoding).map_or(item.span(), |encoding| encoding.span),
                    "not a number that Rust has",
                )
                .help(
                    "start the encoding with 8, 16, 32 or 64 bits and a kind, as in `16-bit unsigned integer`,\n\
                     `32-bit two's complement signed integer` or `64-bit IEEE floating point`",
                ),
        );
        return None;
    };
    if let Some(size) =
        item.applicable(&Tag::Size).filter(|size| size.text.parse().is_ok_and(|bits: u64| bits != number.bits().into()))
    {
        cx.report(
            Diagnostic::error(format!("`{name}` is a `{number}`, but its size is not {}", number.bits()))
                .at(size.span, "in bits")
                .help("make the size and the encoding agree"),
        );
    }
    let order = match item.applicable(&Tag::Endian) {
        None if name.ends_with("LE") => ByteOrder::Little,
        None => ByteOrder::Big,
        Some(endian) if endian.text.eq_ignore_ascii_case("Big") => ByteOrder::Big,
        Some(endian) if endian.text.eq_ignore_ascii_case("Little") => ByteOrder::Little,
        Some(endian) => {
            let error = Diagnostic::error(format!("unknown byte order for `{name}`")).at(endian.span, "here");
            cx.report(error.help("expected `Big` or `Little`"));
            return None;
        }
    };
    Some(Basic { number, order })
}

fn alias(representation: TypeId) -> Simple {
    let (unit_text, resolution, accuracy) = Default::default();
    Simple { representation, unit: None, unit_text, resolution, accuracy, refers_to: None }
}

fn simple<'a>(cx: &mut Context<'a, '_>, item: &Item<'a>) -> Simple {
    let text = |tag| item.text_of(tag).to_owned();
    let refers_to = || format!("{}.{}", text(&Tag::ReferenceClass), text(&Tag::ReferencedAttribute));
    Simple {
        unit_text: text(&Tag::Units),
        resolution: text(&Tag::Resolution),
        accuracy: text(&Tag::Accuracy),
        refers_to: item.get(&Tag::ReferenceClass).map(|_| refers_to()),
        ..alias(cx.required_type(item, &Tag::Representation))
    }
}

/// The outermost dimension of an array. The inner ones become anonymous types.
fn dimensions<'a>(cx: &mut Context<'a, '_>, item: &Item<'a>, id: TypeId) -> Array {
    let mut element = cx.required_type(item, &Tag::DataType);
    let cardinalities = cx.required(item, &Tag::Cardinality).and_then(|stated| {
        let parsed = Cardinality::parse_all(&stated.text);
        if parsed.is_none() {
            cx.report(
                Diagnostic::error(format!("array `{}` has a bad cardinality", item.name()))
                    .at(stated.span, "not a number of elements")
                    .help(format!(
                        "write `Dynamic`, a count up to {}, a range such as `[1..8]`, or `2,3`",
                        Cardinality::LIMIT
                    )),
            );
        }
        parsed
    });
    let cardinalities = cardinalities.unwrap_or_else(|| vec![Cardinality::Dynamic]);
    let encoding = item.text_of(&Tag::Encoding);
    for &inner in cardinalities[1..].iter().rev() {
        let kind = Kind::Array(array(element, inner, encoding));
        element = cx.model.types.push(DataType { kind, anonymous: true, ..cx.model.types[id].clone() });
    }
    array(element, cardinalities[0], encoding)
}

fn array(element: TypeId, cardinality: Cardinality, encoding: &str) -> Array {
    let is_fixed = cardinality.min() == cardinality.max();
    let framing = match Framing::named(encoding) {
        None if encoding.is_empty() => Some(if is_fixed { Framing::Fixed } else { Framing::Counted }),
        Some(Framing::Fixed) => is_fixed.then_some(Framing::Fixed),
        Some(Framing::Lengthless) if is_fixed => Some(Framing::Fixed),
        named => named,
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

fn complete_array(cx: &Context<'_, '_>, array: &mut Array) {
    array.charset = cx.model.aliases(array.element).find_map(|id| {
        match (cx.model.types[id].decl.name.as_str(), cx.model.number(id)?.number) {
            ("HLAASCIIchar", Number::Unsigned(8)) => Some(Charset::Ascii),
            ("HLAunicodeChar", Number::Unsigned(16)) => Some(Charset::Utf16),
            _ => None,
        }
    });
    let is_padding = matches!(array.framing, Framing::Padding(_));
    if array.charset.is_some() && array.cardinality == Cardinality::Dynamic && !is_padding {
        array.container = Container::String;
    }
    if array.framing == Framing::NullTerminated && !cx.model.is_scalar(array.element) {
        array.unknown_encoding = Some("`RPRnullTerminatedArray` of elements that have no null".to_owned());
    }
}
