//! Datatypes, as the reference shows them.

use std::borrow::Cow;

use fom_model::model::{Alternative, Field, ItemId, Kind, Model, Record, TypeId, Variant};
use fom_model::vocabulary::ByteOrder;

use super::describe::{Describer, facts};
use super::reference::{ByteContent, ByteRow, ByteSegment, Item, ItemKind, Member, Role};
use crate::bytes::{Content, Row, Segment};
use crate::{members, nesting, signature, wording};

pub fn datatype<'a>(describer: &Describer<'a>, id: TypeId) -> Item<'a> {
    let model = describer.model;
    let datatype = &model.types[id];
    let mut item = by_kind(describer, id);
    // Standard aliases have no Rust item of their own to name.
    if model.is_spelt_out(id) {
        item.decl.rust = signature::type_name(model, id);
    }
    let is_named_alias = datatype.kind.is_alias() && !model.is_spelt_out(id);
    item.names = facts([
        ("FOM name", item.path.clone()),
        ("Rust path", item.decl.rust.clone().into()),
        ("Alias of", if is_named_alias { signature::aliased(model, id).into() } else { "".into() }),
    ]);
    item.facts.extend(match model.unencodable(id) {
        Some(reason) => facts([("no codec:", reason.into())]),
        None => facts([
            ("size", wording::size(datatype.layout).into()),
            ("boundary", datatype.layout.boundary.to_string().into()),
        ]),
    });
    let is_renamed_whole = matches!(datatype.kind, Kind::Simple(_)) && !model.is_scalar(id);
    let rows = if is_renamed_whole { Vec::new() } else { nesting::rows(model, id) };
    Item {
        default: Some(default(model, id)),
        bytes: rows.into_iter().map(|(row, condition)| byte_row(describer, row, condition)).collect(),
        ..item
    }
}

fn by_kind<'a>(describer: &Describer<'a>, id: TypeId) -> Item<'a> {
    let model = describer.model;
    let datatype = &model.types[id];
    let item = |kind| describer.item(kind, datatype.package, &datatype.decl.name, &datatype.decl);
    let made_of = |label, id| Some((label, describer.type_use(id, false)));
    let encoding = |name| Cow::from(if datatype.kind.unknown_encoding().is_some() { "" } else { name });
    match &datatype.kind {
        Kind::Basic(basic) => {
            let order = if basic.order == ByteOrder::Big { "big-endian" } else { "little-endian" };
            Item { facts: facts([("byte order", order.into())]), ..item(ItemKind::Basic) }
        }
        Kind::Simple(simple) => Item {
            basis: made_of("representation", simple.representation),
            facts: facts([
                ("unit", model.unit_text(id).unwrap_or_default().into()),
                ("resolution", simple.resolution.as_str().into()),
                ("accuracy", simple.accuracy.as_str().into()),
                ("refers to", simple.refers_to.as_deref().unwrap_or_default().into()),
            ]),
            ..item(ItemKind::Simple)
        },
        Kind::Enumeration(enumeration) => Item {
            basis: made_of("representation", enumeration.representation),
            members: (enumeration.enumerators.iter())
                .map(|enumerator| {
                    let role = Role::Enumerator { values: wording::values(enumerator) };
                    let mut member = describer.member(&enumerator.decl, role);
                    member.decl.rust = signature::enumerator(enumeration, enumerator);
                    member
                })
                .collect(),
            ..item(ItemKind::Enumeration)
        },
        Kind::Array(array) => {
            let (element, cardinalities) = wording::dimensions(model, array);
            let facts =
                facts([("cardinality", cardinalities.join(", ").into()), ("encoding", encoding(array.framing.name()))]);
            Item { basis: made_of("element", element), facts, ..item(ItemKind::Array) }
        }
        Kind::Record(record) => Item {
            parent: record.include.and_then(|included| describer.link(ItemId::DataType(included))),
            members: members::own_fields_with_padding(model, record)
                .iter()
                .map(|each| field(describer, record, each))
                .collect(),
            ..item(ItemKind::Record)
        },
        Kind::Variant(variant) => Item {
            basis: made_of("discriminant", variant.discriminant),
            discriminant: Some(&variant.discriminant_name),
            facts: facts([("encoding", encoding(variant.framing.name()))]),
            members: variant.alternatives.iter().map(|each| alternative(describer, variant, each)).collect(),
            ..item(ItemKind::Variant)
        },
    }
}

fn field<'a>(describer: &Describer<'a>, record: &Record, field: &'a Field) -> Member<'a> {
    if describer.model.padding(field).is_none() {
        let mut value = describer.value(&field.decl, field.datatype, false, field.default);
        value.rust_default = value.rust_default.or_else(|| describer.model.default_length(record, field).map(filled));
        return describer.member(&field.decl, Role::Field(value));
    }
    let mut member = describer.member(&field.decl, Role::Padding { r#type: describer.type_use(field.datatype, false) });
    member.decl.rust.clear();
    member
}

fn alternative<'a>(describer: &Describer<'a>, variant: &'a Variant, alternative: &'a Alternative) -> Member<'a> {
    let role = Role::Alternative {
        r#type: alternative.datatype.map(|id| describer.type_use(id, false)),
        facts: facts([("when", wording::condition(describer.model, variant, alternative).into())]),
    };
    describer.member(&alternative.decl, role)
}

fn default(model: &Model, id: TypeId) -> String {
    match &model.types[model.underlying(id)].kind {
        Kind::Basic(_) | Kind::Simple(_) => 0.to_string(),
        Kind::Enumeration(enumeration) if enumeration.is_boolean => false.to_string(),
        Kind::Enumeration(enumeration) => enumeration
            .default_position()
            .map_or_else(|| 0.to_string(), |at| enumeration.enumerators[at].decl.name.clone()),
        Kind::Array(array) if array.is_full() => filled(array.cardinality.min()),
        Kind::Array(_) => "empty".to_owned(),
        Kind::Record(_) => "its fields' defaults".to_owned(),
        Kind::Variant(variant) => format!("{} is {}", variant.discriminant_name, default(model, variant.discriminant)),
    }
}

fn filled(length: u32) -> String {
    wording::counted(length as usize, "default element")
}

fn byte_row(describer: &Describer<'_>, row: Row, condition: Option<String>) -> ByteRow {
    let segment = |Segment { offset, size, label, content }| {
        let content = match content {
            Content::Value(id) => ByteContent::Value {
                item: describer.link(ItemId::DataType(id)),
                has_parts: describer.with_parts.contains(&id),
            },
            Content::Framing => ByteContent::Framing,
            Content::Padding => ByteContent::Padding,
        };
        ByteSegment { offset, size, label, content }
    };
    ByteRow { title: row.title, condition, segments: row.segments.into_iter().map(segment).collect() }
}
