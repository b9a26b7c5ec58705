//! `hla::AnyObject` and `hla::AnyInteraction`: a class or an interaction chosen by a received path.
//!
//! Their lists come from generic functions, so that they are as lazy as the tables in them.

use proc_macro2::TokenStream;
use quote::quote;

use super::context::Context;
use super::docs::escape;
use super::tokens::{ident, integer};

pub fn object(cx: &Context<'_>) -> TokenStream {
    let ids: Vec<_> = cx.model.selected_classes().map(|(id, _)| id).collect();
    let variants: Vec<_> = ids.iter().map(|&id| ident(&cx.model.classes[id].variant)).collect();
    let bases: Vec<_> = ids.iter().map(|&id| cx.base(id)).collect();
    let docs = ids.iter().map(|&id| escape(&cx.model.class_path(id)));
    let positions = (0..ids.len()).map(integer);
    quote! {
        /// The base of an object of any class.
        pub enum AnyObject {
            #(#[doc = #docs] #variants(#bases),)*
        }

        impl AnyObject {
            /// Every class.
            pub const CLASSES: &'static [&'static __rt::meta::Class] = Self::classes::<()>();

            const fn classes<Lazy>() -> &'static [&'static __rt::meta::Class] {
                &[#(<#bases as __rt::Wrapper<Lazy>>::CLASS),*]
            }

            /// An object that another federate owns, of the class at `path` or else of its nearest known
            /// ancestor below the root.
            #[inline]
            pub fn discovered(path: &str, name: &str) -> __rt::Option<Self> {
                __rt::Some(match __rt::find_class(Self::classes::<()>(), path)? {
                    #(#positions => AnyObject::#variants(__rt::blank(name)),)*
                    _ => return __rt::None,
                })
            }
        }

        impl __rt::Object for AnyObject {
            #[inline]
            fn __state(&self) -> &__rt::State {
                match self { #(AnyObject::#variants(base) => __rt::Layer::state(base),)* }
            }

            #[inline]
            fn __state_mut(&mut self) -> &mut __rt::State {
                match self { #(AnyObject::#variants(base) => __rt::Layer::state_mut(base),)* }
            }
        }

        impl __rt::Debug for AnyObject {
            #[inline]
            fn fmt(&self, f: &mut __rt::Formatter<'_>) -> __rt::FmtResult {
                __rt::Debug::fmt(__rt::Object::__state(self), f)
            }
        }
    }
}

pub fn interaction(cx: &Context<'_>) -> TokenStream {
    let ids: Vec<_> = cx.model.selected_interactions().map(|(id, _)| id).collect();
    let variants: Vec<_> = ids.iter().map(|&id| ident(&cx.model.interactions[id].variant)).collect();
    let types: Vec<_> = ids.iter().map(|&id| cx.interaction(id)).collect();
    let docs = ids.iter().map(|&id| escape(&cx.model.interaction_path(id)));
    let positions: Vec<_> = (0..ids.len()).map(integer).collect();
    quote! {
        /// Any interaction.
        pub enum AnyInteraction {
            #(#[doc = #docs] #variants(#types),)*
        }

        impl AnyInteraction {
            /// Every interaction.
            pub const INTERACTIONS: &'static [&'static __rt::meta::Interaction] = Self::interactions::<()>();

            const fn interactions<Lazy>() -> &'static [&'static __rt::meta::Interaction] {
                &[#(__rt::Meta::<#types, Lazy>::INTERACTION),*]
            }

            /// The interaction at `path`, or else its nearest known ancestor below the root, with these
            /// parameters. If some have bad bytes, the error holds the interaction with the others.
            pub fn from_parameters(
                path: &str,
                parameters: impl __rt::IntoIterator<Item = (impl __rt::AsRef<str>, impl __rt::AsRef<[u8]>)>,
            ) -> __rt::Option<__rt::Result<__rt::wire::Received<Self>, __rt::wire::Damaged<Self>>> {
                let all = Self::interactions::<()>();
                let position = __rt::find_interaction(all, path)?;
                __rt::Some(__rt::receive(all[position], |source| Self::build(position, source), parameters))
            }

            /// Its parameters, but for those that are `None`.
            #[inline]
            pub fn to_parameters(&self) -> __rt::Result<__rt::wire::Encoded, __rt::Error> {
                __rt::to_parameters(self.inside().1)
            }

            /// Which interaction it is.
            #[inline]
            pub fn meta(&self) -> &'static __rt::meta::Interaction {
                self.inside().1.meta()
            }

            fn build<S: __rt::Source>(position: usize, source: S) -> Self {
                match position {
                    #(#positions => AnyInteraction::#variants(__rt::build(source)),)*
                    _ => ::core::unreachable!("the position is among the interactions"),
                }
            }

            #[inline]
            fn inside(&self) -> (usize, &dyn __rt::Message) {
                match self { #(AnyInteraction::#variants(inside) => (#positions, inside),)* }
            }
        }

        impl __rt::Clone for AnyInteraction {
            #[inline]
            fn clone(&self) -> Self {
                let (position, inside) = self.inside();
                __rt::clone_message(inside, |source| Self::build(position, source))
            }
        }

        impl __rt::Debug for AnyInteraction {
            #[inline]
            fn fmt(&self, f: &mut __rt::Formatter<'_>) -> __rt::FmtResult {
                __rt::Debug::fmt(self.inside().1, f)
            }
        }
    }
}
