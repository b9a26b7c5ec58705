//! The standard traits, where they are the same for every type of a kind.

use fom_model::model::Traits;
use proc_macro2::{Delimiter, Group, TokenStream};
use quote::quote;

use super::tokens::Tokens;

/// The bodies of those implementations. Built once, each is a single token to repeat.
pub struct Standard {
    copy: Group,
    base_debug: Group,
    enumeration: [Group; 5],
    interaction: [Group; 4],
}

fn body(items: TokenStream) -> Group {
    Group::new(Delimiter::Brace, items)
}

impl Standard {
    pub fn new() -> Self {
        let eq = |call| body(quote!(#[inline] fn eq(&self, other: &Self) -> bool { #call }));
        let hash = |call| body(quote!(fn hash<H: Hasher>(&self, state: &mut H) { #call }));
        let fmt = |call| body(quote!(#[inline] fn fmt(&self, f: &mut Formatter<'_>) -> FmtResult { #call }));
        let clone = |call| body(quote!(#[inline] fn clone(&self) -> Self { #call }));
        let from_str = body(quote! {
            type Err = UnknownEnumerator;

            #[inline]
            fn from_str(text: &str) -> Result<Self, UnknownEnumerator> {
                parse(text)
            }
        });
        Self {
            copy: clone(quote!(*self)),
            base_debug: fmt(quote!(Debug::fmt(&self.0, f))),
            enumeration: [
                eq(quote!(equal_values(*self, *other))),
                hash(quote!(hash_value(*self, state))),
                fmt(quote!(debug(*self, f))),
                fmt(quote!(display(*self, f))),
                from_str,
            ],
            interaction: [
                eq(quote!(equal_parameters(self, other))),
                hash(quote!(hash_parameters(self, state))),
                clone(quote!(clone_parameters(self))),
                body(quote!(
                    #[inline]
                    fn default() -> Self {
                        build(())
                    }
                )),
            ],
        }
    }

    pub fn enumeration(&self, ty: &Tokens) -> TokenStream {
        let (copy, [eq, hash, debug, display, from_str]) = (&self.copy, &self.enumeration);
        quote! {
            impl Copy for #ty {}
            impl Clone for #ty #copy
            impl PartialEq for #ty #eq
            impl Eq for #ty {}
            impl Hash for #ty #hash
            impl Debug for #ty #debug
            impl Display for #ty #display
            impl FromStr for #ty #from_str
        }
    }

    pub fn base(&self, ty: &Tokens) -> TokenStream {
        let debug = &self.base_debug;
        quote!(impl Debug for #ty #debug)
    }

    /// One call each, where a derive would cost rustc as much again for every field.
    pub fn interaction(&self, ty: &Tokens, traits: Traits) -> TokenStream {
        let [eq, hash, clone, default] = &self.interaction;
        let (copy, clone) = if traits.copy { (Some(quote!(impl Copy for #ty {})), &self.copy) } else { (None, clone) };
        let hash = traits.eq.then(|| quote!(impl Eq for #ty {} impl Hash for #ty #hash));
        quote!(impl Default for #ty #default impl PartialEq for #ty #eq impl Clone for #ty #clone #copy #hash)
    }

    /// `Clone`, `PartialEq`, and whatever else a type's members allow: the derives, and the other impls.
    ///
    /// Deriving `Copy` or `Eq` would have rustc prove again, field by field, what the model knows.
    pub fn derived(&self, ty: &Tokens, traits: Traits) -> (TokenStream, TokenStream) {
        let (clone, hash, by_copy) =
            ((!traits.copy).then(|| quote!(, Clone)), traits.eq.then(|| quote!(, Hash)), &self.copy);
        let copy = traits.copy.then(|| quote!(impl Copy for #ty {} impl Clone for #ty #by_copy));
        let eq = traits.eq.then(|| quote!(impl Eq for #ty {}));
        (quote!(#[derive(PartialEq #clone #hash)]), quote!(#copy #eq))
    }
}
