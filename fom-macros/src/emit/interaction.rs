//! Interactions, whole and without their ignored parameters.

use fom_model::model::{Interaction, InteractionId, Payload, ReducedId};
use proc_macro2::TokenStream;
use quote::quote;

use super::code::Code;
use super::context::Context;
use super::deliveries::Deliveries;
use super::docs::Docs;
use super::structure::{Member, Structure};
use super::tokens::{ident, integer};
use super::{metadata, serde};

pub fn item(cx: &Context<'_>, id: InteractionId, deliveries: &mut Deliveries) -> Code {
    let &Interaction { package, ref decl, parent, .. } = &cx.model.interactions[id];
    let docs = Docs::new(decl).fact("Interaction", &cx.model.interaction_path(id)).origin(cx);
    let parameters = cx.model.parameters(id);
    let names: Vec<_> = parameters.iter().map(|parameter| ident(&parameter.decl.rust)).collect();
    let codecs: Vec<_> = parameters.iter().map(|p| cx.member_codec(p.datatype, p.optional)).collect();
    let indices = (0..parameters.len()).map(integer);
    let members = parameters.into_iter().map(Member::from).collect();
    let structure = Structure { package, name: &decl.rust, docs, members };
    let (ty, declaration) = (structure.path(cx), metadata::interaction(cx, id, deliveries));
    let parent = parent.map_or_else(|| quote!(()).into(), |parent| cx.interaction(parent));
    let serde = cx.serde.then(|| serde::structure(cx, &decl.name, &structure));
    structure.derived(cx, &TokenStream::new()).and_impls(quote! {
        impl DeclaredInteraction for #ty {
            type Parent = #parent;
            const DECLARATION: InteractionDeclaration = #declaration;

            #[inline]
            fn __visit<V: VisitParameters>(&self, visitor: &mut V) {
                #(V::parameter::<#codecs>(visitor, &self.#names);)*
            }

            #[inline]
            fn __decode(&mut self, index: usize, bytes: &[u8]) -> Result<(), Error> {
                match index {
                    #(#indices => decode::<#codecs>(&mut self.#names, bytes),)*
                    _ => Ok(()),
                }
            }
        }

        impl Debug for #ty {
            #[inline]
            fn fmt(&self, f: &mut Formatter<'_>) -> FmtResult {
                debug_parameters(self, f)
            }
        }

        #serde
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
    structure.derived(cx, &quote!(#[derive(Debug)])).and_impls(quote!(#narrowing #serde))
}
