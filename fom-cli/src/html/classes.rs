//! Classes and interactions, as the reference shows them.

use std::borrow::Cow;
use std::fmt::Display;

use fom_model::model::{
    Affixes, Class, ClassId, Decl, Event, InteractionId, ItemId, Method, Mode, Property, Transport,
};

use super::describe::{Describer, facts};
use super::reference::{Fact, Item, ItemKind, Mapping, Member, Role, Value};
use crate::{signature, wording};

pub fn class<'a>(describer: &Describer<'a>, id: ClassId) -> Item<'a> {
    let model = describer.model;
    let class = &model.classes[id];
    let item = describer.item(ItemKind::Class, class.package, &class.path, &class.decl);
    let beside = |affixes| format!("{}::{}", model.packages[class.package].name, class.decl.rust.with(affixes));
    let properties = class.properties.iter().map(|each| property(describer, each));
    let methods = class.methods.iter().map(|each| method(describer, each));
    let events = class.events.iter().map(|each| event(describer, each));
    Item {
        parent: class.parent.and_then(|parent| describer.link(ItemId::Class(parent))),
        names: facts([
            ("Mappings path", item.path.clone()),
            ("Settings key", model.settings_key(id).into()),
            ("Rust path", item.decl.rust.clone().into()),
            ("RTI name", model.class_path(id).into()),
        ]),
        facts: facts([
            ("sharing", stated(&class.sharing)),
            ("dimensions", class.dimensions.join(", ").into()),
            ("directed interactions", class.directed_interactions.join(", ").into()),
            ("owner implements", if class.needs_impl() { beside(Class::IMPL).into() } else { "".into() }),
        ]),
        base: Some(beside(Class::BASE)),
        members: properties.chain(methods).chain(events).collect(),
        ..item
    }
}

pub fn interaction<'a>(describer: &Describer<'a>, id: InteractionId) -> Item<'a> {
    let interaction = &describer.model.interactions[id];
    let item = describer.item(ItemKind::Interaction, interaction.package, &interaction.path, &interaction.decl);
    let parameters = interaction.parameters.iter().map(|parameter| {
        let value = describer.value(&parameter.decl, parameter.datatype, parameter.optional, parameter.default);
        describer.member(&parameter.decl, Role::Parameter(value))
    });
    Item {
        parent: interaction.parent.and_then(|parent| describer.link(ItemId::Interaction(parent))),
        names: facts([
            ("Mappings path", item.path.clone()),
            ("Rust path", item.decl.rust.clone().into()),
            ("RTI name", describer.model.interaction_path(id).into()),
        ]),
        facts: facts([
            ("sharing", stated(&interaction.sharing)),
            ("transportation", interaction.transportation.name.as_str().into()),
            ("order", stated(&interaction.order)),
            ("dimensions", interaction.dimensions.join(", ").into()),
        ]),
        members: parameters.collect(),
        ..item
    }
}

fn property<'a>(describer: &Describer<'a>, property: &'a Property) -> Member<'a> {
    let Property { decl, mode, transportation, .. } = property;
    let delivery = [
        ("transport", format!("{} ({})", transport(transportation.to_many()), transportation.name).into()),
        ("order", stated(&property.order)),
        ("update", stated(&property.update_type)),
        ("condition", property.update_condition.as_str().into()),
        ("sharing", stated(&property.sharing)),
        ("ownership", stated(&property.ownership)),
        ("dimensions", property.dimensions.join(", ").into()),
    ];
    let checked = if property.checked { ", checked" } else { "" };
    let facts = facts(
        [("mode", format!("{mode}{checked}").into())]
            .into_iter()
            .chain(delivery.into_iter().filter(|_| !property.local)),
    );
    let is_argument = *mode == Mode::StaticReadWrite;
    let accessors = [
        (mode.is_dynamic(), "listen", Property::ON_CHANGED),
        (*mode == Mode::DynamicReadWrite, "anyone writes", Property::SET),
        (!is_argument, "owner writes", Property::SET_NEXT),
        (mode.is_dynamic(), "owner reads ahead", Property::NEXT),
        (property.checked, "owner checks in", Property::CHECK),
    ];
    let accessors = accessors.into_iter().filter(|(exists, ..)| *exists);
    let accessors = accessors.map(|(_, purpose, affixes)| accessor(decl, purpose, affixes));
    let mut value = Value { facts, ..describer.value(decl, property.datatype, property.optional, property.default) };
    if let Some(followed) = property.follows {
        value.rust_default = Some(wording::followed(describer.model, followed));
    }
    describer.member(decl, Role::Property { value, is_argument, accessors: accessors.collect() })
}

fn method<'a>(describer: &Describer<'a>, method: &'a Method) -> Member<'a> {
    let model = describer.model;
    let transportation = &model.interactions[method.interaction].transportation;
    let mapping = Mapping {
        signature: signature::method(model, method),
        interaction: describer.link(ItemId::Interaction(method.interaction)),
        returns: model.returned(method.returns).and_then(|item| describer.link(item)),
        facts: facts([
            ("transport", if method.local { "local" } else { transport(transportation.to_one()) }.into()),
            ("answer", if method.deferred { "deferred" } else { "" }.into()),
        ]),
        accessors: vec![accessor(&method.decl, "owner answers in", Method::IMPL)],
    };
    describer.member(&method.decl, Role::Method(mapping))
}

fn event<'a>(describer: &Describer<'a>, event: &'a Event) -> Member<'a> {
    let transportation = &describer.model.interactions[event.interaction].transportation;
    let mapping = Mapping {
        signature: signature::event(describer.model, event),
        interaction: describer.link(ItemId::Interaction(event.interaction)),
        returns: None,
        facts: facts([("transport", transport(transportation.to_many()).into())]),
        accessors: vec![accessor(&event.decl, "listen", Event::ON), accessor(&event.decl, "owner emits", Event::EMIT)],
    };
    describer.member(&event.decl, Role::Event(mapping))
}

/// A method that belongs to a member, with what it is for.
fn accessor(member: &Decl, purpose: &'static str, affixes: Affixes) -> Fact<'static> {
    Fact(purpose, member.rust.with(affixes).into())
}

fn transport(transport: Transport) -> &'static str {
    match transport {
        Transport::Confirmed => "confirmed",
        Transport::Multicast => "multicast",
        Transport::Unicast => "unicast",
    }
}

/// Nothing, if the FOM does not say.
fn stated<K: Default + Display + PartialEq>(keyword: &K) -> Cow<'static, str> {
    if *keyword == K::default() { "".into() } else { keyword.to_string().into() }
}
