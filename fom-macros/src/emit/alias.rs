//! Basic representations, simple types, booleans and arrays.

use fom_model::model::TypeId;
use proc_macro2::TokenStream;
use quote::quote;

use super::context::Context;
use super::docs;
use super::tokens::ident;

pub fn item(cx: &Context<'_>, id: TypeId) -> TokenStream {
    let (docs, name) = (docs::datatype(cx, id), ident(&cx.model.types[id].decl.rust));
    let ty = cx.spell(cx.model.aliased_type(id));
    quote!(#docs pub type #name = #ty;)
}

/// Its entry in the package's `codec` module.
pub fn codec(cx: &Context<'_>, id: TypeId) -> TokenStream {
    let (name, codec) = (ident(&cx.model.types[id].decl.rust), cx.codec_definition(id));
    let docs = "The encoding of the alias of the same name.";
    quote!(#[doc = #docs] pub type #name = #codec;)
}
