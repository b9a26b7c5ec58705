//! Interactions, whole and without their ignored parameters.

use fom_model::model::{Interaction, InteractionId, Parameter, Payload, ReducedId};
use proc_macro2::TokenStream;
use quote::quote;

use super::code::Code;
use super::context::Context;
use super::docs::Docs;
use super::structure::{self, Member, Structure};
use super::tokens::{integer, joined};
use super::{metadata, serde};

/// What is listed for each parameter of an interaction. Most are inherited, so a child starts from its parent's.
#[derive(Default)]
pub struct Lists {
    count: usize,
    fields: TokenStream,
    initializers: TokenStream,
    arms: TokenStream,
}

impl Lists {
    pub fn extended(&self, cx: &Context<'_>, parameters: &[Parameter]) -> Self {
        let members: Vec<_> = parameters.iter().map(Member::from).collect();
        let (indices, names) = ((self.count..).map(integer), structure::names(&members));
        let take_or = |start| quote!(take_or(source, #start));
        let initializers = structure::initializers(cx, &members, quote!(take(source)), take_or);
        Self {
            count: self.count + members.len(),
            fields: joined([self.fields.clone(), structure::fields(cx, &members)]),
            initializers: joined([self.initializers.clone(), initializers]),
            arms: joined([self.arms.clone(), quote!(#(#indices => &self.#names,)*)]),
        }
    }
}

pub fn item(cx: &Context<'_>, id: InteractionId, lists: &Lists) -> Code {
    let (&Interaction { package, ref decl, .. }, Lists { fields, initializers, arms, .. }) =
        (&cx.model.interactions[id], lists);
    let docs = Docs::new(decl).fact("Interaction", &cx.model.interaction_path(id)).origin(cx);
    let members = cx.model.parameters(id).into_iter().map(Member::from).collect();
    let structure = Structure { package, name: &decl.rust, docs, members };
    let (ty, metadata) = (structure.path(cx), metadata::interaction(cx, id));
    let standard = cx.standard.interaction(&ty, structure.traits(cx));
    let serde = cx.serde.then(|| serde::structure(cx, &decl.name, &structure));
    let impls = quote! {
        impl Parameters for #ty {
            #metadata

            fn build<S: Source>(source: S) -> Self {
                #ty { #initializers }
            }

            #[inline]
            fn field(&self, index: usize) -> &dyn Any {
                match index { #arms _ => NO_FIELD }
            }
        }

        #standard
        #serde
    };
    Code { declarations: structure.declaration(&TokenStream::new(), fields), impls }
}

pub fn reduced(cx: &Context<'_>, id: ReducedId) -> Code {
    let reduced = &cx.model.reduced[id];
    let &Interaction { package, decl: ref whole, .. } = &cx.model.interactions[reduced.interaction];
    let docs = Docs::new(whole).markdown(&format!("[`{}`] without the parameters that a mapping ignores.", whole.rust));
    let members = cx.model.handed_over(reduced.interaction, &Payload::Reduced(id)).into_iter().map(Member::from);
    let structure = Structure { package, name: &reduced.rust, docs: docs.without_alias(), members: members.collect() };
    let (ty, decls) = (cx.reduced(id), structure.members.iter().map(|member| member.decl));

    let narrowing = Structure::narrowing(&ty, &cx.interaction(reduced.interaction), decls);
    let serde = cx.serde.then(|| serde::structure(cx, &whole.name, &structure));
    structure.derived(cx, &quote!(#[derive(Debug)])).and_impls(quote!(#narrowing #serde))
}
