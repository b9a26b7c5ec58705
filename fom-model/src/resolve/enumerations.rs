//! Enumerations and their values.

use std::ops::RangeInclusive;

use super::arrays;
use super::context::Context;
use super::enumerator_values::{Reader, Unreadable};
use crate::diagnostic::Diagnostic;
use crate::merge::Item;
use crate::model::{Enumeration, Enumerator};
use crate::omt::{Role, Tag};
use crate::source::Span;
use crate::vocabulary::Number;

pub(super) fn declare<'a>(cx: &mut Context<'a, '_>, item: &Item<'a>) -> Enumeration {
    Enumeration {
        representation: cx.required_type(item, &Tag::Representation),
        is_boolean: matches!(item.name(), "HLAboolean" | "RPRboolean"),
        enumerators: Vec::new(),
    }
}

/// A range of values, where it is written, and the position of its enumerator.
type Stated = (RangeInclusive<i128>, Span, usize);

pub(super) fn complete(cx: &mut Context<'_, '_>, item: &Item<'_>, enumeration: &mut Enumeration) {
    let Some(number) = integer(cx, item, enumeration) else { return };
    let values = || item.members.iter().flat_map(|member| member.all(&Tag::Value));
    let charset = arrays::charset(&cx.model, enumeration.representation);
    let reader = Reader::new(number, charset, values().filter(|_| charset.is_some()).map(|value| value.text.as_str()));
    if let Some(digit) = values().find(|value| reader.is_doubtful(&value.text)) {
        cx.report(
            Diagnostic::warning(format!("a value of `{}` could be a number or a character", item.name()))
                .at(digit.span, "read as a number")
                .help(format!("write `0{0}` for the number, or `'{0}'` for the character", digit.text)),
        );
    }
    let mut stated = Vec::with_capacity(item.members.len());
    for (position, member) in item.members.iter().enumerate() {
        let first = stated.len();
        for value in member.all(&Tag::Value) {
            match reader.read(&value.text) {
                Ok(ranges) => stated.extend(ranges.into_iter().map(|range| (range, value.span, position))),
                Err(why) => unreadable(cx, item, member, value.span, &why, number),
            }
        }
        if member.get(&Tag::Value).is_none() {
            let error = Diagnostic::error(format!("enumerator `{}` of `{}` has no value", member.name(), item.name()));
            let error = error.at(member.span(), "declared here").help("add a `<value>`");
            // What only an extension names without a value is a misspelling.
            if member.owner().module.role == Role::Extension {
                cx.broken(item, error)
            } else {
                cx.formless(item, error)
            }
        }
        enumeration.enumerators.push(Enumerator { decl: cx.decl(member), values: distinct(&stated[first..]) });
    }
    let is_third = |(range, ..): &&Stated| !matches!((range.start(), range.end()), (0, 0) | (1, 1));
    if let Some((_, span, _)) = stated.iter().find(is_third).filter(|_| enumeration.is_boolean) {
        let error = Diagnostic::error(format!("`{}` is `bool`, which has only the values 0 and 1", item.name()));
        cx.broken(item, error.at(*span, "a third value").help("declare an enumeration of your own"));
    }
    if item.declarations.len() > 1 {
        for clash in clashes(item, stated) {
            cx.broken(item, clash);
        }
    }
}

/// The integer that an enumeration stands on, if it stands on one.
fn integer(cx: &mut Context<'_, '_>, item: &Item<'_>, enumeration: &Enumeration) -> Option<Number> {
    let stated = item.applicable(&Tag::Representation).filter(|_| !cx.is_flawed(enumeration.representation))?;
    let number = cx.model.number(enumeration.representation).map(|basic| basic.number).filter(|n| n.is_integer());
    if number.is_none() {
        let error = Diagnostic::error(format!("the representation of enumeration `{}` is not an integer", item.name()));
        cx.formless(item, error.at(stated.span, "here").help("use one such as `HLAoctet` or `HLAinteger32BE`"));
    }
    number
}

fn unreadable(
    cx: &mut Context<'_, '_>,
    item: &Item<'_>,
    member: &Item<'_>,
    at: Span,
    why: &Unreadable,
    number: Number,
) {
    let has = |what| Diagnostic::error(format!("enumerator `{}` of `{}` has {what} value", member.name(), item.name()));
    let bad = has("a bad")
        .at(at, format!("not an integer of {} bits", number.bits()))
        .help("write an integer that the representation holds, a list `1, 2` or a range `[1..5]`");
    match why {
        Unreadable::Word => cx.formless(item, bad),
        Unreadable::Bad => cx.broken(item, bad),
        Unreadable::Grouped(grouped) => {
            let help = format!("write `{grouped}` without separators, or a list with a comma and a space: `1, 2`");
            cx.broken(item, has("an ambiguous").at(at, "one number, or a list").help(help));
        }
    }
}

/// The values without repeats, the first one still first. Zero stands in after an error.
fn distinct(stated: &[Stated]) -> Vec<RangeInclusive<i128>> {
    let Some(((first, ..), rest)) = stated.split_first() else { return vec![0..=0] };
    if rest.is_empty() {
        return vec![first.clone()];
    }
    let mut values: Vec<_> = rest.iter().map(|(range, ..)| range.clone()).filter(|range| range != first).collect();
    values.sort_by_key(|range| (*range.start(), *range.end()));
    values.dedup();
    values.insert(0, first.clone());
    values
}

/// One value under two names is a synonym if one file says so, and otherwise an accident.
fn clashes(item: &Item<'_>, mut stated: Vec<Stated>) -> Vec<Diagnostic> {
    stated.sort_by_key(|(range, span, _)| (*range.start(), *span));
    let in_one_file = |a: usize, b: usize| {
        let files = |position: usize| item.members[position].declarations.iter().map(|d| d.module.file);
        files(a).any(|file| files(b).any(|other| other == file))
    };
    let mut found = Vec::new();
    let mut widest: Option<&Stated> = None;
    for this @ (range, span, position) in &stated {
        if let Some((_, other_span, other)) = widest.filter(|(before, ..)| before.end() >= range.start())
            && !in_one_file(*position, *other)
        {
            let label = |position: usize| format!("`{}` here", item.members[position].name());
            found.push(
                Diagnostic::error(format!("the value {} of `{}` has two names", range.start(), item.name()))
                    .at(*span, label(*position))
                    .at(*other_span, label(*other))
                    .help("give the added enumerator a value that is free"),
            );
        }
        widest = widest.filter(|(before, ..)| before.end() >= range.end()).or(Some(this));
    }
    found
}
