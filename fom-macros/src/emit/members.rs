//! What a class's trait, base and `…Impl` say alike about its members.

use fom_model::model::{Class, ClassId, Event, InteractionId, Method, Payload, Property, Returns};
use proc_macro2::{Ident, Literal, Punct, Spacing};
use quote::{ToTokens, quote};

use super::context::Context;
use super::tokens::{Tokens, ident, integer, word};

/// The attributes that a class declares, each after its index, which counts the inherited ones first.
pub fn attributes<'a>(cx: &Context<'a>, id: ClassId) -> impl Iterator<Item = (Literal, &'a Property)> + use<'a> {
    let inherited = inherited(cx, id, |class| class.attributes().count());
    (inherited..).map(integer).zip(cx.model.classes[id].attributes())
}

/// The same with the root's `rti_id`, whose index only the object knows.
pub fn properties<'a>(cx: &Context<'a>, id: ClassId) -> impl Iterator<Item = (Tokens, &'a Property)> + use<'a> {
    let local = cx.model.classes[id].properties.iter().filter(|property| property.local);
    let local = local.map(|property| (quote!(__rt::rti_id_index(self)).into(), property));
    local.chain(attributes(cx, id).map(|(index, property)| (index.into_token_stream().into(), property)))
}

/// The events that the mappings give to a class, each after its index, which counts the inherited ones first.
pub fn events<'a>(cx: &Context<'a>, id: ClassId) -> impl Iterator<Item = (Literal, &'a Event)> + use<'a> {
    (inherited(cx, id, |class| class.events.len())..).map(integer).zip(&cx.model.classes[id].events)
}

fn inherited(cx: &Context<'_>, id: ClassId, count: fn(&Class) -> usize) -> usize {
    cx.model.ancestors(id).into_iter().map(|ancestor| count(&cx.model.classes[ancestor])).sum()
}

/// What a getter returns: `&` or nothing, the type, and `*` or nothing to get there from a reference.
pub fn getter(cx: &Context<'_>, property: &Property) -> (Option<Punct>, Tokens, Option<Punct>) {
    let (ty, by_value) = (cx.member_type(property.datatype, property.optional), cx.model.is_scalar(property.datatype));
    let mark = |mark| Punct::new(mark, Spacing::Alone);
    ((!by_value).then(|| mark('&')), ty, by_value.then(|| mark('*')))
}

/// The names and types of what a method or an event hands over.
pub fn arguments(cx: &Context<'_>, interaction: InteractionId, payload: &Payload) -> (Vec<Ident>, Vec<Tokens>) {
    match payload {
        Payload::Whole => (vec![word("arguments")], vec![cx.interaction(interaction)]),
        Payload::Reduced(id) => (vec![word("arguments")], vec![cx.reduced(*id)]),
        Payload::Arguments(_) => {
            let parameters = cx.model.handed_over(interaction, payload).into_iter();
            parameters.map(|p| (ident(&p.decl.rust), cx.member_type(p.datatype, p.optional))).unzip()
        }
    }
}

/// What a method gives back when it succeeds.
pub fn answer(cx: &Context<'_>, method: &Method) -> Tokens {
    match method.returns {
        Returns::Nothing => quote!(()).into(),
        Returns::DataType(id) => cx.ty(id).clone(),
        Returns::Whole(id) => cx.interaction(id),
        Returns::Reduced(id) => cx.reduced(id),
    }
}
