//! Enumerations.

use fom_model::model::{Enumeration, Enumerator, TypeId};
use fom_model::sort::positions_by;
use proc_macro2::{Ident, Literal, TokenStream};
use quote::quote;

use super::code::Code;
use super::context::{Context, number_codec};
use super::docs::{self, Docs};
use super::packed::{Packed, narrow};
use super::serde;
use super::tokens::{Tokens, ident, integer, primitive, word};

/// A `match` is the fastest way to a value, but each arm costs every user's build.
const MAX_ARMS: usize = 32;

pub fn item(cx: &Context<'_>, id: TypeId, enumeration: &Enumeration) -> Code {
    let decl = &cx.model.types[id].decl;
    let (docs, name) = (docs::datatype(cx, id), ident(&decl.rust));
    let basic = cx.model.number(enumeration.representation);
    let (number, codec) = (basic.map(|basic| primitive(basic.number)), basic.map(number_codec));
    let enumerators = &enumeration.enumerators;
    let variants: Vec<_> = enumerators.iter().map(|enumerator| ident(&enumerator.decl.rust)).collect();
    let variant_docs = enumerators.iter().map(|e| Docs::new(&e.decl).markdown(&format!("Value: {}", e.value())));
    let (unlisted, unlisted_docs) = (word(Enumeration::UNLISTED), "A value that the FOM does not list.");
    let default = enumeration
        .default_position()
        .map_or_else(|| quote!(#unlisted(0)), |at| quote::ToTokens::to_token_stream(&variants[at]));
    let ((names, index), ranges) = (tables(&decl.name, enumerators), ranges(enumerators));
    let ty = cx.ty(id);
    let numbers = numbers(ty, enumerators, &variants);
    let standard = cx.standard.enumeration(ty);
    let serde = cx.serde.then(|| serde::enumeration(ty));
    let declarations = quote! {
        #docs
        pub enum #name {
            #(#variant_docs #variants,)*
            #[doc = #unlisted_docs]
            #unlisted(#number),
        }
    };
    let impls = quote! {
        impl<Lazy> Enumerated<Lazy> for #ty {
            type Codec = #codec;
            const TABLE: Table<#ty, #number> = Table {
                all: { use self::#ty::*; &[#(#variants),*] },
                names: #names,
                index: #index,
                unlisted: #ty::#unlisted,
            };
            #ranges

            #[inline]
            fn number(self) -> #number {
                #numbers
            }
        }

        #standard

        impl Default for #ty {
            #[inline]
            fn default() -> Self {
                #ty::#default
            }
        }

        #serde
    };
    Code { declarations, impls }
}

/// The value of `self`.
fn numbers(ty: &Tokens, enumerators: &[Enumerator], variants: &[Ident]) -> TokenStream {
    let unlisted = word(Enumeration::UNLISTED);
    if enumerators.len() > MAX_ARMS {
        return quote!(if let #ty::#unlisted(value) = self { value } else { listed_number(self) });
    }
    let values = enumerators.iter().map(|enumerator| integer(enumerator.value()));
    quote!(use self::#ty::*; match self { #(#variants => #values,)* #unlisted(value) => value })
}

/// The `names` and the `index` of a `fom::__private::Table`.
fn tables(name: &str, enumerators: &[Enumerator]) -> (String, Literal) {
    #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "the table has the bits")]
    let bits: Vec<_> = enumerators.iter().map(|enumerator| enumerator.value() as u64).collect();
    let by_bits = positions_by(bits.len(), &|a, b| bits[a].cmp(&bits[b]));
    let by_name = positions_by(bits.len(), &|a, b| enumerators[a].decl.name.cmp(&enumerators[b].decl.name));
    let (mut index, mut ranks) = (Vec::new(), vec![0; bits.len()]);
    for (rank, &position) in by_bits.iter().enumerate() {
        index.extend_from_slice(&bits[position].to_le_bytes());
        ranks[position] = rank;
    }
    for number in [by_bits, ranks, by_name].concat() {
        index.extend_from_slice(&narrow(number));
    }
    let mut names = Packed::new();
    names.text(name).texts(enumerators.iter().map(|enumerator| &*enumerator.decl.name));
    index.append(&mut names.offsets);
    (names.text, Literal::byte_string(&index))
}

/// The constant for enumerators with more than one value, if there are any.
fn ranges(enumerators: &[Enumerator]) -> Option<TokenStream> {
    let mut ranges = Vec::new();
    for enumerator in enumerators.iter().filter(|e| e.values != [e.value()..=e.value()]) {
        for range in &enumerator.values {
            let (first, last, variant) = (integer(*range.start()), integer(*range.end()), ident(&enumerator.decl.rust));
            ranges.push(quote!((#first, #last, Self::#variant)));
        }
    }
    (!ranges.is_empty()).then(|| quote!(const RANGES: &'static [(i128, i128, Self)] = &[#(#ranges),*];))
}
