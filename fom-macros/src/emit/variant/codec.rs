//! A variant record's two `match`es, for the wire.

use fom_model::model::{Alternative, Selector};
use proc_macro2::TokenStream;
use quote::{ToTokens, quote};

use super::case::{Case, Emitter};
use crate::emit::context::number_codec;
use crate::emit::tokens::{Tokens, integer, word};

impl<'a> Emitter<'a> {
    pub fn codec(&self, ty: &Tokens, layout: &TokenStream, cases: &[Case<'a>]) -> TokenStream {
        let number = self.cx.model.number(self.enumeration.representation).map(number_codec);
        let (tag_codec, tag_type) = if self.enumeration.is_boolean {
            (quote!(Bool<#number>), quote!(bool))
        } else {
            (quote!(#number), quote!(<#number as Codec>::Value))
        };
        let discriminant = &self.variant.discriminant_name;
        let framing = word(&format!("{:?}", self.variant.framing));
        let boundary = integer(self.variant.payload_boundary);
        let writes = cases.iter().map(|&case| self.write_arm(case));
        let (listing, others): (Vec<Case<'_>>, Vec<_>) =
            cases.iter().partition(|case| case.selector() != Selector::Other);
        let reads = listing.iter().chain(others.last()).map(|&case| self.read_arm(case));
        quote! {
            impl Alternatives for #ty {
                type TagCodec = #tag_codec;
                const LAYOUT: Layout = #layout;
                const DISCRIMINANT: &'static str = #discriminant;
                const FRAMING: VariantFraming = VariantFraming::#framing;
                const PAYLOAD_BOUNDARY: usize = #boundary;

                #[inline(always)]
                fn write(&self, out: AlternativeWriter<'_, '_, Self>) -> Result<(), Error> {
                    match self { #(#writes)* }
                }

                #[inline(always)]
                fn read(&mut self, tag: #tag_type, input: AlternativeReader<'_, '_, Self>) -> Result<(), Error> {
                    match tag { #(#reads,)* }
                }
            }
        }
    }

    /// The name for error paths, and the codec.
    fn payload_codec(&self, case: Case<'a>) -> (&'a str, TokenStream) {
        let name = if let Case::Declared(alternative) = case { &alternative.decl.name } else { "" };
        (name, case.payload().map_or_else(|| quote!(Nothing), |id| self.cx.codec(id).to_token_stream()))
    }

    fn write_arm(&self, case: Case<'a>) -> TokenStream {
        let pattern = case.with(&quote!(discriminant), &quote!(payload));
        let carried =
            if self.enumeration.is_boolean { quote!(*discriminant) } else { quote!(Enumeration::value(*discriminant)) };
        let (tag, check) = match case {
            Case::Declared(Alternative { selector: Selector::One(position), .. }) => {
                (self.tag(self.enumeration.enumerators[*position].value()), None)
            }
            Case::Declared(Alternative { selector: Selector::Several(positions), .. }) => (
                carried.clone(),
                self.pattern(positions.iter()).map(|own| quote!(out.check(::core::matches!(#carried, #own))?;)),
            ),
            _ => {
                let listed =
                    self.pattern(self.variant.alternatives.iter().flat_map(|other| other.selector.enumerators()));
                (carried.clone(), listed.map(|listed| quote!(out.check(!::core::matches!(#carried, #listed))?;)))
            }
        };
        let (name, codec) = self.payload_codec(case);
        let write = match (case, case.payload()) {
            (Case::Unknown, _) => quote!(out.unknown(#tag, payload)),
            (_, Some(_)) => quote!(out.write::<#codec>(#name, #tag, payload)),
            (_, None) => quote!(out.write::<#codec>(#name, #tag, &())),
        };
        quote!(Self::#pattern => { #check #write })
    }

    fn read_arm(&self, case: Case<'a>) -> TokenStream {
        let listed = if let Case::Declared(alternative) = case {
            self.pattern(alternative.selector.enumerators().iter())
        } else {
            None
        };
        let pattern = listed.unwrap_or_else(|| quote!(_));
        let discriminant = if self.enumeration.is_boolean { quote!(tag) } else { quote!(Enumeration::from_value(tag)) };
        if let Case::Unknown = case {
            let (bytes, empty) =
                (case.with(&discriminant, &quote!(bytes)), Case::NoAlternative.with(&discriminant, &quote!()));
            return quote!(_ => Ok(*self = match input.unknown()? { Some(bytes) => Self::#bytes, None => Self::#empty }));
        }
        let (name, codec) = self.payload_codec(case);
        let old = if case.payload().is_some_and(|id| !self.cx.model.types[id].traits.copy) {
            let same = case.with(&quote!(_), &quote!(old));
            quote!(if let Self::#same = self { ::core::mem::take(old) } else { default() })
        } else {
            quote!(default())
        };
        let wrap = if !case.carries_discriminant() && case.payload().is_some() {
            let name = case.name();
            quote!(Self::#name)
        } else {
            let variant = case.with(&discriminant, &quote!(payload));
            quote!(|payload| Self::#variant)
        };
        quote!(#pattern => input.read::<#codec, _>(#name, #old, self, #wrap))
    }

    /// A pattern for the tags of some enumerators, unless there are none.
    fn pattern(&self, positions: impl Iterator<Item = &'a usize>) -> Option<TokenStream> {
        let ranges = positions.flat_map(|&position| &self.enumeration.enumerators[position].values);
        let patterns: Vec<_> = ranges
            .map(|range| {
                let (first, last) = (self.tag(*range.start()), self.tag(*range.end()));
                if range.start() == range.end() { first } else { quote!(#first..=#last) }
            })
            .collect();
        (!patterns.is_empty()).then(|| quote!(#(#patterns)|*))
    }
}
