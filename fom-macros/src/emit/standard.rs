//! The standard traits, where they are the same for every type of a kind.

use fom_model::model::Traits;
use proc_macro2::{Delimiter, Group, Ident, TokenStream};
use quote::quote;

use super::tokens::{Tokens, joined, word};

/// Traits with the bodies of their implementations. Built once, a body is a single token to repeat.
#[derive(Clone, Default)]
struct Impls(Vec<(Ident, Group)>);

impl Impls {
    fn and(mut self, name: &str, items: TokenStream) -> Self {
        self.0.push((word(name), Group::new(Delimiter::Brace, items)));
        self
    }

    fn cloned_as(self, clone: &TokenStream) -> Self {
        self.and("Clone", quote!(#[inline] fn clone(&self) -> Self { #clone }))
    }

    fn compared_as(self, eq: &TokenStream) -> Self {
        self.and("PartialEq", quote!(#[inline] fn eq(&self, other: &Self) -> bool { #eq }))
    }

    fn hashed_as(self, hash: &TokenStream) -> Self {
        self.and("Hash", quote!(fn hash<H: Hasher>(&self, state: &mut H) { #hash }))
    }

    fn written_as(self, name: &str, fmt: &TokenStream) -> Self {
        self.and(name, quote!(#[inline] fn fmt(&self, f: &mut Formatter<'_>) -> FmtResult { #fmt }))
    }

    fn of(&self, ty: &Tokens) -> TokenStream {
        let (names, bodies) = (self.0.iter().map(|(name, _)| name), self.0.iter().map(|(_, body)| body));
        quote!(#(impl #names for #ty #bodies)*)
    }
}

pub struct Standard {
    copy: Impls,
    eq: Impls,
    record: Impls,
    enumeration: Impls,
}

impl Standard {
    pub fn new() -> Self {
        let copy = Impls::default().and("Copy", quote!()).cloned_as(&quote!(*self));
        let eq = Impls::default().and("Eq", quote!());
        let from_str = quote! {
            type Err = UnknownEnumerator;

            #[inline]
            fn from_str(text: &str) -> Result<Self, UnknownEnumerator> {
                parse(text)
            }
        };
        Self {
            record: Impls::default().written_as("Debug", &quote!(debug_fields(self, f))),
            enumeration: (copy.clone().and("Eq", quote!()).and("FromStr", from_str))
                .compared_as(&quote!(equal_values(*self, *other)))
                .hashed_as(&quote!(hash_value(*self, state)))
                .written_as("Debug", &quote!(debug(*self, f)))
                .written_as("Display", &quote!(display(*self, f))),
            copy,
            eq,
        }
    }

    pub fn enumeration(&self, ty: &Tokens) -> TokenStream {
        self.enumeration.of(ty)
    }

    pub fn record(&self, ty: &Tokens) -> TokenStream {
        self.record.of(ty)
    }

    /// `Clone`, `PartialEq`, and whatever else a type's members allow: the derives, and the other impls.
    ///
    /// Deriving `Copy` or `Eq` would have rustc prove again, field by field, what the model knows.
    pub fn derived(&self, ty: &Tokens, traits: Traits) -> (TokenStream, TokenStream) {
        let (clone, hash) = ((!traits.copy).then(|| quote!(, Clone)), traits.eq.then(|| quote!(, Hash)));
        let (copy, eq) = (traits.copy.then(|| self.copy.of(ty)), traits.eq.then(|| self.eq.of(ty)));
        (quote!(#[derive(PartialEq #clone #hash)]), joined(copy.into_iter().chain(eq)))
    }
}
