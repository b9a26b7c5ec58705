//! Enumerations.

use fom_model::model::{Enumeration, Enumerator, TypeId};
use proc_macro2::{Ident, Literal, TokenStream};
use quote::quote;

use super::code::Code;
use super::context::{Context, number_codec};
use super::docs::{self, Docs};
use super::serde;
use super::tokens::{ident, integer, primitive, word};

pub fn item(cx: &Context<'_>, id: TypeId, enumeration: &Enumeration) -> Code {
    let decl = &cx.model.types[id].decl;
    let (docs, name) = (docs::datatype(cx, id), ident(&decl.rust));
    let basic = cx.model.number(enumeration.representation);
    let (number, codec) = (basic.map(|basic| primitive(basic.number)), basic.map(number_codec));
    let enumerators = &enumeration.enumerators;
    let variants: Vec<_> = enumerators.iter().map(|enumerator| ident(&enumerator.decl.rust)).collect();
    let variant_docs = enumerators.iter().map(|e| Docs::new(&e.decl).markdown(&format!("Value: {}", e.value())));
    let arms = arms(enumerators, &variants);
    let unlisted = word(Enumeration::UNLISTED);
    let default = enumeration
        .default_position()
        .map_or_else(|| quote!(#unlisted(0)), |at| quote::ToTokens::to_token_stream(&variants[at]));
    let ((names, index), ranges) = (tables(&decl.name, enumerators), ranges(enumerators));
    let ty = cx.ty(id);
    let standard = cx.standard.enumeration(ty);
    let serde = cx.serde.then(|| serde::enumeration(ty));
    let declarations = quote! {
        #docs
        pub enum #name {
            #(#variant_docs #variants,)*
            /// A value that the FOM does not list.
            #unlisted(#number),
        }
    };
    let impls = quote! {
        impl<Lazy> Enumerated<Lazy> for #ty {
            type Codec = #codec;
            const TABLE: Table<Self, #number> = Table {
                all: { use self::#ty::*; &[#(#variants),*] },
                names: #names,
                index: #index,
                unlisted: Self::#unlisted,
            };
            #ranges

            #[inline]
            fn number(self) -> #number {
                use self::#ty::*;
                match self {
                    #unlisted(value) => value,
                    #arms
                }
            }
        }

        #standard

        impl Default for #ty {
            #[inline]
            fn default() -> Self {
                Self::#default
            }
        }

        #serde
    };
    Code { declarations, impls }
}

/// The arms of a `match self` that gives each enumerator's value.
///
/// rustc's time for one `match` grows with the square of its arms, so a long list goes on in a `match` of its own.
fn arms(enumerators: &[Enumerator], variants: &[Ident]) -> Option<TokenStream> {
    let (last, others) = enumerators.split_last()?;
    let per_match = (2 * others.len().isqrt()).max(64);
    let chunks = others.chunks(per_match).zip(variants.chunks(per_match)).enumerate();
    let last = integer(last.value());
    Some(chunks.rfold(quote!(_ => #last), |rest, (position, (enumerators, variants))| {
        let values = enumerators.iter().map(|enumerator| integer(enumerator.value()));
        let arms = quote!(#(#variants => #values,)* #rest);
        if position == 0 { arms } else { quote!(_ => match self { #arms }) }
    }))
}

/// The `names` and the `index` of a `fom::__private::Table`.
fn tables(name: &str, enumerators: &[Enumerator]) -> (String, Literal) {
    let mut index = Vec::new();
    #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "the key is the bit pattern")]
    for (value, position) in sorted(enumerators, |enumerator| enumerator.value() as u64) {
        index.extend_from_slice(&value.to_le_bytes());
        index.extend_from_slice(&position.to_le_bytes());
    }
    for (_, position) in sorted(enumerators, |enumerator| enumerator.decl.name.as_str()) {
        index.extend_from_slice(&position.to_le_bytes());
    }
    let mut names = String::new();
    for name in std::iter::once(name).chain(enumerators.iter().map(|enumerator| &*enumerator.decl.name)) {
        names.push_str(name);
        index.extend_from_slice(&u32::try_from(names.len()).unwrap_or(u32::MAX).to_le_bytes());
    }
    (names, Literal::byte_string(&index))
}

/// Each enumerator's key and position, in order of key.
fn sorted<'a, K: Ord>(enumerators: &'a [Enumerator], key: fn(&'a Enumerator) -> K) -> Vec<(K, u32)> {
    let mut entries: Vec<_> = enumerators.iter().map(key).zip(0..).collect();
    entries.sort_unstable();
    entries
}

/// The constant for enumerators with more than one value, if there are any.
fn ranges(enumerators: &[Enumerator]) -> Option<TokenStream> {
    let several = enumerators.iter().filter(|e| e.values != [e.value()..=e.value()]);
    let ranges: Vec<_> = several
        .flat_map(|enumerator| enumerator.values.iter().map(|range| (range, ident(&enumerator.decl.rust))))
        .map(|(range, variant)| {
            let (first, last) = (integer(*range.start()), integer(*range.end()));
            quote!((#first, #last, Self::#variant))
        })
        .collect();
    (!ranges.is_empty()).then(|| quote!(const RANGES: &'static [(i128, i128, Self)] = &[#(#ranges),*];))
}
