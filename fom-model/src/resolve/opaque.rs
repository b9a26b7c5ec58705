//! The datatypes that the user makes raw bytes, and what that means for those that hold them.

use super::context::Context;
use crate::diagnostic::Diagnostic;
use crate::inputs::Argument;
use crate::merge::Item;
use crate::model::{Array, Kind, Model, Record, TypeId, Variant};

/// What raw bytes and the root's `rti_id` are made of.
const INDISPENSABLE: [&str; 4] = ["HLAoctet", "HLAoctetPairBE", "HLAunicodeChar", "HLAunicodeString"];

/// Whether a defined datatype is to be raw bytes.
pub(super) fn is_chosen(cx: &Context<'_, '_>, name: &str) -> bool {
    cx.inputs.is_opaque(name) && !INDISPENSABLE.contains(&name)
}

/// Reports the entries of `opaque` that can have no effect.
pub(super) fn check_names(cx: &mut Context<'_, '_>) {
    let mut used = Vec::new();
    if !cx.inputs.opaque.is_empty() {
        used.extend(cx.fom.modules.iter().flat_map(|module| module.root.datatypes()).map(|name| name.text.as_str()));
    }
    for (index, name) in cx.inputs.opaque.iter().enumerate() {
        let error = if INDISPENSABLE.contains(&name.as_str()) {
            Diagnostic::error(format!("`{name}` cannot be opaque, because all generated code needs it"))
                .help("name the datatypes that use it instead")
        } else if cx.defines(name) || used.contains(&name.as_str()) {
            continue;
        } else {
            Diagnostic::error(format!("no module mentions a datatype `{name}`"))
                .help("remove it from the opaque datatypes")
                .suggest(name, cx.fom.datatypes.iter().map(Item::name).chain(used.iter().copied()))
        };
        cx.report(error.on(Argument::Opaque(index)));
    }
}

/// The opaque type without which a type cannot be taken apart, and which it therefore becomes.
pub(super) fn foundation(model: &Model, id: TypeId) -> Option<TypeId> {
    let base = match &model.types[id].kind {
        Kind::Enumeration(enumeration) => enumeration.representation,
        Kind::Variant(variant) => variant.discriminant,
        Kind::Record(record) => record.include?,
        Kind::Basic(_) | Kind::Simple(_) | Kind::Array(_) => return None,
    };
    model.is_opaque(base).then_some(base)
}

/// Marks a type that holds an opaque one, and takes its codec away unless the bytes are certain.
///
/// An opaque type has no known size or alignment. It can be the rest of a record, padding included. That record's
/// alignment is then unknown too, so nothing may come before it.
pub(super) fn inherit(model: &mut Model, id: TypeId) {
    let parts = model.types[id].kind.parts();
    let Some(opaque) = parts.iter().find_map(|&part| model.types[part].opaque) else { return };
    let is_certain = model.record(id).is_some_and(|record| {
        let mut fields = record.fields.iter().rev().map(|field| field.datatype);
        let is_last_placed = fields.next().is_some_and(|last| model.is_opaque(last) || record.fields.len() == 1);
        is_last_placed && fields.all(|other| model.types[other].opaque.is_none())
    });
    let why = format!("it holds the opaque `{}`, whose size and alignment are unknown", model.types[opaque].decl.name);
    let datatype = &mut model.types[id];
    datatype.opaque = Some(opaque);
    match &mut datatype.kind {
        Kind::Array(Array { unknown_encoding, .. })
        | Kind::Record(Record { unknown_encoding, .. })
        | Kind::Variant(Variant { unknown_encoding, .. })
            if !is_certain =>
        {
            *unknown_encoding = Some(why)
        }
        _ => {}
    }
}
