//! Interactions, whole and without their ignored parameters.

use fom_model::model::{Interaction, InteractionId, Payload, ReducedId};
use proc_macro2::TokenStream;
use quote::quote;

use super::code::Code;
use super::context::{Context, integer};
use super::docs::Docs;
use super::serde;
use super::structure::{Member, Structure};

pub fn item(cx: &Context<'_>, id: InteractionId, metadata: &TokenStream) -> Code {
    let &Interaction { package, ref decl, .. } = &cx.model.interactions[id];
    let docs = Docs::new(decl).fact("Interaction", &cx.model.interaction_path(id)).origin(cx);
    let members = cx.model.parameters(id).into_iter().map(Member::from).collect();
    let structure = Structure { package, name: &decl.rust, docs, members };
    let (ty, fields, debug) = (structure.path(cx), by_index(&structure), structure.debug(cx, "debug_parameters"));
    let standard = cx.standard.interaction(&ty, structure.traits(cx));
    let serde = cx.serde.then(|| serde::structure(cx, &decl.name, &structure));
    let literal = structure.literal(cx, quote!(take(source)), |start| quote!(take_or(source, #start)));
    let impls = quote! {
        impl<Lazy> Parameters<Lazy> for #ty {
            const INTERACTION: &'static InteractionMeta = #metadata;

            fn build<S: Source>(source: S) -> Self {
                #literal
            }

            #fields
        }

        #standard
        #debug
        #serde
    };
    Code { declarations: structure.declaration(cx, &TokenStream::new()), impls }
}

/// The function that gives a field by its index, if there are any fields.
fn by_index(structure: &Structure<'_>) -> Option<TokenStream> {
    let fields = structure.fields();
    let (last, fields) = fields.split_last()?;
    let indices = (0..fields.len()).map(integer);
    Some(quote! {
        fn field(&self, index: usize) -> &dyn Any {
            match index { #(#indices => &self.#fields,)* _ => &self.#last }
        }
    })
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
    structure.derived(cx, &quote!(#[derive(Debug)])).and_impls([narrowing]).and_impls(serde)
}
