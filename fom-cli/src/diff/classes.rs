//! Classes and interactions as entries.

use fom_model::model::{Class, Decl, Interaction, Mode, Parameter, Property, Transportation};
use fom_model::vocabulary::Order;

use super::entry::{Entry, Impact, Outline, SAFE, SOURCE, Sequence, WIRE};
use crate::{signature, wording};

pub fn entries(outline: Outline<'_>) -> Vec<Entry> {
    let classes = outline.model.selected_classes().map(|(_, found)| class(outline, found));
    classes.chain(outline.model.selected_interactions().map(|(_, found)| interaction(outline, found))).collect()
}

fn class(outline: Outline<'_>, class: &Class) -> Entry {
    let mapped = |noun, decl: &Decl, signature: String| {
        Entry { when_removed: SOURCE, ..Entry::new(noun, &decl.name, decl.span) }.fact("signature", &signature, SOURCE)
    };
    let attributes = class.properties.iter().map(|property| attribute(outline, property));
    let directed = class.directed_interactions.iter().map(|to| Entry::new("directed interaction", to, class.decl.span));
    let events = class.events.iter().map(|e| mapped("event", &e.decl, signature::event(outline.model, e)));
    let methods = class.methods.iter().map(|m| mapped("method", &m.decl, signature::method(outline.model, m)));
    let arguments = class.properties.iter().filter(|property| property.mode == Mode::StaticReadWrite);
    let names = arguments.map(|property| property.decl.name.clone()).collect();
    Entry {
        members: attributes.chain(directed).chain(events).chain(methods).collect(),
        sequence: Some(Sequence { label: "order of the constructor's arguments", names, impact: Impact::Source }),
        ..outline.item("class", &class.path, &class.decl, class.package).fact("sharing", &class.sharing, SAFE)
    }
}

fn attribute(outline: Outline<'_>, property: &Property) -> Entry {
    let Property { decl, datatype, optional, default, .. } = property.clone();
    let entry = value(outline, "attribute", &Parameter { decl, datatype, optional, default })
        .fact("mode", &property.mode, SOURCE)
        .fact("update type", &property.update_type, SAFE)
        .fact("update condition", &property.update_condition, SAFE)
        .fact("ownership", &property.ownership, SAFE)
        .fact("sharing", &property.sharing, SAFE);
    Entry {
        when_added: if property.mode == Mode::StaticReadWrite { SOURCE } else { SAFE },
        ..delivered(entry, &property.transportation, property.order, &property.dimensions)
    }
}

fn interaction(outline: Outline<'_>, interaction: &Interaction) -> Entry {
    let Interaction { decl, path, package, sharing, transportation, order, dimensions, parameters, .. } = interaction;
    let entry = outline.item("interaction", path, decl, *package).fact("sharing", sharing, SAFE);
    // A struct literal names every field.
    let parameter = |parameter| Entry { when_added: SOURCE, ..value(outline, "parameter", parameter) };
    Entry {
        members: parameters.iter().map(parameter).collect(),
        ..delivered(entry, transportation, *order, dimensions)
    }
}

fn value(outline: Outline<'_>, noun: &'static str, member: &Parameter) -> Entry {
    let default = wording::literal(outline.model, member.datatype, member.default);
    let entry = outline.typed_member(noun, &member.decl, member.datatype);
    entry.fact("optional", &member.optional, SOURCE).fact("default", &default, SAFE)
}

fn delivered(entry: Entry, transportation: &Transportation, order: Order, dimensions: &[String]) -> Entry {
    let mut dimensions = dimensions.to_vec();
    dimensions.sort();
    let entry = entry.fact("transportation", &transportation.name, WIRE).fact("order", &order, WIRE);
    entry.fact("dimensions", &dimensions.join(", "), WIRE)
}
