//! The constants of `fom::meta`.

use std::fmt::Debug;

use fom_model::model::{ClassId, InteractionId, Payload, Property, Transportation, TypeId};
use fom_model::vocabulary::{Order, Sharing};
use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::context::{Context, integer, word};
use super::members::inherited;

/// Writes metadata. The few distinct deliveries of a FOM become constants that all members share.
pub struct Metadata<'a> {
    cx: &'a Context<'a>,
    deliveries: Vec<Delivery<'a>>,
}

type Delivery<'a> = (Sharing, &'a Transportation, Order, &'a [String]);

/// The variant of the same name in the run-time crate's enum.
fn variant(value: impl Debug) -> Ident {
    word(&format!("{value:?}"))
}

fn optional(value: Option<impl quote::ToTokens>) -> TokenStream {
    value.map_or_else(|| quote!(None), |value| quote!(Some(#value)))
}

impl<'a> Metadata<'a> {
    pub fn new(cx: &'a Context<'a>) -> Self {
        Self { cx, deliveries: Vec::new() }
    }

    pub fn class(&mut self, id: ClassId) -> TokenStream {
        let (cx, class) = (self.cx, &self.cx.model.classes[id]);
        let (name, path, sharing) = (&class.decl.name, cx.model.class_path(id), variant(class.sharing));
        let (dimensions, directed) = (&class.dimensions, &class.directed_interactions);
        let parent = optional(class.parent.map(|parent| cx.base(parent)).map(|base| quote!(<#base as Base>::META)));
        let inherited = integer(inherited(cx, id, |class| &class.properties));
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
        quote! {
            &Class {
                name: #name,
                path: #path,
                parent: #parent,
                sharing: Sharing::#sharing,
                dimensions: &[#(#dimensions),*],
                directed_interactions: &[#(#directed),*],
                inherited: #inherited,
                properties: &[#(#properties),*],
                methods: &[#(#methods),*],
                events: &[#(#events),*],
            }
        }
    }

    fn property(&mut self, property: &'a Property) -> TokenStream {
        let cx = self.cx;
        let member = self.member(&property.decl.name, property.datatype, property.optional);
        let (mode, update_type, ownership) =
            (variant(property.mode), variant(property.update_type), variant(property.ownership));
        let condition = &property.update_condition;
        let delivery =
            self.delivery((property.sharing, &property.transportation, property.order, &property.dimensions));
        let codec = cx.member_codec(property.datatype, property.optional);
        let stated = property.default.map(|literal| cx.literal(property.datatype, literal));
        let slot = stated.map_or_else(|| quote!(default_slot::<#codec>), |initial| quote!(|| slot::<#codec>(#initial)));
        quote! {
            Property {
                #member,
                mode: Mode::#mode,
                update_type: UpdateType::#update_type,
                update_condition: #condition,
                ownership: Ownership::#ownership,
                delivery: #delivery,
                slot: #slot,
            }
        }
    }

    /// The interaction's implementation of `fom::wire::Interaction`.
    pub fn interaction(&mut self, id: InteractionId) -> TokenStream {
        let (cx, interaction) = (self.cx, &self.cx.model.interactions[id]);
        let (ty, name, path) = (cx.interaction(id), &interaction.decl.name, cx.model.interaction_path(id));
        let parent = optional(interaction.parent.map(|parent| interaction_meta(cx, parent)));
        let delivery = self.delivery((
            interaction.sharing,
            &interaction.transportation,
            interaction.order,
            &interaction.dimensions,
        ));
        let parameters = interaction.parameters.iter().map(|p| self.member(&p.decl.name, p.datatype, p.optional));
        quote! {
            impl Interaction for #ty {
                const META: &'static InteractionMeta = &InteractionMeta {
                    name: #name,
                    path: #path,
                    parent: #parent,
                    delivery: #delivery,
                    parameters: &[#(Parameter { #parameters }),*],
                };
            }
        }
    }

    /// The fields that a property and a parameter share.
    fn member(&self, name: &str, datatype: TypeId, is_optional: bool) -> TokenStream {
        let (type_name, unit) = (&self.cx.model.types[datatype].decl.name, optional(self.cx.model.unit_text(datatype)));
        quote!(name: #name, data_type: #type_name, unit: #unit, optional: #is_optional)
    }

    /// The fields that a method and an event share.
    fn mapped(&self, interaction: InteractionId, payload: &Payload) -> TokenStream {
        let arguments =
            self.cx.model.handed_over(interaction, payload).into_iter().map(|parameter| &parameter.decl.name);
        let interaction = interaction_meta(self.cx, interaction);
        quote!(interaction: #interaction, arguments: &[#(#arguments),*])
    }

    fn delivery(&mut self, delivery: Delivery<'a>) -> TokenStream {
        let position = self.deliveries.iter().position(|known| *known == delivery).unwrap_or_else(|| {
            self.deliveries.push(delivery);
            self.deliveries.len() - 1
        });
        let name = format_ident!("DELIVERY_{position}");
        quote!(hla::#name)
    }

    /// The shared constants, for the `hla` module.
    pub fn finish(self) -> TokenStream {
        let constant = |(position, (sharing, transportation, order, dimensions)): (usize, Delivery<'_>)| {
            let (name, transportation_name) = (format_ident!("DELIVERY_{position}"), &transportation.name);
            let (sharing, transport, order) = (variant(sharing), variant(transportation.to_many()), variant(order));
            quote! {
                pub(super) const #name: &__rt::meta::Delivery = &__rt::meta::Delivery {
                    sharing: __rt::meta::Sharing::#sharing,
                    transportation: #transportation_name,
                    transport: __rt::meta::Transport::#transport,
                    order: __rt::meta::Order::#order,
                    dimensions: &[#(#dimensions),*],
                };
            }
        };
        self.deliveries.into_iter().enumerate().map(constant).collect()
    }
}

pub fn interaction_meta(cx: &Context<'_>, id: InteractionId) -> TokenStream {
    let ty = cx.interaction(id);
    quote!(<#ty as __rt::Interaction>::META)
}
