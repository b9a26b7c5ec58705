//! The disagreements that no set of rules allows.

use std::collections::HashMap;

use super::item::{Declaration, Item};
use crate::diagnostic::Diagnostic;
use crate::inputs::Mom;
use crate::omt::{Element, INTERACTION_ROOT, OBJECT_ROOT, Role, Tag, mim};
use crate::source::Span;
use crate::vocabulary::{Cardinality, Keyword, Sharing, UpdateType, grouped_number, same_encoding, same_unit};

/// Reports every disagreement within `item`, its members and its subclasses.
pub(super) fn check(item: &Item<'_>, parent: Option<&Item<'_>>, mom: Mom, diagnostics: &mut Vec<Diagnostic>) {
    let is_ungenerated = |parent: &Item<'_>| {
        (mom != Mom::Generated && item.is_manager_below(parent))
            || (parent.name() == OBJECT_ROOT && mim::is_privilege(item.name()))
    };
    if parent.is_some_and(is_ungenerated) {
        return;
    }
    if item.declarations.len() > 1 {
        let of = parent.filter(|parent| parent.tag() != item.tag());
        let of = of.map_or(String::new(), |parent| format!(" of `{}`", parent.name()));
        let subject = format!("{} `{}`{of}", item.tag().noun(), item.name());
        let conflict = Diagnostic::error(format!("{subject} is declared twice, and the two do not agree"))
            .help("make the two agree, or give one of them another name");
        diagnostics.extend(disagreements(item, &conflict));
    }
    for below in item.members.iter().filter(|member| member.declarations.len() > 1).chain(&item.subclasses) {
        check(below, Some(item), mom, diagnostics);
    }
}

fn disagreements(item: &Item<'_>, conflict: &Diagnostic) -> Vec<Diagnostic> {
    let written: Vec<_> = item.declarations.iter().filter(|d| d.module.role != Role::Mim).collect();
    let owner = item.owner().element;
    if let Some(other) = written.iter().find(|other| other.element.tag != owner.tag) {
        let label = |element: &Element| format!("`<{}>` here", element.tag);
        return vec![
            conflict.clone().at(other.element.name_span(), label(other.element)).at(item.span(), label(owner)),
        ];
    }
    let mut found = Vec::new();
    for tag in binding_properties(item) {
        let speaks = |declaration: &&&Declaration<'_>| has_a_say(declaration);
        let mut stated = written.iter().filter(speaks).filter_map(|d| d.element.get(tag)).filter(|e| !is_silent(e));
        let Some(first) = stated.next() else { continue };
        found.extend(stated.filter(|other| !agree(first, other)).map(|other| {
            let label = |element: &Element| format!("`{}` here", stated_text(element));
            conflict.clone().at(other.span, label(other)).at(first.span, label(first))
        }));
    }
    match item.tag() {
        Tag::FixedRecordData => {
            let places = field_places(item);
            found.extend(written.iter().filter_map(|other| reordered(item, &places, other, conflict)));
        }
        Tag::BasicData if found.is_empty() => found.extend(written.iter().filter_map(|other| {
            let (here, there) = (other.element.number()?, owner.number()?);
            let both = conflict.clone().at(other.element.name_span(), format!("`{here}` here"));
            (here != there).then(|| both.at(item.span(), format!("`{there}` here")))
        })),
        _ => {}
    }
    found
}

/// The properties that decide an item's Rust form or its bytes. The rest is prose, and may differ.
fn binding_properties(item: &Item<'_>) -> &'static [Tag] {
    match item.tag() {
        Tag::Attribute if is_static(item.text_of(&Tag::UpdateType)) => {
            &[Tag::DataType, Tag::UpdateType, Tag::Sharing, Tag::Transportation, Tag::Order]
        }
        Tag::Attribute => &[Tag::DataType, Tag::UpdateType, Tag::Transportation, Tag::Order],
        Tag::InteractionClass => &[Tag::Transportation, Tag::Order],
        Tag::Parameter | Tag::Field | Tag::Alternative => &[Tag::DataType],
        Tag::BasicData => &[Tag::Size, Tag::Endian],
        Tag::SimpleData => &[Tag::Representation, Tag::Units],
        Tag::ReferenceDataType | Tag::EnumeratedData => &[Tag::Representation],
        Tag::ArrayData => &[Tag::DataType, Tag::Cardinality, Tag::Encoding],
        Tag::FixedRecordData => &[Tag::Include, Tag::Encoding],
        Tag::VariantRecordData => &[Tag::Discriminant, Tag::DataType, Tag::Encoding],
        Tag::Transportation => &[Tag::Reliable],
        _ => &[],
    }
}

/// Editors fill in a transportation and an order even for an interaction that only leads to another.
fn has_a_say(declaration: &Declaration<'_>) -> bool {
    let element = declaration.element;
    element.tag != Tag::InteractionClass
        || (element.name() != INTERACTION_ROOT && (element.get(&Tag::Semantics).is_some() || declaration.has_members()))
}

/// `NA` as a datatype means opaque bytes; anywhere else it says nothing.
fn is_silent(property: &Element) -> bool {
    property.is_na() && property.tag != Tag::DataType
}

fn agree(first: &Element, second: &Element) -> bool {
    let (a, b) = (stated_text(first), stated_text(second));
    a == b
        || match first.tag {
            Tag::UpdateType => is_static(a) == is_static(b),
            Tag::Sharing => Sharing::parse(a).map(Sharing::publishes) == Sharing::parse(b).map(Sharing::publishes),
            Tag::Units => same_unit(a, b),
            Tag::Cardinality => {
                Cardinality::parse_all(a) == Cardinality::parse_all(b) || is_ungrouped(a, b) || is_ungrouped(b, a)
            }
            Tag::Encoding => same_encoding(a, b),
            Tag::Order | Tag::Endian | Tag::Reliable => a.eq_ignore_ascii_case(b),
            _ => false,
        }
}

/// Whether `plain` is `1024` to the `1,024` of `grouped`, which is how an extension says what that means.
fn is_ungrouped(plain: &str, grouped: &str) -> bool {
    grouped_number(grouped).is_some() && grouped.replace(|c: char| c == ',' || c.is_whitespace(), "") == plain
}

fn stated_text(property: &Element) -> &str {
    &property.value().text
}

fn is_static(update_type: &str) -> bool {
    UpdateType::parse(update_type) == Some(UpdateType::Static)
}

/// The position in the merged record of each declaration of a field.
fn field_places(record: &Item<'_>) -> HashMap<Span, usize> {
    let fields = record.members.iter().enumerate();
    fields.flat_map(|(place, field)| field.declarations.iter().map(move |d| (d.element.span, place))).collect()
}

/// The order of a record's fields is its encoding, so no declaration may list them in another.
fn reordered(
    record: &Item<'_>,
    places: &HashMap<Span, usize>,
    declaration: &Declaration<'_>,
    conflict: &Diagnostic,
) -> Option<Diagnostic> {
    let fields: Vec<_> =
        declaration.element.all(&Tag::Field).filter_map(|f| Some((f, *places.get(&f.span)?))).collect();
    let [(earlier, _), (later, place)] = *fields.windows(2).find(|pair| pair[0].1 > pair[1].1)? else { return None };
    Some(
        conflict
            .clone()
            .at(later.name_span(), format!("`{}` comes after `{}` here", later.name(), earlier.name()))
            .at(record.members[place].span(), "and before it here")
            .help("list the fields in one order, with new ones last"),
    )
}
