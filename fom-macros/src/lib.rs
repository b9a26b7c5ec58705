//! The procedural macros behind the `fom` crate, which documents and re-exports them.

mod arguments;
mod built;
mod cache;
mod derive;
mod emit;
mod expand;
mod fingerprint;
mod report;
mod reuse;
#[cfg(test)]
mod snapshot;

use proc_macro::TokenStream;

#[expect(missing_docs, reason = "documented where `fom` re-exports it")]
#[proc_macro]
pub fn fom(input: TokenStream) -> TokenStream {
    expand::expand(input.into()).into()
}

#[expect(missing_docs, reason = "documented where `fom` re-exports it")]
#[proc_macro_derive(Object, attributes(fom))]
pub fn derive_object(input: TokenStream) -> TokenStream {
    syn::parse(input).and_then(|input| derive::object(&input)).unwrap_or_else(syn::Error::into_compile_error).into()
}
