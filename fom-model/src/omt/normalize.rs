//! Brings every edition, and every tool's habits, into one shape.

use super::attributes::{
    identification_from_attributes, properties_from_attributes, rename_note_references, switches_from_attributes,
};
use super::element::Element;
use super::grammar::{Grammar, INTERACTION_ROOT, OBJECT_ROOT};
use super::slips::{contradiction, invisible_in_name, markup_in_value, stray};
use super::tag::Tag;
use crate::diagnostic::{Diagnostic, has_errors};

const SHAPING_TABLES: [Tag; 5] = [Tag::Objects, Tag::Interactions, Tag::DataTypes, Tag::Transportations, Tag::Notes];

/// The other tables whose rows a federate asks for by name.
const NAMING_TABLES: [Tag; 3] = [Tag::Dimensions, Tag::Synchronizations, Tag::UpdateRates];

/// Whether the module is whole: no slip has cost it something that the later stages would miss.
pub(super) fn normalize(root: &mut Element, diagnostics: &mut Vec<Diagnostic>) -> bool {
    let known = diagnostics.len();
    identification_from_attributes(root);
    visit(root, diagnostics);
    for table in &mut root.children {
        match table.tag {
            Tag::Objects => plant_root(table, Tag::ObjectClass, OBJECT_ROOT),
            Tag::Interactions => plant_root(table, Tag::InteractionClass, INTERACTION_ROOT),
            Tag::Switches => switches_from_attributes(table),
            Tag::Tags => {
                for row in &mut table.children {
                    properties_from_attributes(row, Grammar::TYPED_ROW, diagnostics);
                }
            }
            _ => {}
        }
    }
    let is_whole = !has_errors(&diagnostics[known..]);
    for table in root.children.iter().filter(|table| SHAPING_TABLES.contains(&table.tag)) {
        check_values(table, diagnostics);
    }
    let rows =
        root.children.iter().filter(|table| NAMING_TABLES.contains(&table.tag)).flat_map(|table| &table.children);
    diagnostics.extend(rows.filter_map(invisible_in_name));
    is_whole
}

/// Reports the slips that leave every item in its place.
fn check_values(element: &Element, diagnostics: &mut Vec<Diagnostic>) {
    let Some(grammar) = Grammar::of(&element.tag) else { return };
    diagnostics.extend(invisible_in_name(element));
    diagnostics.extend(contradiction(element, grammar));
    for member in element.children.iter().filter(|child| grammar.members.contains(&child.tag)) {
        check_values(member, diagnostics);
    }
}

fn visit(element: &mut Element, diagnostics: &mut Vec<Diagnostic>) {
    let Some(grammar) = Grammar::of(&element.tag) else { return };
    if !element.attributes.is_empty() {
        properties_from_attributes(element, grammar, diagnostics);
    }
    for child in &mut element.children {
        if grammar.members.contains(&child.tag) {
            // A slip in a table that no code comes from is the RTI's to find.
            let mut unreported = Vec::new();
            let shapes_code = element.tag != Tag::ObjectModel || SHAPING_TABLES.contains(&child.tag);
            visit(child, if shapes_code { diagnostics } else { &mut unreported });
        } else if grammar.properties.contains(&child.tag) {
            child.attributes.iter_mut().for_each(rename_note_references);
            diagnostics.extend(markup_in_value(child));
        } else if child.tag != Tag::Semantics {
            diagnostics.extend(stray(child, &element.tag, grammar));
        }
    }
    if !grammar.members.is_empty() {
        element.children.retain(|child| !(grammar.members.contains(&child.tag) && is_blank_row(child)));
    }
    if needs_name(&element.tag) && element.key().is_none() && !is_blank_row(element) {
        diagnostics.push(
            Diagnostic::error(format!("this {} has no name", element.tag.noun()))
                .at(element.span, "declared here")
                .help(format!("add a `<{}>`", grammar.properties[0])),
        );
    }
}

fn needs_name(tag: &Tag) -> bool {
    Grammar::of(tag).is_some_and(|grammar| matches!(grammar.properties.first(), Some(Tag::Name | Tag::Label)))
}

/// What an editor's template leaves in a table that nobody filled in.
fn is_blank_row(element: &Element) -> bool {
    element.text.is_empty() && element.children.iter().all(Element::is_empty) && needs_name(&element.tag)
}

/// Some tools drop the root's `HLA`, and hand-written files leave the root out.
fn plant_root(table: &mut Element, tag: Tag, root_name: &str) {
    let is_root = |name: &str| name.eq_ignore_ascii_case(root_name) || name.eq_ignore_ascii_case(&root_name[3..]);
    let (mut roots, orphans): (Vec<_>, Vec<_>) =
        std::mem::take(&mut table.children).into_iter().partition(|class| is_root(class.name()));
    for name in roots.iter_mut().flat_map(|root| &mut root.children).filter(|child| child.tag == Tag::Name) {
        root_name.clone_into(&mut name.text);
    }
    if !orphans.is_empty() {
        let mut root = Element::new(tag, "", table.span);
        root.children.push(Element::new(Tag::Name, root_name, table.span));
        root.children.extend(orphans);
        roots.push(root);
    }
    table.children = roots;
}
