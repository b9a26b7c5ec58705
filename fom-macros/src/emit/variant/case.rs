//! The Rust variants of a variant record.

use fom_model::model::{Alternative, Enumeration, Selector, TypeId, Variant, VariantFraming};
use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, quote};

use crate::emit::context::Context;
use crate::emit::tokens::{Tokens, ident, integer, word};

/// One variant of the Rust enum.
#[derive(Clone, Copy)]
pub enum Case<'a> {
    Declared(&'a Alternative),
    NoAlternative,
    Unknown,
}

impl Case<'_> {
    pub fn name(self) -> Ident {
        match self {
            Self::Declared(alternative) => ident(&alternative.decl.rust),
            Self::NoAlternative => word(Variant::NO_ALTERNATIVE),
            Self::Unknown => word(Variant::UNKNOWN),
        }
    }

    pub fn selector(self) -> Selector {
        if let Self::Declared(alternative) = self { alternative.selector.clone() } else { Selector::Other }
    }

    /// Unless just one enumerator chooses it, the variant must remember which did.
    pub fn carries_discriminant(self) -> bool {
        !matches!(self.selector(), Selector::One(_))
    }

    pub fn payload(self) -> Option<TypeId> {
        if let Self::Declared(alternative) = self { alternative.datatype } else { None }
    }

    /// The variant with its fields, as a pattern, an expression or a declaration. Each is left out
    /// where the variant has no such field.
    pub fn with(self, discriminant: &dyn ToTokens, payload: &dyn ToTokens) -> TokenStream {
        let name = self.name();
        match (self.carries_discriminant(), self.payload().is_some() || matches!(self, Self::Unknown)) {
            (true, true) => quote!(#name(#discriminant, #payload)),
            (true, false) => quote!(#name(#discriminant)),
            (false, true) => quote!(#name(#payload)),
            (false, false) => quote!(#name),
        }
    }
}

/// A variant record with its discriminant's enumeration.
pub struct Emitter<'a> {
    pub cx: &'a Context<'a>,
    pub ty: &'a Tokens,
    pub variant: &'a Variant,
    pub enumeration: &'a Enumeration,
}

impl<'a> Emitter<'a> {
    pub fn cases(&self) -> Vec<Case<'a>> {
        let mut cases: Vec<_> = self.variant.alternatives.iter().map(Case::Declared).collect();
        if !cases.iter().any(|case| case.selector() == Selector::Other) {
            cases.push(Case::NoAlternative);
            cases.extend((self.variant.framing != VariantFraming::Plain).then_some(Case::Unknown));
        }
        cases
    }

    /// A value as the wire has it: a number, or a `bool`.
    pub fn tag(&self, value: i128) -> TokenStream {
        if self.enumeration.is_boolean { (value != 0).to_token_stream() } else { integer(value).to_token_stream() }
    }
}
