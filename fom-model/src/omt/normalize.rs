//! Brings every edition into one shape, and refuses what would be read as a smaller model.

use super::element::Element;
use super::grammar::{DATATYPE_TABLES, Grammar, INTERACTION_ROOT, OBJECT_ROOT};
use super::tag::Tag;
use crate::diagnostic::{Diagnostic, nearest, quoted_list};
use crate::xml::Attribute;

const SHAPING_TABLES: [Tag; 5] = [Tag::Objects, Tag::Interactions, Tag::DataTypes, Tag::Transportations, Tag::Notes];

pub(super) fn normalize(root: &mut Element, diagnostics: &mut Vec<Diagnostic>) {
    identification_from_attributes(root);
    visit(root, diagnostics);
    for table in &mut root.children {
        match table.tag {
            Tag::Objects => plant_root(table, Tag::ObjectClass, OBJECT_ROOT),
            Tag::Interactions => plant_root(table, Tag::InteractionClass, INTERACTION_ROOT),
            Tag::Switches => switches_from_attributes(table),
            Tag::Tags => {
                let grammar = Grammar { properties: &[Tag::DataType, Tag::Semantics], members: &[] };
                for row in &mut table.children {
                    properties_from_attributes(row, grammar, diagnostics);
                }
            }
            _ => {}
        }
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
    diagnostics.extend(contradiction(element, grammar));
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

fn rename_note_references(attribute: &mut Attribute) {
    if matches!(attribute.name.as_str(), "noteReferences" | "nameNotes") {
        "notes".clone_into(&mut attribute.name);
    }
}

/// IEEE 1516.2-2000 writes each property as an XML attribute, and its notes as `<property>Notes`.
fn properties_from_attributes(element: &mut Element, grammar: Grammar, diagnostics: &mut Vec<Diagnostic>) {
    let mut kept = Vec::new();
    for mut attribute in std::mem::take(&mut element.attributes) {
        rename_note_references(&mut attribute);
        let tag = match (&element.tag, attribute.name.as_str()) {
            (Tag::Note, "name") => Tag::Label,
            (Tag::Transportation, "description") => Tag::Semantics,
            (_, name) => {
                let in_any_case = grammar.properties.iter().find(|tag| tag.as_str().eq_ignore_ascii_case(name));
                in_any_case.cloned().unwrap_or_else(|| Tag::new(name))
            }
        };
        if grammar.properties.contains(&tag) {
            element.children.push(property(tag, attribute));
        } else {
            kept.push(attribute);
        }
    }
    for mut attribute in kept {
        if let Some(noted) = attribute.name.strip_suffix("Notes").map(Tag::new) {
            "notes".clone_into(&mut attribute.name);
            if let Some(property) = element.children.iter_mut().find(|child| child.tag == noted) {
                property.attributes.push(attribute);
            }
        } else if let Some(near) = misspelt(&attribute.name, grammar.properties.iter()) {
            diagnostics.push(
                Diagnostic::error(format!("`<{}>` has no property `{}`", element.tag, attribute.name))
                    .at(attribute.name_span, "unknown")
                    .help(format!("did you mean `{near}`?")),
            );
        } else {
            element.attributes.push(attribute);
        }
    }
}

fn property(tag: Tag, attribute: Attribute) -> Element {
    let mut property = Element::new(tag, attribute.value, attribute.span);
    if property.tag == Tag::Dimensions {
        let names = if property.is_na() { "" } else { &property.text }.split([' ', ',']);
        let names = names.filter(|name| !name.is_empty());
        property.children = names.map(|name| Element::new(Tag::Dimension, name, property.span)).collect();
        property.text.clear();
    }
    property
}

/// Text around child elements would lose them, as in `<semantics>a <b>bold</b> claim</semantics>`.
fn markup_in_value(property: &Element) -> Option<Diagnostic> {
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
fn stray(child: &Element, parent: &Tag, grammar: Grammar) -> Option<Diagnostic> {
    let allowed = || grammar.properties.iter().chain(grammar.members);
    let message = format!("`<{}>` does not belong in `<{parent}>`", child.tag);
    let help = format!("expected one of {}", quoted_list(allowed()));
    let is_table = *parent == Tag::ObjectModel;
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

/// Whether it is, or contains, a class, an interaction, a datatype or a member of one.
fn holds_model(element: &Element) -> bool {
    let is_member =
        matches!(element.tag, Tag::Attribute | Tag::Parameter | Tag::Field | Tag::Enumerator | Tag::Alternative);
    let is_item = matches!(element.tag, Tag::ObjectClass | Tag::InteractionClass)
        || DATATYPE_TABLES.iter().any(|(_, row)| *row == element.tag);
    is_member || is_item || element.children.iter().any(holds_model)
}

/// `notes` is one letter from too many property names to count as a slip.
fn misspelt<'a>(name: &str, allowed: impl Iterator<Item = &'a Tag>) -> Option<&'a str> {
    (name != "notes").then(|| nearest(name, allowed.map(Tag::as_str))).flatten()
}

fn contradiction(element: &Element, grammar: Grammar) -> Option<Diagnostic> {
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

/// In 2000 the identification table is the root's XML attributes.
fn identification_from_attributes(root: &mut Element) {
    let attributes = std::mem::take(&mut root.attributes);
    let mut table = Element::new(Tag::ModelIdentification, "", root.span);
    for Attribute { name, value, span, .. } in attributes {
        let name = match name.as_str() {
            "date" => "modificationDate",
            "appDomain" => "applicationDomain",
            same @ ("name" | "type" | "version" | "purpose" | "other") => same,
            _ => continue,
        };
        table.children.push(Element::new(Tag::new(name), value, span));
    }
    if !table.is_empty() && root.get(&Tag::ModelIdentification).is_none() {
        root.children.insert(0, table);
    }
}

/// In 2000 a switch is `autoProvide="Enabled"`; later it is `<autoProvide isEnabled="true"/>`.
fn switches_from_attributes(table: &mut Element) {
    let is_switch = |attribute: &mut Attribute| matches!(attribute.value.as_str(), "Enabled" | "Disabled");
    for attribute in table.attributes.extract_if(.., is_switch) {
        let mut switch = Element::new(Tag::new(&attribute.name), "", attribute.name_span);
        let value = (attribute.value == "Enabled").to_string();
        switch.attributes.push(Attribute { name: "isEnabled".to_owned(), value, ..attribute });
        table.children.push(switch);
    }
}
