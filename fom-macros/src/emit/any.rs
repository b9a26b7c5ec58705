//! `hla::AnyObject` and `hla::AnyInteraction`: a class or an interaction chosen at run time.

use std::collections::{BTreeSet, HashSet};

use fom_model::model::{ClassId, InteractionId};
use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::code::Code;
use super::context::Context;
use super::docs::escape;
use super::serde_objects;
use super::tokens::{Tokens, ident, integer, word};

/// The variants of one of the enums.
struct Variants {
    names: Vec<Ident>,
    /// What each holds.
    types: Vec<Tokens>,
    paths: Vec<String>,
}

impl Variants {
    fn new(variants: impl Iterator<Item = (Ident, Tokens, String)>) -> Self {
        let (names, types, paths) = variants.collect();
        Self { names, types, paths }
    }

    fn declarations(&self) -> TokenStream {
        let (Self { names, types, .. }, docs) = (self, self.paths.iter().map(|path| escape(path)));
        quote!(#(#[doc = #docs] #names(#types),)*)
    }
}

/// The names that several items have, generated or not. An RTI that gives one alone may mean any of them.
fn namesakes<'a>(names: impl Iterator<Item = &'a str>) -> BTreeSet<&'a str> {
    let mut seen = HashSet::new();
    names.filter(|name| !seen.insert(*name)).collect()
}

