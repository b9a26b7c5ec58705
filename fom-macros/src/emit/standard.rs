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

    /// A trait of one function.
    fn with(self, name: &str, function: &TokenStream) -> Self {
        self.and(name, quote!(#[inline] #function))
    }

    fn written_as(self, name: &str, fmt: &TokenStream) -> Self {
        self.with(name, &quote!(fn fmt(&self, f: &mut Formatter<'_>) -> FmtResult { #fmt }))
    }

    fn of(&self, ty: &Tokens) -> TokenStream {
        let (names, bodies) = (self.0.iter().map(|(name, _)| name), self.0.iter().map(|(_, body)| body));
        quote!(#(impl #names for #ty #bodies)*)
    }
}

pub struct Standard {
    copy: Impls,
    eq: Impls,
    partial_ord: Impls,
    enumeration: Impls,
}

impl Standard {
    pub fn new() -> Self {
        let copy = Impls::default().and("Copy", quote!()).with(
            "Clone",
            &quote!(
                fn clone(&self) -> Self {
                    *self
                }
            ),
        );
        let partial_cmp = quote!(
            fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
                Some(Ord::cmp(self, other))
            }
        );
        let [this, that] =
            [quote!(<Self as Enumerators>::number(*self)), quote!(<Self as Enumerators>::number(*other))];
        let from_str = quote! {
            type Err = UnknownEnumerator;

            #[inline]
            fn from_str(text: &str) -> Result<Self, UnknownEnumerator> {
                parse_enumerator(text)
            }
        };
        Self {
            enumeration: (copy.clone().and("Eq", quote!()).and("FromStr", from_str))
                .with("PartialEq", &quote!(fn eq(&self, other: &Self) -> bool { #this == #that }))
                .with("Ord", &quote!(fn cmp(&self, other: &Self) -> Ordering { Ord::cmp(&#this, &#that) }))
                .with("PartialOrd", &partial_cmp)
                .with("Hash", &quote!(fn hash<H: Hasher>(&self, state: &mut H) { Hash::hash(&#this, state) }))
                .written_as("Debug", &quote!(debug_enumerator(*self, f)))
                .written_as("Display", &quote!(display_enumerator(*self, f))),
            copy,
            eq: Impls::default().and("Eq", quote!()),
            partial_ord: Impls::default().with("PartialOrd", &partial_cmp),
        }
    }

    /// An enum's traits go by its number, so that synonyms are one value.
    pub fn enumeration(&self, ty: &Tokens) -> TokenStream {
        self.enumeration.of(ty)
    }

    /// `Clone`, `PartialEq`, and whatever else a type's members allow: the derives, and the other impls.
    ///
    /// Deriving `Copy` or `Eq` would have rustc prove again, field by field, what the model knows.
    pub fn derived(&self, ty: &Tokens, traits: Traits) -> (TokenStream, TokenStream) {
        let (clone, hash) = ((!traits.copy).then(|| quote!(, Clone)), traits.eq.then(|| quote!(, Hash)));
        let (copy, eq) = (traits.copy.then(|| self.copy.of(ty)), traits.eq.then(|| self.eq.of(ty)));
        (quote!(#[derive(PartialEq #clone #hash)]), joined(copy.into_iter().chain(eq)))
    }

    /// If a type's members allow an order: `, Ord` for its derives, and its `PartialOrd`.
    pub fn ordered(&self, ty: &Tokens, traits: Traits) -> (Option<TokenStream>, Option<TokenStream>) {
        // Without the mark, clippy would take the two for orders that may disagree.
        traits.eq.then(|| (quote!(, Ord), joined([quote!(#[automatically_derived]), self.partial_ord.of(ty)]))).unzip()
    }
}
