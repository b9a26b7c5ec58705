//! A class's base: its state, and the owner's side.

use fom_model::model::{Class, ClassId, Event, Mode, Property};
use proc_macro2::TokenStream;
use quote::quote;

use super::context::{Context, affixed, ident, integer};
use super::docs::Docs;
use super::members::{arguments, getter, indexed};

pub fn item(cx: &Context<'_>, id: ClassId, metadata: &TokenStream) -> TokenStream {
    let class = &cx.model.classes[id];
    let (rust, class_trait) = (&class.decl.rust, ident(&class.decl.rust));
    let name = affixed(rust, Class::BASE);
    let docs = format!("The state of a [`{rust}`](trait@{rust}), and what only its owner may do.");
    let parent = class.parent.map_or_else(|| quote!(__rt::State), |parent| cx.base(parent));
    let ancestors = cx.model.lineage(id).into_iter().map(|ancestor| cx.base(ancestor));
    let constructor = constructor(cx, id);
    let accessors = indexed(cx, id, |class| &class.properties).map(|(index, property)| accessors(cx, &index, property));
    let emitters = indexed(cx, id, |class| &class.events).map(|(index, event)| {
        let (names, types) = arguments(cx, event.interaction, &event.payload);
        let docs = Docs::new(&event.decl).markdown("Emits it at the next commit.").finish();
        let name = affixed(&event.decl.rust, Event::EMIT);
        quote!(#docs #[inline] pub fn #name(&mut self, #(#names: #types),*) { __rt::emit(self, #index, (#(#names,)*)); })
    });
    quote! {
        #[doc = #docs]
        pub struct #name(#parent);

        impl #name {
            #constructor

            /// An object that another federate owns, with no attribute set.
            pub fn discovered(name: impl __rt::Into<__rt::String>) -> Self {
                __rt::discovered(name)
            }

            #(#accessors)*
            #(#emitters)*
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
    }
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

fn accessors(cx: &Context<'_>, index: &proc_macro2::Literal, property: &Property) -> TokenStream {
    if property.mode == Mode::StaticReadWrite {
        return TokenStream::new();
    }
    let rust = &property.decl.rust;
    let (name, ty) = (affixed(rust, Property::SET_NEXT), cx.member_type(property.datatype, property.optional));
    let docs = format!("Writes `{rust}` at the next commit.");
    let mut tokens =
        quote!(#[doc = #docs] #[inline] pub fn #name(&mut self, value: #ty) { __rt::stage(self, #index, value); });
    if property.mode.is_dynamic() {
        let (name, (ty, copy)) = (affixed(rust, Property::NEXT), getter(cx, property));
        let docs = format!("What `{rust}` will be after the next commit.");
        tokens.extend(quote!(#[doc = #docs] #[inline] pub fn #name(&self) -> #ty { #copy __rt::next(self, #index) }));
    }
    tokens
}
