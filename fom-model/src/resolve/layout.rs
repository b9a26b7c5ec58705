//! Boundaries and sizes on the wire, and what each Rust type can do.

use crate::diagnostic::Diagnostic;
use crate::limits;
use crate::model::{
    Array, Container, DataType, Framing, Kind, Layout, Model, Record, Traits, TypeId, Variant, VariantFraming,
};

/// A bounded array up to this many bytes is held in place.
const INLINE_BYTES: u64 = 256;

/// A `Vec` or a `String`.
const HEAP_FOOTPRINT: u64 = 24;

pub(super) fn assign(model: &mut Model, order: &[TypeId], diagnostics: &mut Vec<Diagnostic>) {
    // One pass settles everything unless a type is recursive. Then boundaries only rise and traits
    // are only lost, so the passes end.
    while order.iter().fold(false, |changed, &id| update(model, id) | changed) {}

    let is_huge = |id: TypeId| model.types[id].layout.min_size > limits::VALUE_BYTES;
    for &id in order.iter().filter(|&&id| is_huge(id) && !model.types[id].kind.parts().into_iter().any(is_huge)) {
        let decl = &model.types[id].decl;
        diagnostics.push(
            Diagnostic::error(format!("a value of `{}` takes more than {} GiB", decl.name, limits::VALUE_BYTES >> 30))
                .at(decl.span, "past the limit")
                .help("make its arrays smaller, or `Dynamic`"),
        );
    }
}

/// Whether anything changed.
fn update(model: &mut Model, id: TypeId) -> bool {
    let same_as = |other: &DataType| (Layout { is_ambiguous: false, ..other.layout }, other.traits);
    let (mut layout, traits) = match &model.types[id].kind {
        Kind::Basic(basic) => {
            let bytes = basic.number.bits() / 8;
            let layout = Layout { boundary: bytes, min_size: bytes.into(), is_fixed: true, ..Layout::default() };
            (layout, Traits { copy: true, eq: basic.number.is_integer(), footprint: bytes.into() })
        }
        Kind::Simple(simple) => same_as(&model.types[simple.representation]),
        Kind::Enumeration(enumeration) => same_as(&model.types[enumeration.representation]),
        Kind::Array(array) => (array_layout(model, array), array_traits(model, array)),
        Kind::Record(record) => (record_layout(model, record), record_traits(model, record)),
        Kind::Variant(variant) => (variant_layout(model, variant), variant_traits(model, variant)),
    };
    if model.types[id].kind.unknown_encoding().is_some() {
        layout = Layout { boundary: layout.boundary, ..Layout::default() };
    }
    store_details(model, id);
    let datatype = &mut model.types[id];
    let before = (datatype.layout, datatype.traits);
    (datatype.layout, datatype.traits) = (layout, traits);
    before != (layout, traits)
}

/// Stores the parts of the layout that belong to one kind.
fn store_details(model: &mut Model, id: TypeId) {
    let (is_inline, boundary) = match &model.types[id].kind {
        Kind::Array(array) => (fits_inline(model, array), 1),
        Kind::Variant(variant) => (false, payload_boundary(model, variant)),
        _ => return,
    };
    match &mut model.types[id].kind {
        Kind::Array(array) if is_bounded(array) => {
            array.container = if is_inline { Container::Inline } else { Container::Heap };
        }
        Kind::Variant(variant) => variant.payload_boundary = boundary,
        _ => {}
    }
}

fn align(offset: u64, boundary: u8) -> u64 {
    offset.checked_next_multiple_of(boundary.into()).unwrap_or(u64::MAX)
}

