//! What the parts of a variant record's code have in common.

use fom_model::model::{Case, DataType, Enumeration, Variant};
use proc_macro2::TokenStream;
use quote::{ToTokens, quote};

use crate::emit::context::Context;
use crate::emit::tokens::{Tokens, ident, integer};

/// A variant record with its discriminant's enumeration.
pub struct Emitter<'a> {
    pub cx: &'a Context<'a>,
    pub datatype: &'a DataType,
    pub ty: &'a Tokens,
    pub variant: &'a Variant,
    pub enumeration: &'a Enumeration,
    pub cases: Vec<Case<'a>>,
}

impl Emitter<'_> {
    /// A Rust variant as a pattern or an expression. Each field is left out where the variant has no such field.
    pub fn with(&self, case: Case<'_>, discriminant: &dyn ToTokens, payload: &dyn ToTokens) -> TokenStream {
        let (ty, name) = (self.ty, ident(&case.name()));
        match (case.carries_discriminant(), case.has_payload()) {
            (true, true) => quote!(#ty::#name(#discriminant, #payload)),
            (true, false) => quote!(#ty::#name(#discriminant)),
            (false, true) => quote!(#ty::#name(#payload)),
            (false, false) => quote!(#ty::#name),
        }
    }

    /// A value of the discriminant as the wire has it: a number, or a `bool`.
    pub fn tag(&self, value: i128) -> TokenStream {
        if self.enumeration.is_boolean { (value != 0).to_token_stream() } else { integer(value).to_token_stream() }
    }
}
