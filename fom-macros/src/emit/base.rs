//! A class's base: the struct with its state.

use fom_model::model::{Class, ClassId};
use proc_macro2::TokenStream;
use quote::quote;

use super::code::Code;
use super::context::Context;
use super::deliveries::Deliveries;
use super::tokens::{affixed, ident, integer};
use super::{access, metadata, serde_objects};

pub fn item(cx: &Context<'_>, id: ClassId, deliveries: &mut Deliveries) -> Code {
    let class = &cx.model.classes[id];
    let (rust, ty, lineage) = (&class.decl.rust, cx.base(id), cx.model.lineage(id));
    let name = affixed(rust, Class::BASE);
    let owners = lineage.iter().rev().filter_map(|&id| access::owner_link(cx, id)).collect::<Vec<_>>();
    let docs =
        format!("The state of a [`{rust}`](trait@{rust}).\n\nIts owner writes it through {}.", owners.join(", "));
    let inner = syn::Index::from(0);
    let (parent, around, inner_mut) = match class.parent.map(|parent| cx.base(parent)) {
        Some(parent) => {
            (parent, quote!(DeclaredClass::__around(state)), quote!(DeclaredClass::__inner_mut(&mut self.#inner)))
        }
        None => (quote!(__rt::State).into(), quote!(state), quote!(lend_state(&mut self.#inner))),
    };
    let ancestors = cx.model.ancestors(id).into_iter().map(|ancestor| cx.base(ancestor));
    let (constructor, declaration) = (constructor(cx, id), metadata::class(cx, id, deliveries));
    let required = lineage.iter().map(|&id| &cx.model.classes[id]).filter(|class| class.needs_impl());
    let required = required.map(|class| cx.owner_trait(class));
    let serde = cx.serde.then(|| serde_objects::base(cx, id, &parent));
    let declarations = quote! {
        #[doc = #docs]
        pub struct #name(#parent);
    };
    let impls = quote! {
        impl #ty {
            #constructor
        }

        impl DeclaredClass for #ty {
            const DECLARATION: ClassDeclaration = #declaration;

            #[inline]
            fn __around(state: State) -> Self {
                #ty(#around)
            }

            #[inline]
            fn __inner_mut(&mut self) -> StateMut<'_> {
                #inner_mut
            }
        }

        impl Deref for #ty {
            type Target = #parent;

            #[inline]
            fn deref(&self) -> &#parent {
                &self.#inner
            }
        }

        impl Debug for #ty {
            #[inline]
            fn fmt(&self, f: &mut Formatter<'_>) -> FmtResult {
                Debug::fmt(&self.#inner, f)
            }
        }

        #(impl Extends<#ancestors> for #ty {})*

        impl<O: #(#required)+*> OwnedBy<O> for #ty {}

        #serde
    };
    Code { declarations, impls }
}

fn constructor(cx: &Context<'_>, id: ClassId) -> TokenStream {
    let given = cx.model.constructor(id);
    let (indices, names, types): (Vec<_>, Vec<_>, Vec<_>) = given
        .map(|(index, given)| (integer(index), ident(&given.decl.rust), cx.member_type(given.datatype, given.optional)))
        .collect();
    let docs = "A new object, with its static read-write properties.";
    let body = if names.is_empty() {
        quote!(Base::discovered(name))
    } else {
        // `new` is the name of no property, and so of no argument.
        quote! {
            let mut new = Construction::new(name);
            #(Construction::set(&mut new, #indices, #names);)*
            Construction::finish(new)
        }
    };
    quote! {
        #[doc = #docs]
        pub fn new(name: impl Into<String>, #(#names: #types),*) -> Self {
            #body
        }
    }
}
