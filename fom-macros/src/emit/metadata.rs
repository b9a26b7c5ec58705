//! The declarations from which the run-time crate makes the constants of `fom::meta`.

use fom_model::model::{ClassId, Decl, Event, InteractionId, Method, Payload, Property, TypeId};
use proc_macro2::TokenStream;
use quote::quote;

use super::context::Context;
use super::deliveries::Deliveries;
use super::keywords::Keyword;
use super::tokens::{joined, word};

/// A `ClassDeclaration`.
pub fn class(cx: &Context<'_>, id: ClassId, deliveries: &mut Deliveries) -> TokenStream {
    let class = &cx.model.classes[id];
    let (name, path, sharing) = (&class.decl.name, cx.model.class_path(id), class.sharing.variant());
    let texts = |texts: &[String]| texts.iter().map(|text| quote!(#text,)).collect();
    let lists: [(_, Vec<_>); 5] = [
        ("attributes", class.attributes().map(|property| attribute(cx, property, deliveries)).collect()),
        ("methods", class.methods.iter().map(|mapped| method(cx, mapped)).collect()),
        ("events", class.events.iter().map(|mapped| event(cx, mapped)).collect()),
        ("dimensions", texts(&class.dimensions)),
        ("directed_interactions", texts(&class.directed_interactions)),
    ];
    let lists = lists.into_iter().filter(|(_, items)| !items.is_empty()).map(|(field, items)| {
        let (field, items) = (word(field), joined(items));
        quote!(#field: &[#items],)
    });
    let lists = joined(lists);
    quote!(ClassDeclaration { name: #name, path: #path, sharing: #sharing, #lists ..ClassDeclaration::EMPTY })
}

/// An `InteractionDeclaration`.
pub fn interaction(cx: &Context<'_>, id: InteractionId, deliveries: &mut Deliveries) -> TokenStream {
    let interaction = &cx.model.interactions[id];
    let (name, rust_name) = (&interaction.decl.name, interaction.decl.rust.bare());
    let path = cx.model.interaction_path(id);
    let delivery =
        deliveries.name(interaction.sharing, &interaction.transportation, interaction.order, &interaction.dimensions);
    let parameters = joined(interaction.parameters.iter().map(|parameter| {
        let member = member(cx, &parameter.decl, parameter.datatype, parameter.optional);
        quote!(Parameter { #member },)
    }));
    quote! {
        InteractionDeclaration {
            name: #name,
            rust_name: #rust_name,
            path: #path,
            delivery: #delivery,
            parameters: &[#parameters],
        }
    }
}

fn attribute(cx: &Context<'_>, property: &Property, deliveries: &mut Deliveries) -> TokenStream {
    let &Property { ref decl, datatype, optional, ref update_condition, .. } = property;
    let (member, codec) = (member(cx, decl, datatype, optional), cx.member_codec(datatype, optional));
    let follows = optional_text(property.follows.map(|followed| &*cx.model.property(followed).decl.name));
    let (mode, update_type) = (property.mode.variant(), property.update_type.variant());
    let ownership = property.ownership.variant();
    let delivery = deliveries.name(property.sharing, &property.transportation, property.order, &property.dimensions);
    let stated = property.default.map(|default| cx.literal(datatype, default));
    let stated = stated.map(|default| quote!(|property| slot_starting_as::<#codec>(property, #default)));
    let new_slot = stated.unwrap_or_else(|| quote!(slot::<#codec>));
    quote! {
        Attribute {
            property: Property {
                #member,
                follows: #follows,
                mode: #mode,
                update_type: #update_type,
                update_condition: #update_condition,
                ownership: #ownership,
                delivery: #delivery,
            },
            new_slot: #new_slot,
        },
    }
}

/// The fields that a `Property` and a `Parameter` share.
fn member(cx: &Context<'_>, decl: &Decl, datatype: TypeId, optional: bool) -> TokenStream {
    let (name, rust_name, type_name) = (&decl.name, decl.rust.bare(), &cx.model.types[datatype].decl.name);
    let unit = optional_text(cx.model.unit_text(datatype));
    quote!(name: #name, rust_name: #rust_name, data_type: #type_name, unit: #unit, optional: #optional)
}

fn method(cx: &Context<'_>, method: &Method) -> TokenStream {
    let (mapped, local) = (mapped(cx, method.interaction, &method.payload), method.local);
    let returns = optional_text(cx.model.returned(method.returns).map(|item| &*cx.model.decl(item).name));
    let transport = cx.model.interactions[method.interaction].transportation.to_one().variant();
    quote!(Method { #mapped, returns: #returns, local: #local, transport: #transport },)
}

fn event(cx: &Context<'_>, event: &Event) -> TokenStream {
    let mapped = mapped(cx, event.interaction, &event.payload);
    let transport = cx.model.interactions[event.interaction].transportation.to_many().variant();
    quote!(Event { #mapped, transport: #transport },)
}

/// The fields that a `Method` and an `Event` share.
fn mapped(cx: &Context<'_>, interaction: InteractionId, payload: &Payload) -> TokenStream {
    let arguments = cx.model.handed_over(interaction, payload).into_iter().map(|parameter| &parameter.decl.name);
    let ty = cx.interaction(interaction);
    quote!(interaction: interaction::<#ty>(), arguments: &[#(#arguments),*])
}

/// An `Option<&'static str>`.
pub fn optional_text(text: Option<&str>) -> TokenStream {
    text.map_or_else(|| quote!(None), |text| quote!(Some(#text)))
}
