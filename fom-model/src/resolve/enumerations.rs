//! Enumerations and their values.

use std::ops::RangeInclusive;

use super::context::Context;
use crate::diagnostic::Diagnostic;
use crate::merge::Item;
use crate::model::{Enumeration, Enumerator};
use crate::omt::Tag;
use crate::source::Span;
use crate::vocabulary::{Number, parse_values};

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
    let number = integer(cx, item, enumeration);
    let mut stated = Vec::with_capacity(item.members.len());
    for (position, member) in item.members.iter().enumerate() {
        let first = stated.len();
        for value in member.all(&Tag::Value) {
            match parse_values(&value.text).and_then(|ranges| fit(&ranges, number)) {
                Some(ranges) => stated.extend(ranges.into_iter().map(|range| (range, value.span, position))),
                None => cx.report(
                    Diagnostic::error(format!("enumerator `{}` of `{}` has a bad value", member.name(), item.name()))
                        .at(value.span, format!("not an integer of {} bits", number.bits()))
                        .help("write an integer that the representation holds, a list `1, 2` or a range `[1..5]`"),
                ),
            }
        }
        if member.get(&Tag::Value).is_none() {
            cx.report(
                Diagnostic::error(format!("enumerator `{}` of `{}` has no value", member.name(), item.name()))
                    .at(member.span(), "declared here")
                    .help("add a `<value>`"),
            );
        }
        enumeration.enumerators.push(Enumerator { decl: cx.decl(member), values: distinct(&stated[first..]) });
    }
    if enumeration.is_boolean {
        let other = stated.iter().find(|(range, ..)| !matches!((range.start(), range.end()), (0, 0) | (1, 1)));
        cx.diagnostics.extend(other.map(|(_, span, _)| {
            Diagnostic::error(format!("`{}` is `bool`, which has only the values 0 and 1", item.name()))
                .at(*span, "a third value")
                .help("declare an enumeration of your own")
        }));
    }
    if item.declarations.len() > 1 {
        cx.diagnostics.extend(clashes(item, stated));
    }
}

/// The integer that an enumeration stands on or, after an error, the widest.
fn integer(cx: &mut Context<'_, '_>, item: &Item<'_>, enumeration: &Enumeration) -> Number {
    let stated = item.get(&Tag::Representation);
    let stated = stated.filter(|_| cx.model.underlying(enumeration.representation) != cx.faulty());
    match (stated, cx.model.number(enumeration.representation)) {
        (Some(_), Some(basic)) if basic.number.is_integer() => return basic.number,
        (Some(stated), _) => cx.report(
            Diagnostic::error(format!("the representation of enumeration `{}` is not an integer", item.name()))
                .at(stated.span, "here")
                .help("use one such as `HLAoctet` or `HLAinteger32BE`"),
        ),
        (None, _) => {}
    }
    Number::Signed(64)
}

/// The same bit patterns as values of `number`. A range that crosses the sign bit becomes two.
fn fit(ranges: &[RangeInclusive<i128>], number: Number) -> Option<Vec<RangeInclusive<i128>>> {
    let half = 1_i128 << (number.bits() - 1);
    let mut fitted = Vec::new();
    for range in ranges {
        let (first, last) = (number.wrap(*range.start())?, number.wrap(*range.end())?);
        if last - first == range.end() - range.start() {
            fitted.push(first..=last);
        } else {
            let (min, max) = if matches!(number, Number::Signed(_)) { (-half, half - 1) } else { (0, 2 * half - 1) };
            fitted.extend([first..=max, min..=last]);
        }
    }
    Some(fitted)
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
