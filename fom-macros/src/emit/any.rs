//! `hla::AnyObject` and `hla::AnyInteraction`: a class or an interaction chosen by a received path.

use proc_macro2::TokenStream;
use quote::quote;

use super::context::{Context, ident, integer};
use super::docs::escape;
use super::metadata::interaction_meta;

pub fn object(cx: &Context<'_>) -> TokenStream {
    let ids: Vec<_> = cx.model.classes.entries().filter(|(_, class)| class.selected).map(|(id, _)| id).collect();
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
            pub const CLASSES: &'static [&'static __rt::meta::Class] = &[#(<#bases as __rt::Base>::META),*];

            /// An object that another federate owns, of the class at `path` or else of its nearest known
            /// ancestor below the root.
            #[inline]
            pub fn discovered(path: &str, name: &str) -> __rt::Option<Self> {
                __rt::Some(match __rt::find_class(Self::CLASSES, path)? {
                    #(#positions => Self::#variants(__rt::discovered(name)),)*
                    _ => return __rt::None,
                })
            }
        }

        impl __rt::Object for AnyObject {
            #[inline]
            fn __state(&self) -> &__rt::State {
                match self { #(Self::#variants(base) => __rt::Layer::state(base),)* }
            }

            #[inline]
            fn __state_mut(&mut self) -> &mut __rt::State {
                match self { #(Self::#variants(base) => __rt::Layer::state_mut(base),)* }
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
    let ids: Vec<_> =
        cx.model.interactions.entries().filter(|(_, interaction)| interaction.selected).map(|(id, _)| id).collect();
    let variants: Vec<_> = ids.iter().map(|&id| ident(&cx.model.interactions[id].variant)).collect();
    let (types, metas) = (ids.iter().map(|&id| cx.interaction(id)), ids.iter().map(|&id| interaction_meta(cx, id)));
    let docs = ids.iter().map(|&id| escape(&cx.model.interaction_path(id)));
    let positions = (0..ids.len()).map(integer);
    quote! {
        /// Any interaction.
        #[derive(Clone)]
        pub enum AnyInteraction {
            #(#[doc = #docs] #variants(#types),)*
        }

        impl AnyInteraction {
            /// Every interaction.
            pub const INTERACTIONS: &'static [&'static __rt::meta::Interaction] = &[#(#metas),*];

            /// The interaction at `path`, or else its nearest known ancestor below the root, with these
            /// parameters. If some have bad bytes, the error holds the interaction with the others.
            pub fn from_parameters(
                path: &str,
                parameters: impl __rt::IntoIterator<Item = (impl __rt::AsRef<str>, impl __rt::AsRef<[u8]>)>,
            ) -> __rt::Option<__rt::Result<__rt::wire::Received<Self>, __rt::wire::Damaged<Self>>> {
                let blank = Self::blank(__rt::find_interaction(Self::INTERACTIONS, path)?)?;
                __rt::Some(__rt::receive(blank, Self::inside_mut, parameters))
            }

            /// Its parameters, but for those that are `None`.
            #[inline]
            pub fn to_parameters(&self) -> __rt::Result<__rt::wire::Encoded, __rt::Error> {
                __rt::to_parameters(self.inside())
            }

            /// Which interaction it is.
            #[inline]
            pub fn meta(&self) -> &'static __rt::meta::Interaction {
                self.inside().meta()
            }

            #[inline]
            fn blank(position: usize) -> __rt::Option<Self> {
                __rt::Some(match position {
                    #(#positions => Self::#variants(__rt::Default::default()),)*
                    _ => return __rt::None,
                })
            }

            #[inline]
            fn inside(&self) -> &dyn __rt::Parameters {
                match self { #(Self::#variants(inside) => inside,)* }
            }

            #[inline]
            fn inside_mut(&mut self) -> &mut dyn __rt::Parameters {
                match self { #(Self::#variants(inside) => inside,)* }
            }
        }

        impl __rt::Debug for AnyInteraction {
            #[inline]
            fn fmt(&self, f: &mut __rt::Formatter<'_>) -> __rt::FmtResult {
                __rt::Debug::fmt(self.inside(), f)
            }
        }
    }
}
