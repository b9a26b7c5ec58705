//! Fixed records.

use super::context::Context;
use super::{count, defaults};
use crate::diagnostic::Diagnostic;
use crate::merge::Item;
use crate::model::{Field, Framing, Kind, Record};
use crate::omt::Tag;
use crate::vocabulary::is_fixed_record;

pub(super) fn declare<'a>(cx: &mut Context<'a, '_>, item: &Item<'a>) -> Record {
    let include = item.applicable(&Tag::Include).map(|reference| cx.datatype(reference));
    let field = |member| Field { decl: cx.decl(member), datatype: cx.member_type(member), default: None, count: None };
    let encoding = item.text_of(&Tag::Encoding);
    Record {
        include,
        fields: item.members.iter().map(field).collect(),
        unknown_encoding: (!encoding.is_empty() && !is_fixed_record(encoding)).then(|| format!("`{encoding}`")),
    }
}

pub(super) fn complete(cx: &mut Context<'_, '_>, item: &Item<'_>, record: &mut Record) {
    let included = included_fields(cx, item, record);
    let own = std::mem::replace(&mut record.fields, included);
    for mut field in own {
        field.default = defaults::stated(cx, field.datatype, &field.decl);
        if cx.model.array(field.datatype).is_some_and(|array| array.framing == Framing::Lengthless) {
            field.count = count::stated(&cx.model, &record.fields, &field).unwrap_or_else(|error| {
                // The field that the note counts by may have lost its number to a flaw, or to `opaque`.
                let is_obscured = |id| cx.is_flawed(id) || cx.model.types[id].opaque.is_some();
                if !record.fields.iter().any(|earlier| is_obscured(earlier.datatype)) {
                    cx.broken(item, error);
                }
                None
            });
        }
        record.fields.push(field);
    }
}

fn included_fields(cx: &mut Context<'_, '_>, item: &Item<'_>, record: &mut Record) -> Vec<Field> {
    let Some((include, stated)) = record.include.take().zip(item.get(&Tag::Include)) else { return Vec::new() };
    if let Kind::Record(included) = &cx.model.types[include].kind {
        record.include = Some(include);
        record.unknown_encoding = record.unknown_encoding.take().or_else(|| included.unknown_encoding.clone());
        return included.fields.clone();
    }
    // What stands in for an undefined record has an error of its own.
    if cx.model.types[include].anonymous {
        record.include = Some(include);
    } else {
        cx.broken(
            item,
            Diagnostic::error(format!("record `{}` includes something that is not a fixed record", item.name()))
                .at(stated.value().span, "here")
                .help("make it a field instead"),
        );
    }
    Vec::new()
}
