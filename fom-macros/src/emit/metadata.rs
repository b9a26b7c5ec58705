//! The items from which the run-time crate makes the constants of `fom::meta`.

use fom_model::model::{Class, ClassId, InteractionId, Payload, Property, Transportation, TypeId};
use fom_model::vocabulary::{Order, Sharing};
use proc_macro2::TokenStream;
use quote::{ToTokens, quote};

use super::context::Context;
use super::packed::Packed;
use super::tokens::{MAX_TUPLE, Tokens, integer, word};

/// Items of `Wrapper`.
pub fn class(cx: &Context<'_>, id: ClassId) -> TokenStream {
    let (class, base) = (&cx.model.classes[id], cx.base(id));
    let properties = class.properties.iter();
    let codecs = codecs(properties.clone().map(|p| cx.member_codec(p.datatype, p.optional)).collect());
    let mut table = Packed::new();
    table.text(&class.decl.name).text(&cx.model.class_path(id)).value(class.sharing);
    table.texts(properties.clone().map(|p| &*p.decl.name));
    properties.for_each(|p| property(&mut table, cx, p));
    let extras = extras(cx, class);
    quote! {
        type Codecs = #codecs;
        const TABLE: (fn(Self::Target) -> Self, Packed) = (#base, #table);
        #extras
    }
}

/// Items of `Parameters`.
pub fn interaction(cx: &Context<'_>, id: InteractionId) -> TokenStream {
    let interaction = &cx.model.interactions[id];
    let (parameters, dimensions) = (interaction.parameters.iter(), &interaction.dimensions);
    let parent = interaction.parent.map_or_else(|| quote!(()).into(), |parent| cx.interaction(parent));
    let codecs = codecs(parameters.clone().map(|p| cx.member_codec(p.datatype, p.optional)).collect());
    let mut table = Packed::new();
    table.text(&interaction.decl.name).text(&cx.model.interaction_path(id));
    delivery(&mut table, interaction.sharing, &interaction.transportation, interaction.order);
    table.text(interaction.decl.rust.bare());
    table.texts(parameters.clone().map(|p| &*p.decl.name)).texts(parameters.clone().map(|p| p.decl.rust.bare()));
    parameters.for_each(|p| typed(&mut table, cx, p.datatype, p.optional));
    let dimensions =
        (!dimensions.is_empty()).then(|| quote!(const DIMENSIONS: &'static [&'static str] = &[#(#dimensions),*];));
    quote! {
        type Parts = (#parent, #codecs);
        const TABLE: Packed = #table;
        #dimensions
    }
}

/// Nested tuples, as shallow as they can be, because rustc follows only so many levels.
fn codecs(mut codecs: Vec<Tokens>) -> Tokens {
    let tuple = |codecs: &[Tokens]| if let [only] = codecs { only.clone() } else { quote!((#(#codecs),*)).into() };
    while codecs.len() > MAX_TUPLE {
        codecs = codecs.chunks(MAX_TUPLE).map(tuple).collect();
    }
    tuple(&codecs)
}

fn property(table: &mut Packed, cx: &Context<'_>, property: &Property) {
    typed(table, cx, property.datatype, property.optional);
    table.value(property.mode).value(property.update_type).text(&property.update_condition).value(property.ownership);
    delivery(table, property.sharing, &property.transportation, property.order);
}

fn typed(table: &mut Packed, cx: &Context<'_>, datatype: TypeId, optional: bool) {
    let unit = cx.model.unit_text(datatype).unwrap_or_default();
    table.text(&cx.model.types[datatype].decl.name).text(unit).value(optional);
}

fn delivery(table: &mut Packed, sharing: Sharing, transportation: &Transportation, order: Order) {
    table.value(sharing).text(&transportation.name).value(transportation.to_many()).value(order);
}

/// The constant, unless all its lists are empty.
fn extras(cx: &Context<'_>, class: &Class) -> Option<TokenStream> {
    let transportation = |interaction: InteractionId| &cx.model.interactions[interaction].transportation;
    let methods = class.methods.iter().map(|method| {
        let (shared, local) = (mapped(cx, method.interaction, &method.payload), method.local);
        let transport = word(&format!("{:?}", transportation(method.interaction).to_one()));
        let returned = cx.model.returned(method.returns).map(|item| &cx.model.decl(item).name);
        let returns = returned.map_or_else(|| quote!(None), |name| quote!(Some(#name)));
        quote!(Method { #shared, returns: #returns, local: #local, transport: Transport::#transport })
    });
    let events = class.events.iter().map(|event| {
        let shared = mapped(cx, event.interaction, &event.payload);
        let transport = word(&format!("{:?}", transportation(event.interaction).to_many()));
        quote!(Event { #shared, transport: Transport::#transport })
    });
    let properties = class.properties.iter().enumerate();
    let property_dimensions = properties.clone().filter(|(_, p)| !p.dimensions.is_empty()).map(|(position, p)| {
        let (position, dimensions) = (integer(position), &p.dimensions);
        quote!((#position, &[#(#dimensions),*]))
    });
    let stated_slots = properties.filter_map(|(position, p)| {
        let initial = cx.literal(p.datatype, p.default?);
        let (position, codec) = (integer(position), cx.member_codec(p.datatype, p.optional));
        Some(quote!((#position, || slot::<#codec>(#initial))))
    });
    let texts = |texts: &[String]| texts.iter().map(ToTokens::to_token_stream).collect();
    let lists: [(&str, Vec<TokenStream>); 6] = [
        ("dimensions", texts(&class.dimensions)),
        ("directed_interactions", texts(&class.directed_interactions)),
        ("methods", methods.collect()),
        ("events", events.collect()),
        ("property_dimensions", property_dimensions.collect()),
        ("stated_slots", stated_slots.collect()),
    ];
    lists.iter().any(|(_, items)| !items.is_empty()).then(|| {
        let fields = lists.iter().map(|(name, items)| {
            let name = word(name);
            quote!(#name: &[#(#items),*])
        });
        quote!(const EXTRAS: &'static Extras = &Extras { #(#fields),* };)
    })
}

/// The fields that a method and an event share.
fn mapped(cx: &Context<'_>, interaction: InteractionId, payload: &Payload) -> TokenStream {
    let arguments = cx.model.handed_over(interaction, payload).into_iter().map(|parameter| &parameter.decl.name);
    let ty = cx.interaction(interaction);
    quote!(interaction: Meta::<#ty, Lazy>::INTERACTION, arguments: &[#(#arguments),*])
}
