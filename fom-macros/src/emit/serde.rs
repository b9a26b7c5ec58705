//! `Serialize` and `Deserialize`, for `serde = true`.

use fom_model::model::{Container, TypeId, serde_keys};
use proc_macro2::TokenStream;
use quote::quote;

use super::context::Context;
use super::structure::{self, Structure};
use super::tokens::{Tokens, integer};

/// The `fom::__private::serde::Format` of a datatype.
pub fn format(cx: &Context<'_>, id: TypeId) -> TokenStream {
    fn special(cx: &Context<'_>, id: TypeId) -> Option<TokenStream> {
        if cx.model.number(id).is_some_and(|basic| !basic.number.is_integer()) && cx.model.unit(id).is_none() {
            return Some(quote!(__rt::serde::Floats));
        }
        let array = cx.model.array(id).filter(|array| array.container != Container::String)?;
        if array.charset.is_some() && cx.model.unit(array.element).is_none() {
            return Some(quote!(__rt::serde::Characters));
        }
        special(cx, array.element).map(|element| quote!(__rt::serde::Each<#element>))
    }
    special(cx, id).unwrap_or_else(|| quote!(__rt::serde::Own))
}

/// The same of an attribute, a parameter or a field.
pub fn member_format(cx: &Context<'_>, id: TypeId, optional: bool) -> TokenStream {
    let format = format(cx, id);
    if optional { quote!(__rt::serde::Each<#format>) } else { format }
}

pub fn impls(ty: &Tokens, serialize: &TokenStream, deserialize: &TokenStream) -> TokenStream {
    quote! {
        impl __rt::serde::Serialize for #ty {
            fn serialize<S: __rt::serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                #serialize
            }
        }

        impl<'de> __rt::serde::Deserialize<'de> for #ty {
            fn deserialize<D: __rt::serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                __rt::serde::#deserialize(deserializer)
            }
        }
    }
}

pub fn enumeration(ty: &Tokens) -> TokenStream {
    impls(ty, &quote!(__rt::serde::serialize_enum(*self, serializer)), &quote!(deserialize_enum))
}

pub fn structure(cx: &Context<'_>, fom_name: &str, structure: &Structure<'_>) -> TokenStream {
    let (ty, members) = (&structure.path(cx), &structure.members);
    let keys = serde_keys(members.iter().map(|member| member.decl.name.as_str()));
    let fields: Vec<_> = structure::names(members).collect();
    let formats: Vec<_> = members.iter().map(|member| member_format(cx, member.datatype, member.optional)).collect();
    let impls = impls(ty, &quote!(__rt::serde::serialize_struct(self, serializer)), &quote!(deserialize_struct));
    quote! {
        impl __rt::serde::Struct for #ty {
            const NAME: &'static str = #fom_name;
            const KEYS: &'static [&'static str] = &[#(#keys),*];

            #[inline]
            fn visit(&self, visitor: &mut impl __rt::serde::Visit) {
                #(visitor.field::<_, #formats>(&self.#fields);)*
            }

            #[inline]
            fn visit_mut(&mut self, visitor: &mut impl __rt::serde::VisitMut) {
                #(visitor.field::<_, #formats>(&mut self.#fields);)*
            }
        }

        #impls
    }
}

/// One variant of a Rust enum.
pub struct SerdeCase {
    pub key: String,
    /// The variant with its fields called `discriminant` and `payload`.
    pub variant: TokenStream,
    /// Whether it has the field `discriminant`.
    pub carries: bool,
    /// The type and format of the field `payload`.
    pub payload: Option<(TokenStream, TokenStream)>,
}

pub fn choice(cx: &Context<'_>, id: TypeId, discriminant: TypeId, cases: &[SerdeCase]) -> TokenStream {
    let (ty, fom_name, discriminant) = (cx.ty(id), &cx.model.types[id].decl.name, cx.ty(discriminant));
    let keys = serde_keys(cases.iter().map(|case| case.key.as_str()));
    let (mut writes, mut reads) = (Vec::new(), Vec::new());
    for (position, (SerdeCase { variant, carries, payload, .. }, key)) in cases.iter().zip(&keys).enumerate() {
        let index = integer(position);
        // Each field as it is written, as it is bound when read, and its type then.
        let carried = carries.then(|| [quote!(discriminant), quote!(discriminant), quote!(#discriminant)]);
        let payload = payload.as_ref().map(|(ty, format)| {
            let written = quote!(__rt::serde::Formatted::<#ty, #format>::new(payload));
            [written, quote!(__rt::serde::Parsed { value: payload, .. }), quote!(__rt::serde::Parsed<#ty, #format>)]
        });
        let fields: Vec<_> = carried.into_iter().chain(payload).collect();
        let [written, bound, types] = [0, 1, 2].map(|column| {
            let cells = fields.iter().map(|field| &field[column]);
            quote!((#(#cells),*))
        });
        let (write, read) = if fields.is_empty() {
            (quote!(serializer.serialize_unit_variant(#fom_name, #index, #key)), quote!(unit_variant()))
        } else {
            (
                quote!(serializer.serialize_newtype_variant(#fom_name, #index, #key, &#written)),
                quote!(newtype_variant::<#types>()),
            )
        };
        writes.push(quote!(#variant => #write));
        let pattern = if position + 1 == cases.len() { quote!(_) } else { quote!(#index) };
        reads.push(quote!(#pattern => access.#read.map(|#bound| #variant)));
    }
    let impls = impls(ty, &quote!(match self { #(#writes,)* }), &quote!(deserialize_choice));
    quote! {
        impl __rt::serde::Choice for #ty {
            const NAME: &'static str = #fom_name;
            const KEYS: &'static [&'static str] = &[#(#keys),*];

            fn read<'de, A: __rt::serde::VariantAccess<'de>>(position: usize, access: A) -> Result<Self, A::Error> {
                match position { #(#reads,)* }
            }
        }

        #impls
    }
}
