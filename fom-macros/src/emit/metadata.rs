//! The constants of `fom::meta`.

use std::collections::HashMap;
use std::fmt::Debug;
use std::hash::Hash;

use fom_model::model::{ClassId, InteractionId, Mode, Payload, Property, Transportation, TypeId};
use fom_model::vocabulary::{Order, Ownership, Sharing, UpdateType};
use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::context::Context;
use super::tokens::word;

/// Writes metadata. What many members have in common becomes constants that they share.
pub struct Metadata<'a> {
    cx: &'a Context<'a>,
    deliveries: HashMap<Delivery<'a>, Ident>,
    updates: HashMap<Updates<'a>, Ident>,
    constants: Vec<TokenStream>,
}

type Delivery<'a> = (Sharing, &'a Transportation, Order, &'a [String]);
type Updates<'a> = (bool, Mode, UpdateType, &'a str, Ownership, Ident);

/// The name of the constant for `key`. The first use of a key calls `define` with its new name.
fn shared<K: Eq + Hash>(names: &mut HashMap<K, Ident>, prefix: &str, key: K, define: impl FnOnce(&K, &Ident)) -> Ident {
    let number = names.len();
    let new_name = |key: &K| {
        let name = format_ident!("{prefix}_{number}");
        define(key, &name);
        name
    };
    names.entry(key).or_insert_with_key(new_name).clone()
}

/// The variant of the same name in the run-time crate's enum.
fn variant(value: impl Debug) -> Ident {
    word(&format!("{value:?}"))
}

