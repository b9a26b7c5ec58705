//! Variant records.

mod case;
mod codec;

use fom_model::model::{Alternative, Selector, TypeId, Variant};
use proc_macro2::TokenStream;
use quote::{ToTokens, quote};

use self::case::{Case, Emitter};
use super::code::Code;
use super::context::Context;
use super::docs::{self, Docs};
use super::serde::{self, SerdeCase};
use super::tokens::ident;

pub fn item(cx: &Context<'_>, id: TypeId, variant: &Variant) -> Code {
    let Some(enumeration) = cx.model.enumeration(variant.discriminant) else { return Code::default() };
    let datatype = &cx.model.types[id];
    let ty = cx.ty(id);
    let emitter = Emitter { cx, ty, variant, enumeration };
    let cases = emitter.cases();
    let (docs, name, codec) = (docs::datatype(cx, id), ident(&datatype.decl.rust), cx.codec(id));
    let (derives, common) = cx.standard.derived(ty, datatype.traits);
    let discriminant = cx.ty(variant.discriminant);
    let declarations = cases.iter().map(|case| emitter.declaration(case));
    let discriminants = cases.iter().map(|case| emitter.discriminant_arm(case));
    let default = emitter.default(&cases);
    let alternatives = variant.unknown_encoding.is_none().then(|| emitter.codec(datatype.layout, &cases));
    let serde = cx.serde.then(|| {
        serde::choice(
            cx,
            id,
            variant.discriminant,
            &cases.iter().map(|case| emitter.serde_case(case)).collect::<Vec<_>>(),
        )
    });
    let declarations = quote! {
        #docs
        #derives
        #[derive(Debug)]
        pub enum #name {
            #(#declarations,)*
        }
    };
    let impls = quote! {
        #common

        impl #ty {
            /// The discriminant, as the FOM has it.
            #[inline]
            pub fn discriminant(&self) -> #discriminant {
                match self { #(#discriminants,)* }
            }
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
    fn declaration(&self, case: &Case<'_>) -> TokenStream {
        let docs = match case {
            Case::Declared(alternative) => Docs::new(&alternative.decl).into_token_stream(),
            Case::NoAlternative => quote!(#[doc = "A discriminant that has no alternative."]),
            Case::Unknown => quote!(#[doc = "The bytes of an alternative that only a peer's FOM has."]),
        };
        let payload = case.payload().map_or_else(|| quote!(__rt::Vec<u8>), |id| self.cx.ty(id).to_token_stream());
        let variant = case.with(self.cx.ty(self.variant.discriminant), &payload);
        quote!(#docs #variant)
    }

    fn discriminant_arm(&self, case: &Case<'_>) -> TokenStream {
        let pattern = case.with(&quote!(discriminant), &quote!(_));
        let value = match case.selector() {
            Selector::One(position) if self.enumeration.is_boolean => {
                self.tag(self.enumeration.enumerators[position].value())
            }
            Selector::One(position) => self.cx.enumerator(self.variant.discriminant, position),
            _ => quote!(*discriminant),
        };
        let ty = self.ty;
        quote!(#ty::#pattern => #value)
    }

    /// The alternative that the discriminant's own default chooses.
    fn default(&self, cases: &[Case<'_>]) -> Option<TokenStream> {
        let value = if self.enumeration.is_boolean { 0 } else { self.enumeration.default_value() };
        let has_value = |&position: &usize| {
            self.enumeration.enumerators[position].values.iter().any(|range| range.contains(&value))
        };
        let listing = cases.iter().find(|case| case.selector().enumerators().iter().any(has_value));
        let case = listing.or_else(|| cases.iter().find(|case| case.selector() == Selector::Other))?;
        let default = quote!(Default::default());
        let variant =
            case.with(&default, &case.payload().and_then(|id| self.cx.initial(id)).as_ref().unwrap_or(&default));
        Some(quote!(Self::#variant))
    }

    fn serde_case(&self, case: &Case<'a>) -> SerdeCase {
        let key = match case {
            Case::Declared(Alternative { selector: Selector::One(position), .. }) => {
                self.enumeration.enumerators[*position].decl.name.clone()
            }
            Case::Declared(alternative) => alternative.decl.name.clone(),
            _ => case.name().to_string(),
        };
        let bytes = matches!(case, Case::Unknown).then(|| (quote!(__rt::Vec<u8>), quote!(__rt::serde::Own)));
        SerdeCase {
            key,
            variant: case.with(&quote!(discriminant), &quote!(payload)),
            carries: case.carries_discriminant(),
            payload: case.payload().map(|id| (self.cx.ty(id).to_token_stream(), serde::format(self.cx, id))).or(bytes),
        }
    }
}
