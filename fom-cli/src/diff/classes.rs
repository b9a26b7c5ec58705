//! Classes and interactions as entries.

use std::collections::HashSet;

use fom_model::Span;
use fom_model::merge::{Fom, Item};
use fom_model::model::{Class, Decl, Interaction, Mode, Property, Transportation, TypeId};
use fom_model::omt::{Tag, is_mom, is_reserved};
use fom_model::vocabulary::{Order, truth};

use super::entry::{Effect, Entry, Identity, Impact, Outline, SAFE, SOURCE, Sequence, WIRE};
use crate::{signature, wording};

pub fn entries(outline: Outline<'_>, fom: &Fom<'_>) -> Vec<Entry> {
    let required = required_attributes(fom);
    let classes = outline.model.selected_classes().map(|(_, found)| class(outline, found, &required));
    let interactions = outline.model.selected_interactions().map(|(_, found)| interaction(outline, found));
    classes
        .chain(interactions)
        .map(|entry| if is_managed(&entry.name) { managed(outline, entry) } else { entry })
        .collect()
}

/// Where the attributes with `valueRequired` are named.
fn required_attributes(fom: &Fom<'_>) -> HashSet<Span> {
    let (mut required, mut pending) = (HashSet::new(), Vec::from_iter(&fom.object_root));
    while let Some(class) = pending.pop() {
        let is_required = |member: &&Item<'_>| truth(member.text_of(&Tag::ValueRequired)) == Some(true);
        required.extend(class.members.iter().filter(is_required).map(Item::span));
        pending.extend(&class.subclasses);
    }
    required
}

fn is_managed(path: &str) -> bool {
    path.split('.').next().is_some_and(is_mom)
}

/// An RTI has the standard's part of the MOM whether or not a module repeats it.
fn managed(outline: Outline<'_>, mut entry: Entry) -> Entry {
    if !entry.name.split('.').all(is_reserved) {
        return entry;
    }
    let when_removed = if outline.generates_mom { SOURCE } else { Effect::Unreported };
    for member in entry.members.iter_mut().filter(|member| is_reserved(&member.name)) {
        (member.when_added, member.when_removed) = (Effect::Unreported, when_removed);
    }
    Entry { identity: Identity::Standard, when_added: Effect::Unreported, when_removed, ..entry }
}

fn class(outline: Outline<'_>, class: &Class, required: &HashSet<Span>) -> Entry {
    let mapped = |noun, decl: &Decl, signature: String| {
        Entry { when_removed: SOURCE, ..Entry::new(noun, &decl.name, decl.span) }.fact("signature", &signature, SOURCE)
    };
    let attributes = class.properties.iter().map(|property| {
        attribute(outline, property).fact("value required", &required.contains(&property.decl.span), SAFE)
    });
    let directed = class.directed_interactions.iter().map(|to| Entry::new("directed interaction", to, class.decl.span));
    let events = class.events.iter().map(|e| mapped("event", &e.decl, signature::event(outline.model, e)));
    let methods = class.methods.iter().map(|m| mapped("method", &m.decl, signature::method(outline.model, m)));
    let arguments = class.properties.iter().filter(|property| property.mode == Mode::StaticReadWrite);
    let names = arguments.map(|property| property.decl.name.clone()).collect();
    let entry = Entry {
        members: attributes.chain(directed).chain(events).chain(methods).collect(),
        sequence: Some(Sequence { label: "order of the constructor's arguments", names, impact: Impact::Source }),
        ..outline.item("class", &class.path, &class.decl, class.package)
    };
    // The MIM decides the properties of a root.
    if class.parent.is_none() { entry } else { entry.fact("sharing", &class.sharing, SAFE) }
}

fn attribute(outline: Outline<'_>, property: &Property) -> Entry {
    let model = outline.model;
    let default = match property.follows {
        Some(followed) => model.property(followed).decl.name.clone(),
        None => wording::literal(model, property.datatype, property.default),
    };
    let entry = value(outline, "attribute", &property.decl, property.datatype, property.optional)
        .fact("default", &default, SAFE)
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
    let parameters = parameters.iter().map(|parameter| {
        let default = wording::literal(outline.model, parameter.datatype, parameter.default);
        let entry = value(outline, "parameter", &parameter.decl, parameter.datatype, parameter.optional);
        // A struct literal names every field.
        Entry { when_added: SOURCE, ..entry.fact("default", &default, SAFE) }
    });
    let entry = Entry { members: parameters.collect(), ..outline.item("interaction", path, decl, *package) };
    if interaction.parent.is_none() {
        return entry;
    }
    let is_standard = is_managed(path) && is_reserved(&decl.name);
    let order = if is_standard && *order == Order::Unstated { Order::Receive } else { *order };
    delivered(entry.fact("sharing", sharing, SAFE), transportation, order, dimensions)
}

fn value(outline: Outline<'_>, noun: &'static str, decl: &Decl, datatype: TypeId, optional: bool) -> Entry {
    outline.using(Entry::member(noun, decl), "datatype", datatype).fact("optional", &optional, SOURCE)
}

fn delivered(entry: Entry, transportation: &Transportation, order: Order, dimensions: &[String]) -> Entry {
    let mut dimensions = dimensions.to_vec();
    dimensions.sort();
    // That is what RTIs take for it.
    let order = if order == Order::Unstated { Order::TimeStamp } else { order };
    let entry = entry.fact("transportation", &transportation.name, WIRE).fact("order", &order, WIRE);
    entry.fact("dimensions", &dimensions.join(", "), WIRE)
}
