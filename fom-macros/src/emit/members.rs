//! What a class's trait, base and `…Impl` say alike about its members.

use fom_model::model::{Class, ClassId, InteractionId, Method, Payload, Property, Returns};
use proc_macro2::{Ident, Literal, Punct, Spacing};
use quote::quote;

use super::context::Context;
use super::tokens::{Tokens, ident, integer, word};

/// A class's own members, each with its position among the inherited ones too.
pub fn indexed<'a, T: 'a>(
    cx: &Context<'a>,
    id: ClassId,
    of: fn(&Class) -> &Vec<T>,
) -> impl Iterator<Item = (Literal, &'a T)> + use<'a, T> {
    let inherited: usize = cx.model.ancestors(id).into_iter().map(|above| of(&cx.model.classes[above]).len()).sum();
    (inherited..).map(integer).zip(of(&cx.model.classes[id]))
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
