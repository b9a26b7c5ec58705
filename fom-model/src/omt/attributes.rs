//! What IEEE 1516.2-2000 writes as XML attributes, as the elements of later editions.

use super::element::Element;
use super::grammar::Grammar;
use super::slips::{is_property, misspelt};
use super::tag::Tag;
use crate::diagnostic::{Diagnostic, quoted_list};
use crate::xml::Attribute;

pub(super) fn rename_note_references(attribute: &mut Attribute) {
    if matches!(attribute.name.as_str(), "noteReferences" | "nameNotes") {
        "notes".clone_into(&mut attribute.name);
    }
}

/// IEEE 1516.2-2000 writes each property as an XML attribute, and its notes as `<property>Notes`.
pub(super) fn properties_from_attributes(element: &mut Element, grammar: Grammar, diagnostics: &mut Vec<Diagnostic>) {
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
        } else if is_property(&Tag::new(&attribute.name)) && !grammar.properties.is_empty() {
            diagnostics.push(
                Diagnostic::warning(format!("`{}` does not belong in `<{}>`", attribute.name, element.tag))
                    .at(attribute.name_span, "ignored")
                    .help(format!("expected one of {}", quoted_list(grammar.properties))),
            );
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
    if attribute.is_wrapped && matches!(property.tag, Tag::Name | Tag::Label) {
        // XML has made a space of the line break, which is an error in a name.
        property.text = property.text.replacen(' ', "\n", 1);
    }
    if property.tag == Tag::Dimensions {
        let names = if property.is_na() { "" } else { &property.text }.split([' ', ',']);
        let names = names.filter(|name| !name.is_empty());
        property.children = names.map(|name| Element::new(Tag::Dimension, name, property.span)).collect();
        property.text.clear();
    }
    property
}

/// In 2000 the identification table is the root's XML attributes.
pub(super) fn identification_from_attributes(root: &mut Element) {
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
pub(super) fn switches_from_attributes(table: &mut Element) {
    let is_switch = |attribute: &mut Attribute| matches!(attribute.value.as_str(), "Enabled" | "Disabled");
    for attribute in table.attributes.extract_if(.., is_switch) {
        let mut switch = Element::new(Tag::new(&attribute.name), "", attribute.name_span);
        let value = (attribute.value == "Enabled").to_string();
        switch.attributes.push(Attribute { name: "isEnabled".to_owned(), value, ..attribute });
        table.children.push(switch);
    }
}
