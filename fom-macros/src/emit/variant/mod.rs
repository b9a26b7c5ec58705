//! Variant records.

mod codec;
mod emitter;

use fom_model::model::{Case, Selector, SharedField, TypeId, Variant};
use proc_macro2::TokenStream;
use quote::{ToTokens, quote};

use self::emitter::Emitter;
use super::code::Code;
use super::context::Context;
use super::docs::{self, Docs};
use super::serde::{self, SerdeCase};
use super::tokens::{affixed, ident, word};

pub fn item(cx: &Context<'_>, id: TypeId, variant: &Variant) -> Code {
    let Some(enumeration) = cx.model.enumeration(variant.discriminant) else { return Code::default() };
    let (datatype, ty) = (&cx.model.types[id], cx.ty(id));
    let emitter = Emitter { cx, datatype, ty, variant, enumeration, cases: variant.cases() };
    let cases = || emitter.cases.iter().copied();
    let (docs, name, codec) = (docs::datatype(cx, id), ident(&datatype.decl.rust), cx.codec(id));
    let (derives, common) = cx.standard.derived(ty, datatype.traits);
    let (ord, partial_ord) = cx.standard.ordered(ty, datatype.traits);
    let discriminant = cx.ty(variant.discriminant);
    let declarations = cases().map(|case| emitter.declaration(case));
    let discriminants = cases().map(|case| emitter.discriminant_arm(case));
    let accessors = cx.model.shared_fields(variant).into_iter().map(|shared| emitter.accessors(&shared));
    let default = quote!(Default::default());
    let default = emitter.with(cx.model.default_case(variant), &default, &default);
    let alternatives = variant.unknown_encoding.is_none().then(|| emitter.alternatives());
    let serde = cx.serde.then(|| {
        let cases: Vec<_> = cases().map(|case| emitter.serde_case(case)).collect();
        serde::choice(cx, id, variant.discriminant, &cases)
    });
    let declarations = quote! {
        #docs
        #derives
        #[derive(Debug #ord)]
        pub enum #name {
            #(#declarations,)*
        }
    };
    let impls = quote! {
        #common
        #partial_ord

        impl #ty {
            /// The discriminant, as the FOM has it.
            #[inline]
            pub fn discriminant(&self) -> #discriminant {
                match self { #(#discriminants,)* }
            }

            #(#accessors)*
        }

        impl Default for #ty {
            #[inline]
            fn default() -> Self {
                #default
            }
        }

        impl Datatype for #ty {
            type Codec = #codec;
        }

        #alternatives
        #serde
    };
    Code { declarations, impls }
}

impl<'a> Emitter<'a> {
    fn declaration(&self, case: Case<'_>) -> TokenStream {
        let docs = match case {
            Case::Declared(alternative) => Docs::new(&alternative.decl).into_token_stream(),
            Case::NoAlternative => quote!(#[doc = "A discriminant that has no alternative."]),
            Case::Unknown => quote!(#[doc = "The bytes of an alternative that only a peer's FOM has."]),
        };
        let name = ident(&case.name());
        let fields: Vec<_> =
            self.cx.model.case_fields(self.variant, case).into_iter().map(|ty| self.cx.spell(ty)).collect();
        if fields.is_empty() { quote!(#docs #name) } else { quote!(#docs #name(#(#fields),*)) }
    }

    fn discriminant_arm(&self, case: Case<'_>) -> TokenStream {
        let pattern = self.with(case, &quote!(discriminant), &quote!(_));
        let value = match *case.selector() {
            Selector::One(position) if self.enumeration.is_boolean => {
                self.tag(self.enumeration.enumerators[position].value())
            }
            Selector::One(position) => self.cx.enumerator(self.variant.discriminant, position),
            Selector::Several(_) | Selector::Other => quote!(*discriminant),
        };
        quote!(#pattern => #value)
    }

    /// The two methods for a field that every alternative has. As with an object's getters, a scalar comes by value.
    fn accessors(&self, SharedField { field, method }: &SharedField<'_>) -> TokenStream {
        let (ty, place) = (self.cx.ty(field.datatype), ident(&field.decl.rust));
        let (getter, lender) = (ident(method), affixed(method, SharedField::MUTABLE));
        let reference = (!self.cx.model.is_scalar(field.datatype)).then(|| quote!(&));
        let declared = self.variant.alternatives.iter().map(Case::Declared);
        let patterns: Vec<_> = declared.map(|case| self.with(case, &quote!(_), &word("payload"))).collect();
        let docs =
            Docs::new(&field.decl).markdown("Every alternative has this field. Without an alternative it is `None`.");
        let docs = docs.without_alias();
        quote! {
            #docs
            #[inline]
            pub fn #getter(&self) -> Option<#reference #ty> {
                match self { #(#patterns => Some(#reference payload.#place),)* _ => None }
            }

            #docs
            #[inline]
            pub fn #lender(&mut self) -> Option<&mut #ty> {
                match self { #(#patterns => Some(&mut payload.#place),)* _ => None }
            }
        }
    }

    fn serde_case(&self, case: Case<'a>) -> SerdeCase {
        let bytes = matches!(case, Case::Unknown).then(|| (quote!(__rt::Vec<u8>), quote!(__rt::serde::Own)));
        SerdeCase {
            key: self.cx.model.case_key(self.variant, case).to_owned(),
            variant: self.with(case, &quote!(discriminant), &quote!(payload)),
            carries: case.carries_discriminant(),
            payload: case.datatype().map(|id| (self.cx.ty(id).to_token_stream(), serde::format(self.cx, id))).or(bytes),
        }
    }
}
