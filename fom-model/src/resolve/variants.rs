//! Variant records.

use std::collections::HashMap;

use super::context::Context;
use super::enumerator_index::EnumeratorIndex;
use crate::diagnostic::Diagnostic;
use crate::merge::Item;
use crate::model::{Alternative, Enumeration, Enumerator, Selector, Variant, VariantFraming};
use crate::omt::{Element, Tag};
use crate::source::Span;
use crate::vocabulary::{OTHER_ENUMERATORS, parse_integer};

pub(super) fn declare<'a>(cx: &mut Context<'a, '_>, item: &Item<'a>) -> Variant {
    let discriminant = cx.required_type(item, &Tag::DataType);
    let alternative = |member: &Item<'a>| Alternative {
        decl: cx.decl(member),
        selector: Selector::Other,
        datatype: member.applicable(&Tag::DataType).map(|reference| cx.datatype(reference)),
    };
    let encoding = item.text_of(&Tag::Encoding);
    let framing = if encoding.is_empty() { Some(VariantFraming::Plain) } else { VariantFraming::named(encoding) };
    Variant {
        discriminant_name: item.text_of(&Tag::Discriminant).to_owned(),
        discriminant,
        alternatives: item.members.iter().map(alternative).collect(),
        framing: framing.unwrap_or(VariantFraming::Plain),
        payload_boundary: 1,
        unknown_encoding: framing.is_none().then(|| format!("`{encoding}`")),
    }
}

pub(super) fn complete(cx: &mut Context<'_, '_>, item: &Item<'_>, variant: &mut Variant) {
    // An enumeration over a flawed type has no enumerators to choose from.
    let representation = cx.model.enumeration(variant.discriminant).map(|enumeration| enumeration.representation);
    if cx.is_flawed(variant.discriminant) || representation.is_some_and(|id| cx.is_flawed(id)) {
        return;
    }
    variant.discriminant = cx.model.underlying(variant.discriminant);
    let Some((enumeration, index)) = cx.enumerators.of(&cx.model, variant.discriminant) else {
        if let Some(stated) = item.applicable(&Tag::DataType) {
            cx.formless(
                item,
                Diagnostic::error(format!("the discriminant of `{}` is not an enumeration", item.name()))
                    .at(stated.span, "here")
                    .help("name an enumerated datatype, whose enumerators the alternatives list"),
            );
        }
        return;
    };
    let mut selectors = Selectors { variant: item, enumeration, index, taken: HashMap::new() };
    let mut errors = Vec::new();
    for (position, alternative) in variant.alternatives.iter_mut().enumerate() {
        match selectors.of(position) {
            Ok(selector) => alternative.selector = selector,
            Err(error) => errors.push(error),
        }
        // Both the name and the enumerator may be all that an alternative has.
        let member = &item.members[position];
        if member.get(&Tag::Name).is_none() {
            member.text_of(&Tag::Enumerator).clone_into(&mut alternative.decl.name);
        }
    }
    for error in errors {
        cx.broken(item, error);
    }
}

struct Selectors<'a> {
    variant: &'a Item<'a>,
    enumeration: &'a Enumeration,
    index: &'a EnumeratorIndex,
    /// For each value, or `None` for `HLAother`, the alternative that it chooses and where.
    taken: HashMap<Option<i128>, (usize, Span)>,
}

impl Selectors<'_> {
    fn of(&mut self, alternative: usize) -> Result<Selector, Diagnostic> {
        let member = &self.variant.members[alternative];
        let (mut positions, mut is_other) = (Vec::new(), false);
        for stated in member.all(&Tag::Enumerator) {
            let whole = self.index.named(&stated.text).is_some();
            for entry in stated.text.split(|c| c == ',' && !whole).map(str::trim) {
                if entry == OTHER_ENUMERATORS {
                    is_other = true;
                    self.take(None, alternative, stated)?;
                    continue;
                }
                for position in self.range(entry, stated)? {
                    if self.take(Some(position), alternative, stated)? {
                        positions.push(position);
                    }
                }
            }
        }
        match positions[..] {
            _ if is_other => Ok(Selector::Other),
            [one] => Ok(Selector::One(one)),
            [] => Err(Diagnostic::error(format!("an alternative of `{}` has no enumerator", self.variant.name()))
                .at(member.span(), "nothing chooses this")
                .help("add an `<enumerator>`")),
            _ => Ok(Selector::Several(positions)),
        }
    }

    /// The enumerators in `A` or `[A .. B]`, which runs in the order of declaration.
    fn range(&self, entry: &str, stated: &Element) -> Result<std::ops::RangeInclusive<usize>, Diagnostic> {
        let bounds = entry.strip_prefix('[').and_then(|range| range.strip_suffix(']')?.split_once(".."));
        let (first, last) = bounds.unwrap_or((entry, entry));
        let range = self.position(first.trim(), stated)?..=self.position(last.trim(), stated)?;
        if range.is_empty() {
            return Err(Diagnostic::error(format!("the range `{entry}` runs backwards"))
                .at(stated.span, "here")
                .help("a range follows the order in which the enumerators are declared"));
        }
        Ok(range)
    }

    fn position(&self, name: &str, stated: &Element) -> Result<usize, Diagnostic> {
        let by_value = || self.index.with_value(parse_integer(name)?);
        self.index.named(name).or_else(by_value).ok_or_else(|| {
            let discriminant = self.variant.text_of(&Tag::DataType);
            Diagnostic::error(format!("`{discriminant}` has no enumerator `{name}`"))
                .at(stated.span, "unknown")
                .help(format!("add it to `{discriminant}`"))
                .suggest(name, self.enumeration.enumerators.iter().map(|enumerator| &enumerator.decl.name))
        })
    }

    /// Whether the enumerator is new to the alternative. It is an error if it chooses another.
    fn take(&mut self, position: Option<usize>, alternative: usize, stated: &Element) -> Result<bool, Diagnostic> {
        let enumerator = position.map(|position| &self.enumeration.enumerators[position]);
        match self.taken.insert(enumerator.map(Enumerator::value), (alternative, stated.span)) {
            Some((other, other_span)) if other != alternative => {
                let name = enumerator.map_or(OTHER_ENUMERATORS, |enumerator| &enumerator.decl.name);
                let label = |at: usize| format!("`{}` here", self.variant.members[at].name());
                Err(Diagnostic::error(format!("`{name}` chooses two alternatives of `{}`", self.variant.name()))
                    .at(stated.span, label(alternative))
                    .at(other_span, label(other))
                    .help("give each alternative enumerators of its own"))
            }
            before => Ok(before.is_none()),
        }
    }
}
