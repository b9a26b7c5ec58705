//! A class's base: the struct with its state.

use fom_model::model::{Class, ClassId, Property};
use proc_macro2::{Literal, TokenStream};
use quote::quote;

use super::code::Code;
use super::context::Context;
use super::tokens::{affixed, ident};
use super::{access, metadata};

pub fn item(cx: &Context<'_>, id: ClassId) -> Code {
    let class = &cx.model.classes[id];
    let (rust, ty, lineage) = (&class.decl.rust, cx.base(id), cx.model.lineage(id));
    let name = affixed(rust, Class::BASE);
    let owners = lineage.iter().rev().filter_map(|&id| access::owner_link(cx, id)).collect::<Vec<_>>();
    let docs =
        format!("The state of a [`{rust}`](trait@{rust}).\n\nIts owner writes it through {}.", owners.join(", "));
    let parent = class.parent.map_or_else(|| quote!(__rt::State).into(), |parent| cx.base(parent));
    let ancestors = cx.model.ancestors(id).into_iter().map(|ancestor| cx.base(ancestor));
    let (constructor, metadata, debug) = (constructor(cx, id), metadata::class(cx, id), cx.standard.base(&ty));
    let required = lineage.iter().map(|&id| &cx.model.classes[id]).filter(|class| class.needs_impl());
    let required = required.map(|class| cx.owner_trait(class));
    let inner = syn::Index::from(0);
    let declarations = quote! {
        #[doc = #docs]
        pub struct #name(#parent);
    };
    let impls = quote! {
        impl #ty {
            #constructor
        }

        impl<Lazy> Wrapper<Lazy> for #ty {
            #metadata
        }

        impl Deref for #ty {
            type Target = #parent;

            #[inline]
            fn deref(&self) -> &#parent {
                &self.#inner
            }
        }

        impl DerefMut for #ty {
            #[inline]
            fn deref_mut(&mut self) -> &mut #parent {
                &mut self.#inner
            }
        }

        #debug

        #(impl Extends<#ancestors> for #ty {})*

        impl<O: #(#required)+*> OwnedBy<O> for #ty {}
    };
    Code { declarations, impls }
}

fn constructor(cx: &Context<'_>, id: ClassId) -> TokenStream {
    let properties: Vec<_> = cx.model.constructor(id).collect();
    let names: Vec<_> = properties.iter().map(|(_, property)| ident(&property.decl.rust)).collect();
    let types = properties.iter().map(|(_, property)| cx.member_type(property.datatype, property.optional));
    let (docs, arguments) = ("A new object, with its static read-write properties.", arguments(&properties));
    quote! {
        #[doc = #docs]
        pub fn new(name: impl Into<String>, #(#names: #types),*) -> Self {
            __rt::construct(name, #arguments)
        }
    }
}

/// Nested pairs, as shallow as they can be, because rustc follows only so many levels.
fn arguments(properties: &[(usize, &Property)]) -> TokenStream {
    match *properties {
        [] => quote!(()),
        [(index, property)] => {
            let (index, name) = (Literal::usize_suffixed(index), ident(&property.decl.rust));
            quote!((#index, #name))
        }
        _ => {
            let (first, second) = properties.split_at(properties.len() / 2);
            let (first, second) = (arguments(first), arguments(second));
            quote!((#first, #second))
        }
    }
}
