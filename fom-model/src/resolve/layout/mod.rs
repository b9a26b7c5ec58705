//! Boundaries and sizes on the wire, and what each Rust type can do.

mod sizes;

use crate::diagnostic::Diagnostic;
use crate::model::{
    Array, Container, DataType, Framing, Kind, Layout, Model, Record, Traits, TypeId, Variant, VariantFraming, align,
};

/// A bounded array up to this many bytes is held in place.
const INLINE_BYTES: u64 = 256;

/// A `Vec` or a `String`.
const HEAP_FOOTPRINT: u64 = 24;

/// The length of a bounded array that is held in place.
const LENGTH_FOOTPRINT: u64 = 2;

pub(super) fn assign(model: &mut Model, order: &[TypeId], diagnostics: &mut Vec<Diagnostic>) {
    // One pass settles everything unless a type is recursive. Then boundaries only rise and traits
    // are only lost, so the passes end.
    while order.iter().fold(false, |changed, &id| update(model, id) | changed) {}
    diagnostics.extend(order.iter().filter_map(|&id| sizes::check(model, id)));
}

/// Whether anything changed.
fn update(model: &mut Model, id: TypeId) -> bool {
    let same_as = |other: &DataType| (Layout { is_ambiguous: false, ..other.layout }, other.traits);
    let (mut layout, traits) = match &model.types[id].kind {
        Kind::Basic(basic) => {
            let bytes = basic.number.bits() / 8;
            let layout = Layout { boundary: bytes, min_size: bytes.into(), is_fixed: true, ..Layout::default() };
            (layout, Traits { copy: true, eq: basic.number.is_integer(), footprint: bytes.into(), allocated: 0 })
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
        Kind::Basic(_) | Kind::Simple(_) | Kind::Enumeration(_) | Kind::Record(_) => return,
    };
    match &mut model.types[id].kind {
        Kind::Array(array) if is_bounded(array) => {
            array.container = if is_inline { Container::Inline } else { Container::Heap };
        }
        Kind::Variant(variant) => variant.payload_boundary = boundary,
        _ => {}
    }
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
    array.is_full() || matches!(array.container, Container::Inline | Container::Heap)
}

fn fits_inline(model: &Model, array: &Array) -> bool {
    let element = model.types[array.element].traits;
    is_bounded(array) && element.footprint.max(1).saturating_mul(array.cardinality.max().into()) <= INLINE_BYTES
}

fn array_traits(model: &Model, array: &Array) -> Traits {
    let element = model.types[array.element].traits;
    let (max, defaults) =
        (u64::from(array.cardinality.max()), if array.is_full() { array.cardinality.max() } else { 0 });
    if fits_inline(model, array) {
        let footprint = element.footprint * max + if array.is_full() { 0 } else { LENGTH_FOOTPRINT };
        Traits { footprint, allocated: element.allocated.saturating_mul(defaults.into()), ..element }
    } else {
        Traits { copy: false, eq: element.eq, footprint: HEAP_FOOTPRINT, allocated: memory_of(element, defaults) }
    }
}

/// The memory for so many default elements, each counted as at least a byte.
fn memory_of(element: Traits, count: u32) -> u64 {
    element.memory().max(1).saturating_mul(count.into())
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
    Traits::of_all(model.shown_fields(record).map(|field| {
        let traits = model.types[field.datatype].traits;
        let sized = model.default_length(record, field).zip(model.array(field.datatype));
        let elements = sized.map(|(length, array)| memory_of(model.types[array.element].traits, length));
        Traits { allocated: elements.unwrap_or(traits.allocated), ..traits }
    }))
}

fn payloads<'a>(model: &'a Model, variant: &'a Variant) -> impl Iterator<Item = &'a DataType> {
    variant.alternatives.iter().filter_map(|alternative| Some(&model.types[alternative.datatype?]))
}

fn payload_boundary(model: &Model, variant: &Variant) -> u8 {
    match variant.framing {
        VariantFraming::Extendable => 8,
        VariantFraming::Plain | VariantFraming::Extended => {
            payloads(model, variant).map(|payload| payload.layout.boundary).max().unwrap_or(1)
        }
    }
}

fn variant_layout(model: &Model, variant: &Variant) -> Layout {
    let header = model.header(variant);
    Layout {
        boundary: model.types[variant.discriminant].layout.boundary.max(payload_boundary(model, variant)),
        min_size: header.end,
        is_open_ended: header.length_at.is_none() && payloads(model, variant).any(|part| part.layout.is_open_ended),
        ..Layout::default()
    }
}

fn variant_traits(model: &Model, variant: &Variant) -> Traits {
    let all = Traits::of_all(payloads(model, variant).map(|payload| payload.traits));
    let largest = payloads(model, variant).map(|payload| payload.traits.footprint).max().unwrap_or(0);
    let keeps_unknown_bytes = model.header(variant).length_at.is_some();
    let allocated = model.default_case(variant).datatype().map_or(0, |id| model.types[id].traits.allocated);
    Traits { copy: all.copy && !keeps_unknown_bytes, eq: all.eq, footprint: largest.saturating_add(8), allocated }
}
