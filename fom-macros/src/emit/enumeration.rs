//! Enumerations.

use fom_model::model::{Enumeration, Enumerator, TypeId};
use proc_macro2::{Literal, TokenStream};
use quote::quote;

use super::code::Code;
use super::context::{Context, ident, integer, primitive, word};
use super::docs::{self, Docs};
use super::{serde, structure};

pub fn item(cx: &Context<'_>, id: TypeId, enumeration: &Enumeration) -> Code {
    let decl = &cx.model.types[id].decl;
    let (docs, name, codec) = (docs::datatype(cx, id), ident(&decl.rust), cx.codec(id));
    let number = cx.model.number(enumeration.representation).map(|basic| primitive(basic.number));
    let enumerators = &enumeration.enumerators;
    let variants: Vec<_> = enumerators.iter().map(|enumerator| ident(&enumerator.decl.rust)).collect();
    let variant_docs = enumerators.iter().map(|e| Docs::new(&e.decl).markdown(&format!("Value: {}", e.value())));
    let values = enumerators.iter().map(|enumerator| integer(enumerator.value()));
    let unlisted = word(Enumeration::UNLISTED);
    let default = enumeration
        .default_position()
        .map_or_else(|| quote!(#unlisted(0)), |at| quote::ToTokens::to_token_stream(&variants[at]));
    let table = table(&decl.name, enumerators);
    let ty = cx.ty(id);
    let copy = structure::copy(ty);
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
        impl #ty {
            /// Every enumerator, in the FOM's order.
            pub const ALL: &'static [Self] = &[#(Self::#variants),*];

            /// Its number.
            #[inline]
            pub const fn value(self) -> #number {
                match self {
                    #(Self::#variants => #values,)*
                    Self::#unlisted(value) => value,
                }
            }

            /// The enumerator with that number, or `Unlisted`.
            #[inline]
            pub fn from_value(value: #number) -> Self {
                from_value(value)
            }

            /// Its name in the FOM, unless its number is unlisted.
            #[inline]
            pub fn name(self) -> Option<&'static str> {
                __rt::name(self)
            }
        }

        impl Enumeration for #ty {
            type Value = #number;
            const TABLE: &'static Table<Self> = &#table;
        }

        #copy

        impl Datatype for #ty {
            type Codec = #codec;
        }

        impl Default for #ty {
            #[inline]
            fn default() -> Self {
                Self::#default
            }
        }

        impl PartialEq for #ty {
            #[inline]
            fn eq(&self, other: &Self) -> bool {
                Self::value(*self) == Self::value(*other)
            }
        }

        impl Eq for #ty {}

        impl Hash for #ty {
            #[inline]
            fn hash<H: Hasher>(&self, state: &mut H) {
                Hash::hash(&Self::value(*self), state);
            }
        }

        impl Debug for #ty {
            #[inline]
            fn fmt(&self, f: &mut Formatter<'_>) -> FmtResult {
                debug(*self, f)
            }
        }

        impl Display for #ty {
            #[inline]
            fn fmt(&self, f: &mut Formatter<'_>) -> FmtResult {
                display(*self, f)
            }
        }

        impl FromStr for #ty {
            type Err = UnknownEnumerator;

            #[inline]
            fn from_str(text: &str) -> Result<Self, UnknownEnumerator> {
                parse(text)
            }
        }

        #serde
    };
    Code { declarations, impls }
}

fn table(name: &str, enumerators: &[Enumerator]) -> TokenStream {
    let names = enumerators.iter().map(|enumerator| &enumerator.decl.name);
    #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "the key is the bit pattern")]
    let by_value = index(
        enumerators,
        |enumerator| enumerator.value() as u64,
        |key, bytes| bytes.extend_from_slice(&key.to_le_bytes()),
    );
    let by_name = index(enumerators, |enumerator| enumerator.decl.name.as_str(), |_, _| {});
    let several = enumerators.iter().filter(|e| e.values != [e.value()..=e.value()]);
    let ranges = several.flat_map(|enumerator| {
        enumerator.values.iter().map(|range| {
            let (first, last, variant) = (integer(*range.start()), integer(*range.end()), ident(&enumerator.decl.rust));
            quote!((#first, #last, Self::#variant))
        })
    });
    let unlisted = word(Enumeration::UNLISTED);
    quote! {
        Table {
            name: #name,
            value: Self::value,
            all: Self::ALL,
            names: &[#(#names),*],
            by_value: #by_value,
            by_name: #by_name,
            ranges: &[#(#ranges),*],
            unlisted: Self::#unlisted,
        }
    }
}

/// For each enumerator in order of `key`: what `write_key` adds, then its position.
fn index<'a, K: Ord>(
    enumerators: &'a [Enumerator],
    key: fn(&'a Enumerator) -> K,
    write_key: fn(K, &mut Vec<u8>),
) -> Literal {
    let mut entries: Vec<(K, u32)> = enumerators.iter().map(key).zip(0..).collect();
    entries.sort_unstable();
    let mut bytes = Vec::new();
    for (key, position) in entries {
        write_key(key, &mut bytes);
        bytes.extend_from_slice(&position.to_le_bytes());
    }
    Literal::byte_string(&bytes)
}
