//! Definitions that appear more than once must be identical, except where HLA 4 lets them grow.

use std::collections::HashMap;

use super::checker::Checker;
use crate::diagnostic::Diagnostic;
use crate::merge::{Declaration, Fom, Item};
use crate::omt::{Element, Grammar, Role, Tag};
use crate::vocabulary::{OTHER_ENUMERATORS, VariantFraming};

/// Checks the datatypes, and the tables whose rows have names.
pub(super) fn check(checker: &mut Checker<'_>, fom: &Fom<'_>) {
    // HLA 4's merge gives a note a new label when its own is taken.
    let notes = if checker.is_evolved() { &fom.notes[..] } else { &[] };
    let tables = [&fom.datatypes, &fom.dimensions, &fom.synchronizations, &fom.transportations, &fom.update_rates];
    for item in tables.into_iter().flatten().chain(notes) {
        definitions(checker, item);
        members(checker, item);
        if !checker.is_evolved() {
            catch_all(checker, item);
        }
    }
}

/// Whether a declaration gives a name and, below it, at most subclasses.
pub(super) fn is_scaffolding(declaration: &Declaration<'_>) -> bool {
    let element = declaration.element;
    element.children.iter().all(|child| child.tag == Tag::Name || child.tag == element.tag || child.is_empty())
}

/// Compares the properties of an item's definitions, and which members they list.
pub(super) fn definitions(checker: &mut Checker<'_>, item: &Item<'_>) {
    if item.declarations.len() < 2 {
        return;
    }
    let is_class = matches!(item.tag(), Tag::ObjectClass | Tag::InteractionClass);
    let may_scaffold = is_class || !checker.is_evolved();
    let of_one_kind = item.declarations.iter().filter(|declaration| declaration.element.tag == *item.tag());
    let full: Vec<_> = of_one_kind.filter(|d| !(may_scaffold && is_scaffolding(d))).copied().collect();
    let subject = format!("{} `{}`", item.tag().noun(), item.name());
    let grows = !checker.is_evolved() && (is_class || *item.tag() == Tag::EnumeratedData || is_extendable(item));
    properties(checker, &subject, &full, grows);
    if let Some((first, others)) = full.split_first().filter(|_| !grows) {
        for other in others {
            same_members(checker, &subject, first.element, other.element);
        }
    }
}

/// Compares the definitions of each member that has several.
pub(super) fn members(checker: &mut Checker<'_>, item: &Item<'_>) {
    let grows = !checker.is_evolved() && (*item.tag() == Tag::EnumeratedData || is_extendable(item));
    for member in item.members.iter().filter(|member| member.declarations.len() > 1) {
        let subject = format!("{} `{}` of `{}`", member.tag().noun(), member.name(), item.name());
        properties(checker, &subject, &member.declarations, grows);
    }
}

fn is_extendable(item: &Item<'_>) -> bool {
    *item.tag() == Tag::VariantRecordData
        && VariantFraming::named(item.text_of(&Tag::Encoding)) == Some(VariantFraming::Extendable)
}

/// Compares each property. What `grows` gets the union of its values, enumerators or dimensions instead.
pub(super) fn properties(checker: &mut Checker<'_>, subject: &str, all: &[Declaration<'_>], grows: bool) {
    let Some(kind) = all.first().map(|first| &first.element.tag) else { return };
    let tags = Grammar::of(kind).unwrap_or(Grammar::TYPED_ROW).properties;
    let is_united = |tag: &Tag| grows && matches!(tag, Tag::Value | Tag::Enumerator | Tag::Dimensions);
    for tag in tags.iter().filter(|tag| !is_united(tag)) {
        // The built-in MIM has no prose, and describes its numbers in words of its own.
        let is_prose = *kind == Tag::BasicData && *tag == Tag::Encoding;
        let speaks = |d: &&Declaration<'_>| d.module.role != Role::Mim || (!is_prose && d.element.get(tag).is_some());
        let stated: Vec<_> = all.iter().filter(speaks).map(|d| (d.element, words(d.element, tag))).collect();
        let Some((first, expected)) = stated.iter().find(|(_, words)| !words.is_empty()) else { continue };
        for (other, found) in &stated {
            if found != expected && (checker.is_evolved() || !found.is_empty()) {
                let breach = Diagnostic::error(format!("the definitions of {subject} differ in `<{tag}>`"));
                let breach = point_at(point_at(breach, other, tag, found), first, tag, expected);
                checker.report(breach, identical(checker, kind));
            }
        }
    }
}