fn optional(value: Option<impl quote::ToTokens>) -> TokenStream {
    value.map_or_else(|| quote!(None), |value| quote!(Some(#value)))
}

impl<'a> Metadata<'a> {
    pub fn new(cx: &'a Context<'a>) -> Self {
        Self { cx, deliveries: HashMap::new(), updates: HashMap::new(), constants: Vec::new() }
    }

    pub fn class(&mut self, id: ClassId) -> TokenStream {
        let (cx, class) = (self.cx, &self.cx.model.classes[id]);
        let (name, path, sharing) = (&class.decl.name, cx.model.class_path(id), variant(class.sharing));
        let (dimensions, directed) = (&class.dimensions, &class.directed_interactions);
        let properties: Vec<_> = class.properties.iter().map(|property| self.property(property)).collect();
        let transportation = |interaction: InteractionId| &cx.model.interactions[interaction].transportation;
        let methods = class.methods.iter().map(|method| {
            let (shared, local) = (self.mapped(method.interaction, &method.payload), method.local);
            let transport = variant(transportation(method.interaction).to_one());
            let returns = optional(cx.model.returned(method.returns).map(|item| &cx.model.decl(item).name));
            quote!(Method { #shared, returns: #returns, local: #local, transport: Transport::#transport })
        });
        let events = class.events.iter().map(|event| {
            let shared = self.mapped(event.interaction, &event.payload);
            let transport = variant(transportation(event.interaction).to_many());
            quote!(Event { #shared, transport: Transport::#transport })
        });
        let is_plain =
            dimensions.is_empty() && directed.is_empty() && class.methods.is_empty() && class.events.is_empty();
        let extras = if is_plain {
            quote!(NO_EXTRAS)
        } else {
            quote! {
                &Extras {
                    dimensions: &[#(#dimensions),*],
                    directed_interactions: &[#(#directed),*],
                    methods: &[#(#methods),*],
                    events: &[#(#events),*],
                }
            }
        };
        let (declare, base) = (word(if class.parent.is_some() { "child_class" } else { "root_class" }), cx.base(id));
        quote!(#declare(#base, #name, #path, Sharing::#sharing, &[#(#properties),*], #extras))
    }

    fn property(&mut self, property: &'a Property) -> TokenStream {
        let (cx, updates) = (self.cx, self.updates(property));
        let codec = cx.member_codec(property.datatype, property.optional);
        let member = self.member(&property.decl.name, property.datatype);
        let stated = property.default.map(|literal| cx.literal(property.datatype, literal));
        let slot = stated.map_or_else(|| quote!(default_slot::<#codec>), |initial| quote!(|| slot::<#codec>(#initial)));
        quote!((#member, hla::#updates, #slot))
    }

    pub fn interaction(&mut self, id: InteractionId) -> TokenStream {
        let (cx, interaction) = (self.cx, &self.cx.model.interactions[id]);
        let (name, path) = (&interaction.decl.name, cx.model.interaction_path(id));
        let parent = interaction.parent.map(|parent| cx.interaction(parent));
        let declare = parent.map_or_else(|| quote!(root_interaction), |parent| quote!(child_interaction::<#parent>));
        let delivery = self.delivery((
            interaction.sharing,
            &interaction.transportation,
            interaction.order,
            &interaction.dimensions,
        ));
        let codecs = interaction.parameters.iter().map(|p| cx.member_codec(p.datatype, p.optional));
        let members = interaction.parameters.iter().map(|p| self.member(&p.decl.name, p.datatype));
        quote!(#declare(#name, #path, hla::#delivery, &[#((#members, erased::<#codecs>)),*]))
    }

    /// The start of a property's or a parameter's row.
    fn member(&self, name: &str, datatype: TypeId) -> TokenStream {
        let model = self.cx.model;
        let type_name = &model.types[datatype].decl.name;
        let typed = model.unit_text(datatype).map_or_else(|| type_name.clone(), |unit| format!("{type_name}\0{unit}"));
        quote!(#name, #typed)
    }

    /// The fields that a method and an event share.
    fn mapped(&self, interaction: InteractionId, payload: &Payload) -> TokenStream {
        let arguments =
            self.cx.model.handed_over(interaction, payload).into_iter().map(|parameter| &parameter.decl.name);
        let ty = self.cx.interaction(interaction);
        quote!(interaction: <#ty as Parameters<Lazy>>::INTERACTION, arguments: &[#(#arguments),*])
    }

    fn updates(&mut self, property: &'a Property) -> Ident {
        let delivery =
            self.delivery((property.sharing, &property.transportation, property.order, &property.dimensions));
        let &Property { optional, mode, update_type, ref update_condition, ownership, .. } = property;
        let key = (optional, mode, update_type, update_condition.as_str(), ownership, delivery);
        shared(
            &mut self.updates,
            "UPDATES",
            key,
            |(optional, mode, update_type, condition, ownership, delivery), name| {
                let (mode, update_type, ownership) = (variant(mode), variant(update_type), variant(ownership));
                self.constants.push(quote! {
                    pub(super) const #name: &__rt::Updates = &__rt::Updates {
                        optional: #optional,
                        mode: __rt::meta::Mode::#mode,
                        update_type: __rt::meta::UpdateType::#update_type,
                        condition: #condition,
                        ownership: __rt::meta::Ownership::#ownership,
                        delivery: #delivery,
                    };
                });
            },
        )
    }

    fn delivery(&mut self, delivery: Delivery<'a>) -> Ident {
        shared(&mut self.deliveries, "DELIVERY", delivery, |&(sharing, transportation, order, dimensions), name| {
            let (sharing, transport, order) = (variant(sharing), variant(transportation.to_many()), variant(order));
            let transportation = &transportation.name;
            self.constants.push(quote! {
                pub(super) const #name: &__rt::meta::Delivery = &__rt::meta::Delivery {
                    sharing: __rt::meta::Sharing::#sharing,
                    transportation: #transportation,
                    transport: __rt::meta::Transport::#transport,
                    order: __rt::meta::Order::#order,
                    dimensions: &[#(#dimensions),*],
                };
            });
        })
    }

    /// The shared constants, for the `hla` module.
    pub fn finish(self) -> TokenStream {
        let constants = self.constants;
        quote!(#(#constants)*)
    }
}
