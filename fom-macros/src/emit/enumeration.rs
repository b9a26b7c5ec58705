//! Enumerations.

use fom_model::model::{Enumeration, Enumerator, TypeId};
use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, quote};

use super::code::Code;
use super::context::{Context, number_codec};
use super::docs::{self, Docs};
use super::serde;
use super::tokens::{ident, integer, primitive, word};

/// rustc checks a `match` in time that is quadratic in its arms.
const ARMS_PER_MATCH: usize = 256;

pub fn item(cx: &Context<'_>, id: TypeId, enumeration: &Enumeration) -> Code {
    let (ty, decl) = (cx.ty(id), &cx.model.types[id].decl);
    let (docs, name) = (docs::datatype(cx, id), ident(&decl.rust));
    let basic = cx.model.number(enumeration.representation);
    let (number, codec) = (basic.map(|basic| primitive(basic.number)), basic.map(number_codec));
    let enumerators = &enumeration.enumerators;
    let variants: Vec<_> = enumerators.iter().map(|enumerator| ident(&enumerator.decl.rust)).collect();
    let variant_docs = enumerators.iter().map(enumerator_docs);
    let (unlisted, unlisted_docs) = (word(Enumeration::UNLISTED), "A value that the FOM does not list.");
    let default =
        enumeration.default_position().map_or_else(|| quote!(#unlisted(0)), |at| variants[at].to_token_stream());
    let position = position(&variants);
    let long_list_lint = (variants.len() > ARMS_PER_MATCH).then(|| quote!(#[allow(clippy::large_stack_arrays)]));
    let table = table(&decl.name, enumerators);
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
        impl<Lazy> Enumerators<Lazy> for #ty {
            type Number = #number;
            type NumberCodec = #codec;
            #long_list_lint
            const LISTED: &'static [#ty] = { use self::#ty::*; &[#(#variants),*] };
            const TABLE: &'static Table<'static> = {
                static TABLE: Table<'static> = #table;
                &TABLE
            };

            #[inline]
            fn position(self) -> usize {
                use self::#ty::*;
                #position
            }

            #[inline]
            fn number(self) -> #number {
                match self {
                    #ty::#unlisted(number) => number,
                    _ => <#ty as Enumerators>::TABLE.values[<#ty as Enumerators>::position(self)] as #number,
                }
            }

            #[inline]
            fn unlisted(number: #number) -> #ty {
                #ty::#unlisted(number)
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

/// Most of a large FOM is enumerators, so one has an alias only if a search would miss it without.
fn enumerator_docs(enumerator: &Enumerator) -> Docs<'_> {
    let docs = Docs::new(&enumerator.decl).markdown(&format!("Value: {}", enumerator.value()));
    let searched = |name: &str| name.replace('_', "");
    let is_found = searched(&enumerator.decl.name).eq_ignore_ascii_case(&searched(enumerator.decl.rust.bare()));
    if is_found { docs.without_alias() } else { docs }
}

/// The place of `self` among the `variants`, or after them if it is unlisted.
fn position(variants: &[Ident]) -> TokenStream {
    let runs = variants.chunks(ARMS_PER_MATCH).enumerate().rev();
    runs.fold(integer(variants.len()).into_token_stream(), |later, (run, variants)| {
        let positions = (run * ARMS_PER_MATCH..).map(integer);
        quote!(match self { #(#variants => #positions,)* _ => #later })
    })
}

/// A `fom::__private::Table`.
fn table(name: &str, enumerators: &[Enumerator]) -> TokenStream {
    let names: Vec<_> = enumerators.iter().map(|enumerator| enumerator.decl.name.as_str()).collect();
    let values: Vec<_> = enumerators.iter().map(Enumerator::value).collect();
    let consecutive = integer(values.iter().zip(0..).take_while(|&(value, step)| value - values[0] == step).count());
    let (by_value, by_name) = (sorting(&values), sorting(&names));
    let with_ranges = enumerators.iter().enumerate().filter(|(_, e)| e.values != [e.value()..=e.value()]);
    let ranges = with_ranges.flat_map(|(position, enumerator)| {
        enumerator.values.iter().map(move |range| {
            let (first, last, position) = (integer(*range.start()), integer(*range.end()), integer(position));
            quote!((#first..=#last, #position))
        })
    });
    let values = values.iter().copied().map(integer);
    quote! {
        Table {
            name: #name,
            names: &[#(#names),*],
            values: &[#(#values),*],
            consecutive: #consecutive,
            by_value: #by_value,
            by_name: #by_name,
            ranges: &[#(#ranges),*],
        }
    }
}

fn sorting<K: Ord>(keys: &[K]) -> TokenStream {
    if keys.is_sorted() {
        return quote!(Sorting::Declared);
    }
    let mut positions: Vec<_> = (0..keys.len()).collect();
    positions.sort_by_key(|&position| &keys[position]);
    let positions = positions.into_iter().map(integer);
    quote!(Sorting::Positions(&[#(#positions),*]))
}