/// What a property says, whatever its layout. `NA` says as little as a property left out.
fn words<'a>(element: &'a Element, tag: &Tag) -> Vec<&'a str> {
    let mut words = Vec::new();
    for property in element.all(tag) {
        for text in std::iter::once(property).chain(&property.children) {
            if !text.is_na() {
                words.extend(text.text.split_whitespace());
            }
        }
    }
    if matches!(tag, Tag::Dimensions | Tag::Value) {
        words.sort_unstable();
    }
    words
}

fn point_at(breach: Diagnostic, element: &Element, tag: &Tag, words: &[&str]) -> Diagnostic {
    const MOST_QUOTED: usize = 4;
    match element.get(tag) {
        None => breach.at(element.name_span(), format!("no `<{tag}>` here")),
        Some(property) if (1..=MOST_QUOTED).contains(&words.len()) => {
            breach.at(property.span, format!("`{}` here", words.join(" ")))
        }
        Some(property) => breach.at(property.span, "as written here"),
    }
}

fn identical(checker: &Checker<'_>, kind: &Tag) -> &'static str {
    match kind {
        Tag::ObjectClass | Tag::InteractionClass if checker.is_evolved() => {
            "a class is repeated exactly or by its name alone; put new members in a subclass"
        }
        _ if checker.is_evolved() => "a definition can only be repeated exactly",
        _ => "a repeated definition must agree; only classes, enumerations and extendable variant records may grow",
    }
}

fn same_members(checker: &mut Checker<'_>, subject: &str, first: &Element, second: &Element) {
    let (extra, lacking) = match (surplus(second, first), surplus(first, second)) {
        (Some(extra), _) => (extra, first),
        (_, Some(extra)) => (extra, second),
        _ => return,
    };
    let mut breach = Diagnostic::error(format!("the definitions of {subject} differ in their {}s", extra.tag.noun()))
        .at(extra.name_span(), format!("`{}` is in this one", extra.name()))
        .at(lacking.name_span(), "but not in this one");
    if std::ptr::eq(lacking, second) {
        breach.labels.reverse();
    }
    checker.report(breach, identical(checker, &first.tag));
}

/// The first member of `element` that `other` lacks, or has fewer of.
fn surplus<'a>(element: &'a Element, other: &'a Element) -> Option<&'a Element> {
    let tags = Grammar::of(&element.tag)?.members;
    let members = |of: &'a Element| of.children.iter().filter(|child| child.tag != of.tag && tags.contains(&child.tag));
    let mut unmatched: HashMap<&str, isize> = HashMap::new();
    for member in members(other) {
        *unmatched.entry(member.name()).or_default() += 1;
    }
    members(element).find(|member| {
        let left = unmatched.entry(member.name()).or_default();
        *left -= 1;
        *left < 0
    })
}

/// `HLAother` would claim the enumerators that a later module brings.
fn catch_all(checker: &mut Checker<'_>, item: &Item<'_>) {
    let Some(encoding) = item.get(&Tag::Encoding).filter(|_| is_extendable(item)) else { return };
    for listed in item.members.iter().flat_map(|alternative| alternative.all(&Tag::Enumerator)) {
        if listed.text.split(',').any(|entry| entry.trim() == OTHER_ENUMERATORS) {
            let breach = Diagnostic::error(format!("the extendable variant record `{}` uses `HLAother`", item.name()));
            let breach = breach.at(listed.span, "here").at(encoding.span, "extendable");
            checker.report(breach, "each alternative of an extendable variant record lists its enumerators");
        }
    }
}
