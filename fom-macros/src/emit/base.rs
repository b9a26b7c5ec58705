//! A class's base: the struct with its state.

use fom_model::model::{Class, ClassId};
use proc_macro2::TokenStream;
use quote::quote;

use super::access;
use super::code::Code;
use super::context::{Context, affixed, ident, integer};

pub fn item(cx: &Context<'_>, id: ClassId, metadata: &TokenStream) -> Code {
    let class = &cx.model.classes[id];
    let (rust, class_trait) = (&class.decl.rust, ident(&class.decl.rust));
    let name = affixed(rust, Class::BASE);
    let owners = cx.model.lineage(id).into_iter().rev().filter_map(|id| access::owner_link(cx, id)).collect::<Vec<_>>();
    let docs =
        format!("The state of a [`{rust}`](trait@{rust}).\n\nIts owner writes it through {}.", owners.join(", "));
    let parent = class.parent.map_or_else(|| quote!(__rt::State), |parent| cx.base(parent));
    let ancestors = cx.model.lineage(id).into_iter().map(|ancestor| cx.base(ancestor));
    let constructor = constructor(cx, id);
    let declarations = quote! {
        #[doc = #docs]
        pub struct #name(#parent);
    };
    let impls = quote! {
        impl #name {
            #constructor

            /// An object that another federate owns, with no attribute set.
            pub fn discovered(name: impl __rt::Into<__rt::String>) -> Self {
                __rt::discovered(name)
            }
        }

        impl __rt::Base for #name {
            const META: &'static __rt::meta::Class = #metadata;

            #[inline]
            fn wrap(parent: #parent) -> Self {
                Self(parent)
            }
        }

        impl __rt::Deref for #name {
            type Target = #parent;

            #[inline]
            fn deref(&self) -> &#parent {
                &self.0
            }
        }

        impl __rt::DerefMut for #name {
            #[inline]
            fn deref_mut(&mut self) -> &mut #parent {
                &mut self.0
            }
        }

        impl __rt::Debug for #name {
            #[inline]
            fn fmt(&self, f: &mut __rt::Formatter<'_>) -> __rt::FmtResult {
                __rt::Debug::fmt(&self.0, f)
            }
        }

        #(impl __rt::Extends<#ancestors> for #name {})*

        impl<__O: #class_trait> __rt::OwnedBy<__O> for #name {}
    };
    Code { declarations, impls }
}

fn constructor(cx: &Context<'_>, id: ClassId) -> TokenStream {
    let properties: Vec<_> = cx.model.constructor(id).collect();
    let indices = properties.iter().map(|&(index, _)| integer(index));
    let names: Vec<_> = properties.iter().map(|(_, property)| ident(&property.decl.rust)).collect();
    let types = properties.iter().map(|(_, property)| cx.member_type(property.datatype, property.optional));
    quote! {
        /// A new object, with its static read-write properties.
        pub fn new(name: impl __rt::Into<__rt::String>, #(#names: #types),*) -> Self {
            let mut __base: Self = __rt::discovered(name);
            #(__rt::init(&mut __base, #indices, #names);)*
            __base
        }
    }
}
