//! Datatypes in two steps: first what each names, then, parts first, what follows from that.

use super::context::{Context, package};
use super::{arrays, basics, enumerations, opaque, records, variants};
use crate::merge::Item;
use crate::model::{DataType, Decl, Id, Kind, Layout, PackageId, Simple, Traits, TypeId};
use crate::omt::Tag;
use crate::vocabulary::{Unit, single_spaced};

/// Fills the table of types: the FOM's in its order, then the anonymous ones.
pub(super) fn declare(cx: &mut Context<'_, '_>) {
    let fom = cx.fom;
    let octet = cx.standard("HLAoctet");
    let raw_bytes = |decl, package, anonymous| DataType {
        decl,
        package,
        kind: Kind::Array(arrays::raw_bytes(octet)),
        anonymous,
        opaque: None,
        left_out: false,
        selected: false,
        layout: Layout::default(),
        traits: Traits::default(),
    };
    cx.model.types = fom.datatypes.iter().map(|item| raw_bytes(cx.decl(item), package(item), false)).collect();
    let unnamed = Decl { name: "NA".to_owned(), notes: Vec::new(), ..cx.model.types[octet].decl.clone() };
    cx.model.types.push(raw_bytes(unnamed, PackageId::STANDARD, true));

    for (index, item) in fom.datatypes.iter().enumerate() {
        let id = TypeId::new(index);
        if opaque::is_chosen(cx, item.name()) {
            cx.model.types[id].opaque = Some(id);
            continue;
        }
        cx.model.types[id].kind = match item.tag() {
            Tag::BasicData => basics::declare(cx, item).map_or(Kind::Simple(alias(cx.raw_bytes())), Kind::Basic),
            Tag::EnumeratedData => Kind::Enumeration(enumerations::declare(cx, item)),
            Tag::ArrayData => Kind::Array(arrays::declare(cx, item, id)),
            Tag::FixedRecordData => Kind::Record(records::declare(cx, item)),
            Tag::VariantRecordData => Kind::Variant(variants::declare(cx, item)),
            _ => Kind::Simple(simple(cx, item)),
        };
    }
}

/// Finishes a datatype whose parts, other than those that lead back to it, are finished.
pub(super) fn complete(cx: &mut Context<'_, '_>, id: TypeId) {
    if let Some(base) = opaque::foundation(&cx.model, id) {
        cx.model.types[id].kind = Kind::Simple(alias(base));
    }
    let mut kind = cx.model.types[id].kind.clone();
    let item = cx.fom.datatypes.get(id.index());
    match (&mut kind, item) {
        (Kind::Simple(simple), Some(item)) if cx.model.number(id).is_some() && !item.is_standard() => {
            simple.unit = Unit::parse(&simple.unit_text);
        }
        (Kind::Array(array), _) => arrays::complete(&cx.model, array),
        (Kind::Enumeration(enumeration), Some(item)) => enumerations::complete(cx, item, enumeration),
        (Kind::Record(record), Some(item)) => records::complete(cx, item, record),
        (Kind::Variant(variant), Some(item)) => variants::complete(cx, item, variant),
        (Kind::Basic(_) | Kind::Simple(_), _) | (_, None) => {}
    }
    cx.model.types[id].kind = kind;
    opaque::inherit(&mut cx.model, id);
}

fn alias(representation: TypeId) -> Simple {
    let (unit_text, resolution, accuracy) = Default::default();
    Simple { representation, unit: None, unit_text, resolution, accuracy, refers_to: None }
}

fn simple<'a>(cx: &mut Context<'a, '_>, item: &Item<'a>) -> Simple {
    let text = |tag| single_spaced(item.text_of(tag));
    let refers_to = || format!("{}.{}", text(&Tag::ReferenceClass), text(&Tag::ReferencedAttribute));
    Simple {
        unit_text: text(&Tag::Units),
        resolution: text(&Tag::Resolution),
        accuracy: text(&Tag::Accuracy),
        refers_to: item.get(&Tag::ReferenceClass).map(|_| refers_to()),
        ..alias(cx.required_type(item, &Tag::Representation))
    }
}
