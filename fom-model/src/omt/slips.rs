//! The slips in a module that would make it read as a smaller model than was meant.

use super::element::Element;
use super::grammar::{DATATYPE_TABLES, Grammar};
use super::tag::Tag;
use crate::diagnostic::{Diagnostic, nearest, quoted_list};
use crate::vocabulary::single_spaced;

/// Text around child elements would lose them, as in `<semantics>a <b>bold</b> claim</semantics>`.
pub(super) fn markup_in_value(property: &Element) -> Option<Diagnostic> {
    let child = property.children.first()?;
    let holds_elements = matches!(property.tag, Tag::Dimensions | Tag::InputDataTypes | Tag::Include);
    (!holds_elements).then(|| {
        Diagnostic::error(format!("`<{}>` holds text, not elements", property.tag))
            .at(child.span, format!("`<{}>` here", child.tag))
            .help("close the outer element first, or write a literal `<` as `&lt;`")
    })
}

/// An unknown element is an error if it looks like part of the model, which would then be missing.
/// Otherwise it is a warning, or nothing if it is a table of some tool's own.
pub(super) fn stray(child: &Element, parent: &Tag, grammar: Grammar) -> Option<Diagnostic> {
    let allowed = || grammar.properties.iter().chain(grammar.members);
    let message = format!("`<{}>` does not belong in `<{parent}>`", child.tag);
    let help = format!("expected one of {}", quoted_list(allowed()));
    let is_table = *parent == Tag::ObjectModel;
    if is_property(&child.tag) && !grammar.properties.is_empty() && child.key().is_none() && !holds_model(child) {
        return Some(Diagnostic::warning(message).at(child.span, "ignored").help(help));
    }
    match misspelt(child.tag.as_str(), allowed()) {
        Some(near) => {
            Some(Diagnostic::error(message).at(child.span, "unknown").help(format!("did you mean `<{near}>`?")))
        }
        None if holds_model(child) || (!is_table && child.key().is_some()) => {
            Some(Diagnostic::error(message).at(child.span, "misplaced").help(help))
        }
        None => (!is_table).then(|| Diagnostic::warning(message).at(child.span, "ignored").help(help)),
    }
}

/// Whether some class, interaction, datatype or member has such a property.
pub(super) fn is_property(tag: &Tag) -> bool {
    let items = [Tag::ObjectClass, Tag::InteractionClass, Tag::Attribute, Tag::Enumerator];
    let mut grammars = items.iter().chain(DATATYPE_TABLES.iter().map(|(_, row)| row)).filter_map(Grammar::of);
    grammars.any(|grammar| grammar.properties.contains(tag))
}

/// A name that no other federate would spell the same way, since part of it cannot be seen.
pub(super) fn invisible_in_name(element: &Element) -> Option<Diagnostic> {
    let name = element.key()?;
    let what = name.text.chars().find_map(|character| match character {
        ' ' => None,
        '\r' | '\n' => Some("a line break"),
        '\t' => Some("a tab"),
        '\u{A0}' | '\u{2007}' | '\u{202F}' => Some("a no-break space"),
        '\u{AD}' | '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{2060}' | '\u{FEFF}' => Some("an invisible character"),
        other => (other.is_whitespace() || other.is_control()).then_some("an invisible character"),
    })?;
    Some(
        Diagnostic::error(format!(
            "the name of {} `{}` has {what} in it",
            element.tag.noun(),
            single_spaced(&name.text)
        ))
        .at(name.span, "here")
        .help("remove it: an RTI compares names character by character"),
    )
}

/// Whether it is, or contains, a class, an interaction, a datatype or a member of one.
fn holds_model(element: &Element) -> bool {
    let is_member =
        matches!(element.tag, Tag::Attribute | Tag::Parameter | Tag::Field | Tag::Enumerator | Tag::Alternative);
    let is_item = matches!(element.tag, Tag::ObjectClass | Tag::InteractionClass)
        || DATATYPE_TABLES.iter().any(|(_, row)| *row == element.tag);
    is_member || is_item || element.children.iter().any(holds_model)
}

/// `notes` is one letter from too many property names to count as a slip.
pub(super) fn misspelt<'a>(name: &str, allowed: impl Iterator<Item = &'a Tag>) -> Option<&'a str> {
    (name != "notes").then(|| nearest(name, allowed.map(Tag::as_str))).flatten()
}

pub(super) fn contradiction(element: &Element, grammar: Grammar) -> Option<Diagnostic> {
    let single = |child: &&Element| {
        !matches!(child.tag, Tag::Value | Tag::Semantics)
            && !child.text.is_empty()
            && grammar.properties.contains(&child.tag)
    };
    element.children.iter().filter(single).find_map(|later| {
        let first = element.get(&later.tag).filter(|first| first.text != later.text)?;
        Some(
            Diagnostic::error(format!("this {} has two different `<{}>`", element.tag.noun(), later.tag))
                .at(later.span, format!("`{}` here", later.text))
                .at(first.span, format!("`{}` here", first.text))
                .help("keep one"),
        )
    })
}
