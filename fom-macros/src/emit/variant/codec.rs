//! A variant record's two `match`es, for the wire.

use fom_model::model::{Layout, Selector, Variant};
use proc_macro2::TokenStream;
use quote::{ToTokens, quote};

use super::case::{Case, Emitter};
use crate::emit::context::number_codec;
use crate::emit::packed::Packed;

impl<'a> Emitter<'a> {
    pub fn codec(&self, layout: Layout, cases: &[Case<'a>]) -> TokenStream {
        let ty = self.ty;
        let number = self.cx.model.number(self.enumeration.representation).map(number_codec);
        let (tag_codec, tag_type) = if self.enumeration.is_boolean {
            (quote!(Bool<#number>), quote!(bool))
        } else {
            (quote!(#number), quote!(<#number as Codec>::Value))
        };
        let Variant { discriminant_name, framing, payload_boundary, .. } = self.variant;
        let mut table = Packed::new();
        table.text(discriminant_name).value(framing).value(payload_boundary).layout(layout);
        let writes = cases.iter().map(|&case| self.write_arm(case));
        let (listing, others): (Vec<Case<'_>>, Vec<_>) =
            cases.iter().partition(|case| case.selector() != Selector::Other);
        let reads = listing.iter().chain(others.last()).map(|&case| self.read_arm(case));
        quote! {
            impl Alternatives for #ty {
                type TagCodec = #tag_codec;
                const TABLE: Packed = #table;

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
        let ty = self.ty;
        let pattern = case.with(&quote!(discriminant), &quote!(payload));
        let carried =
            if self.enumeration.is_boolean { quote!(*discriminant) } else { quote!(Enumeration::value(*discriminant)) };
        let (name, codec) = self.payload_codec(case);
        let write = |tag: TokenStream| match (case, case.payload()) {
            (Case::Unknown, _) => quote!(out.unknown(#tag, payload)),
            (_, Some(_)) => quote!(out.write::<#codec>(#name, #tag, payload)),
            (_, None) => quote!(out.write::<#codec>(#name, #tag, &())),
        };
        let body = match case.selector() {
            Selector::One(position) => write(self.tag(self.enumeration.enumerators[position].value())),
            Selector::Several(positions) => {
                let (own, write) = (self.pattern(&positions).into_iter(), write(quote!(tag)));
                quote!(match #carried { #(tag @ (#own) => #write,)* _ => out.refuse() })
            }
            Selector::Other => {
                let listed =
                    self.variant.alternatives.iter().filter_map(|other| self.pattern(other.selector.enumerators()));
                let (listed, write) = (listed.collect::<Vec<_>>(), write(quote!(tag)));
                let refusal = (!listed.is_empty()).then(|| quote!(#(#listed)|* => out.refuse(),));
                quote!(match #carried { #refusal tag => #write })
            }
        };
        quote!(#ty::#pattern => #body,)
    }

    fn read_arm(&self, case: Case<'a>) -> TokenStream {
        let ty = self.ty;
        let listed = if let Case::Declared(alternative) = case {
            self.pattern(alternative.selector.enumerators())
        } else {
            None
        };
        let pattern = listed.unwrap_or_else(|| quote!(_));
        let discriminant = if self.enumeration.is_boolean { quote!(tag) } else { quote!(Enumeration::from_value(tag)) };
        if let Case::Unknown = case {
            let (bytes, empty) =
                (case.with(&discriminant, &quote!(bytes)), Case::NoAlternative.with(&discriminant, &quote!()));
            return quote!(_ => Ok(*self = match input.unknown()? { Some(bytes) => #ty::#bytes, None => #ty::#empty }));
        }
        let (name, codec) = self.payload_codec(case);
        let old = if case.payload().is_some_and(|id| !self.cx.model.types[id].traits.copy) {
            let same = case.with(&quote!(_), &quote!(old));
            quote!(if let #ty::#same = self { ::core::mem::take(old) } else { default() })
        } else {
            quote!(default())
        };
        let wrap = if !case.carries_discriminant() && case.payload().is_some() {
            let name = case.name();
            quote!(#ty::#name)
        } else {
            let variant = case.with(&discriminant, &quote!(payload));
            quote!(|payload| #ty::#variant)
        };
        quote!(#pattern => input.read::<#codec, _>(#name, #old, self, #wrap))
    }

    /// A pattern for the tags of some enumerators, unless there are none.
    fn pattern(&self, positions: &[usize]) -> Option<TokenStream> {
        let mut patterns = Vec::new();
        for &position in positions {
            for range in &self.enumeration.enumerators[position].values {
                let (first, last) = (self.tag(*range.start()), self.tag(*range.end()));
                patterns.push(if range.start() == range.end() { first } else { quote!(#first..=#last) });
            }
        }
        (!patterns.is_empty()).then(|| quote!(#(#patterns)|*))
    }
}