fn array_layout(model: &Model, array: &Array) -> Layout {
    let element = model.types[array.element].layout;
    let elements = match u64::from(array.cardinality.min()).checked_sub(1) {
        Some(others) if element.is_fixed => {
            align(element.min_size, element.boundary).saturating_mul(others).saturating_add(element.min_size)
        }
        Some(others) => element.min_size.saturating_mul(others + 1),
        None => 0,
    };
    let layout = Layout {
        boundary: element.boundary,
        min_size: 0,
        is_fixed: false,
        is_open_ended: element.is_open_ended,
        is_ambiguous: element.is_open_ended && array.cardinality.max() > 1,
    };
    // A decoder takes fewer elements than a range asks for, so only fixed arrays count theirs.
    match array.framing {
        Framing::Fixed => {
            let is_fixed = element.is_fixed && (element.min_size > 0 || array.cardinality.max() == 0);
            Layout { min_size: elements, is_fixed, ..layout }
        }
        Framing::Counted => Layout { boundary: element.boundary.max(4), min_size: 4, ..layout },
        Framing::Lengthless => Layout { is_open_ended: true, ..layout },
        Framing::NullTerminated => Layout { min_size: element.min_size, ..layout },
        Framing::Padding(_) => Layout::default(),
    }
}

fn is_bounded(array: &Array) -> bool {
    matches!(array.container, Container::Inline | Container::Heap)
}

fn fits_inline(model: &Model, array: &Array) -> bool {
    let element = model.types[array.element].traits;
    is_bounded(array) && element.footprint.max(1).saturating_mul(array.cardinality.max().into()) <= INLINE_BYTES
}

fn array_traits(model: &Model, array: &Array) -> Traits {
    let element = model.types[array.element].traits;
    if fits_inline(model, array) {
        Traits { footprint: element.footprint * u64::from(array.cardinality.max()) + 2, ..element }
    } else {
        Traits { copy: false, eq: element.eq, footprint: HEAP_FOOTPRINT }
    }
}

fn record_layout(model: &Model, record: &Record) -> Layout {
    record.fields.iter().fold(Layout { is_fixed: true, ..Layout::default() }, |before, field| {
        let part = model.types[field.datatype].layout;
        // Padding counts only where it is certain: at a known offset, and with something after it.
        let is_padded = before.is_fixed && (part.is_fixed || part.min_size > 0);
        let start = if is_padded { align(before.min_size, part.boundary) } else { before.min_size };
        Layout {
            boundary: before.boundary.max(part.boundary),
            min_size: start.saturating_add(part.min_size),
            is_fixed: before.is_fixed && part.is_fixed,
            is_open_ended: part.is_open_ended && field.count.is_none(),
            is_ambiguous: before.is_ambiguous || before.is_open_ended,
        }
    })
}

fn record_traits(model: &Model, record: &Record) -> Traits {
    Traits::of_all(model.shown_fields(record).map(|field| model.types[field.datatype].traits))
}

fn payloads<'a>(model: &'a Model, variant: &'a Variant) -> impl Iterator<Item = &'a DataType> {
    variant.alternatives.iter().filter_map(|alternative| Some(&model.types[alternative.datatype?]))
}

fn payload_boundary(model: &Model, variant: &Variant) -> u8 {
    match variant.framing {
        VariantFraming::Extendable => 8,
        _ => payloads(model, variant).map(|payload| payload.layout.boundary).max().unwrap_or(1),
    }
}

fn variant_layout(model: &Model, variant: &Variant) -> Layout {
    let discriminant = model.types[variant.discriminant].layout;
    let is_plain = variant.framing == VariantFraming::Plain;
    Layout {
        boundary: discriminant.boundary.max(payload_boundary(model, variant)),
        min_size: discriminant.min_size + if is_plain { 0 } else { 4 },
        is_open_ended: is_plain && payloads(model, variant).any(|payload| payload.layout.is_open_ended),
        ..Layout::default()
    }
}

fn variant_traits(model: &Model, variant: &Variant) -> Traits {
    let all = Traits::of_all(payloads(model, variant).map(|payload| payload.traits));
    let largest = payloads(model, variant).map(|payload| payload.traits.footprint).max().unwrap_or(0);
    // The others keep the bytes of an alternative that they do not know.
    let copy = all.copy && variant.framing == VariantFraming::Plain;
    Traits { copy, eq: all.eq, footprint: largest.saturating_add(8) }
}