pub fn object(cx: &Context<'_>) -> Code {
    let classes = cx.model.selected_classes();
    let variants =
        Variants::new(classes.map(|(id, class)| (ident(&class.variant), cx.base(id), cx.model.class_path(id))));
    let (names, count, declarations) = (&variants.names, integer(variants.names.len()), variants.declarations());
    let namesakes = namesakes(cx.model.classes.iter().map(|class| &*class.decl.name));
    let (root, serde) =
        (cx.base(ClassId::ROOT), cx.serde.then(|| serde_objects::any(&word("AnyObject"), names, &variants.paths)));
    let declarations = quote! {
        /// The base of an object of any class.
        pub enum AnyObject { #declarations }
    };
    let impls = quote! {
        use hla::AnyObject;

        impl AnyObject {
            /// Every class.
            pub const CLASSES: &'static [&'static __rt::meta::Class] = Self::classes::<#root>();

            /// An object that another federate owns, of the class that an RTI calls `class`.
            ///
            /// A path that the model lacks gives its nearest known ancestor below the root. A class's last name alone
            /// gives that class, if the FOM has no other of that name.
            #[inline]
            pub fn discovered(class: &str, name: &str) -> Option<Self> {
                find_class::<#root, Self>(class).map(|kind| kind.discovered(name))
            }

            /// Its part that is a `B`, if it is of that class or a descendant.
            pub fn view<B: Base>(&self) -> Option<&B> {
                View::view(self)
            }

            /// The same for writing.
            pub fn view_mut<B: Base>(&mut self) -> Option<ViewMut<'_, B>> {
                View::view_mut(self)
            }

            const fn classes<B: Base>() -> &'static [&'static __rt::meta::Class] {
                const { &classes(Self::kinds()) }
            }

            #[inline]
            const fn kinds() -> [ObjectKind<Self>; #count] {
                [#(object_kind(&VariantOf(AnyObject::#names))),*]
            }
        }

        impl ListsClasses for AnyObject {
            const NAMESAKES: &'static [&'static str] = &[#(#namesakes),*];

            fn below<B: Base>() -> &'static [Option<ObjectKind<Self>>] {
                const { &classes_below::<B, Self, #count>(Self::kinds()) }
            }
        }

        impl Stateful for AnyObject {
            #[inline]
            fn __base(&self) -> &dyn AnyBase {
                match self { #(AnyObject::#names(base) => base,)* }
            }

            #[inline]
            fn __base_mut(&mut self) -> &mut dyn AnyBase {
                match self { #(AnyObject::#names(base) => base,)* }
            }
        }

        impl Debug for AnyObject {
            #[inline]
            fn fmt(&self, f: &mut Formatter<'_>) -> FmtResult {
                Debug::fmt(self.__state(), f)
            }
        }

        #serde
    };
    Code { declarations, impls }
}

pub fn interaction(cx: &Context<'_>) -> Code {
    let variants = Variants::new(
        (cx.model.selected_interactions())
            .map(|(id, interaction)| (ident(&interaction.variant), cx.interaction(id), cx.model.interaction_path(id))),
    );
    let (names, count, declarations) = (&variants.names, integer(variants.names.len()), variants.declarations());
    let namesakes = namesakes(cx.model.interactions.iter().map(|interaction| &*interaction.decl.name));
    let root = cx.interaction(InteractionId::ROOT);
    let serde = cx.serde.then(|| serde_objects::any(&word("AnyInteraction"), names, &variants.paths));
    let declarations = quote! {
        /// Any interaction.
        #[derive(::core::clone::Clone, ::core::cmp::PartialEq)]
        pub enum AnyInteraction { #declarations }
    };
    let impls = quote! {
        use hla::AnyInteraction;

        impl AnyInteraction {
            /// Every interaction.
            pub const INTERACTIONS: &'static [&'static __rt::meta::Interaction] = Self::interactions::<#root>();

            /// The interaction that an RTI calls `name`, with these parameters. If some have bad bytes, the error holds
            /// the interaction with the others.
            ///
            /// A path that the model lacks gives its nearest known ancestor below the root. An interaction's last name
            /// alone gives that interaction, if the FOM has no other of that name.
            pub fn from_parameters(
                name: &str,
                parameters: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<[u8]>)>,
            ) -> Option<Result<__rt::wire::Received<Self>, __rt::wire::Damaged<Self>>> {
                receive_named::<#root, Self>(name, parameters)
            }

            /// All its parameters, but for those that are `None`. To forward only what arrived, call this on the
            /// `Received` around it.
            #[inline]
            pub fn to_parameters(&self) -> Result<__rt::wire::Encoded, Error> {
                to_parameters(self)
            }

            /// It without the parameters of these names, as the FOM or Rust spells them, to send only the others.
            #[inline]
            pub fn without<'a>(&'a self, left_out: &'a [&'static str]) -> __rt::wire::Partial<'a> {
                __rt::wire::Partial::new(self, left_out)
            }

            /// Which interaction it is.
            #[inline]
            pub fn meta(&self) -> &'static __rt::meta::Interaction {
                match self { #(AnyInteraction::#names(content) => interaction_of(content),)* }
            }

            #[inline]
            fn content(&self) -> &dyn Content {
                match self { #(AnyInteraction::#names(content) => content,)* }
            }

            const fn interactions<I: DeclaredInteraction>() -> &'static [&'static __rt::meta::Interaction] {
                const { &interactions(Self::kinds()) }
            }

            #[inline]
            const fn kinds() -> [InteractionKind<Self>; #count] {
                [#(interaction_kind(&VariantOf(AnyInteraction::#names))),*]
            }
        }

        impl ListsInteractions for AnyInteraction {
            const NAMESAKES: &'static [&'static str] = &[#(#namesakes),*];

            fn below<I: __rt::wire::Interaction>() -> &'static [Option<InteractionKind<Self>>] {
                const { &interactions_below::<I, Self, #count>(Self::kinds()) }
            }
        }

        impl Outgoing for AnyInteraction {
            #[inline]
            fn interaction(&self) -> &'static __rt::meta::Interaction {
                self.meta()
            }

            #[inline]
            fn encode_without(&self, left_out: &[&'static str], out: &mut __rt::wire::Encoded) -> Result<(), Error> {
                self.content().encode(left_out, out)
            }
        }

        impl Debug for AnyInteraction {
            #[inline]
            fn fmt(&self, f: &mut Formatter<'_>) -> FmtResult {
                Debug::fmt(self.content(), f)
            }
        }

        #serde
    };
    Code { declarations, impls }
}
