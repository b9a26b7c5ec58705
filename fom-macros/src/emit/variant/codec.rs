//! A variant record's `match`es for the wire.

use fom_model::model::{Case, Header, Selector, VariantFraming};
use proc_macro2::TokenStream;
use quote::{ToTokens, quote};

use super::emitter::Emitter;
use crate::emit::context::number_codec;
use crate::emit::tokens::{integer, primitive};

impl<'a> Emitter<'a> {
    pub fn alternatives(&self) -> Option<TokenStream> {
        let (ty, discriminant) = (self.ty, &self.variant.discriminant_name);
        let basic = self.cx.model.number(self.enumeration.representation)?;
        let (tag, tag_codec) = match (primitive(basic.number), number_codec(basic)) {
            (_, codec) if self.enumeration.is_boolean => (quote!(bool), quote!(Bool<#codec>)),
            (number, codec) => (quote!(#number), codec),
        };
        let (header, same) = (self.header(), self.same());
        let cases = || self.cases.iter().copied();
        let tags = cases().map(|case| self.tag_arm(case));
        let (listing, other): (Vec<_>, Vec<_>) = cases().partition(|case| *case.selector() != Selector::Other);
        let choices = listing.iter().chain(other.first()).filter_map(|&case| self.choice_arm(case));
        let writes = cases().map(|case| self.write_arm(case));
        let reads = cases().map(|case| self.read_arm(case));
        Some(quote! {
            impl Alternatives for #ty {
                type Tag = #tag;
                type TagCodec = #tag_codec;
                const DISCRIMINANT: &'static str = #discriminant;
                const HEADER: Header = #header;

                #[inline]
                fn tag(&self) -> Option<#tag> {
                    match *self { #(#tags,)* }
                }

                #[inline]
                fn chosen_by(tag: #tag) -> Self {
                    match tag { #(#choices,)* }
                }

                #[inline]
                fn write_payload(&self, out: PayloadWriter<'_, '_, Self>) -> Result<(), Error> {
                    match self { #(#writes,)* }
                }

                #[inline]
                fn read_payload(&mut self, input: PayloadReader<'_, '_, Self>) -> Result<(), Error> {
                    match self { #(#reads,)* }
                }

                #same
            }
        })
    }

    /// A `fom::__private::Header`.
    fn header(&self) -> TokenStream {
        let framing = match self.variant.framing {
            VariantFraming::Plain => quote!(Plain),
            VariantFraming::Extendable => quote!(Extendable),
            VariantFraming::Extended => quote!(Extended),
        };
        let Header { length_at, end, payload_at } = self.cx.model.header(self.variant);
        let length_at = length_at.map(integer).map_or_else(|| quote!(None), |at| quote!(Some(#at)));
        let (boundary, end, payload_at) = (integer(self.datatype.layout.boundary), integer(end), integer(payload_at));
        quote! {
            Header {
                framing: VariantFraming::#framing,
                boundary: #boundary,
                length_at: #length_at,
                end: #end,
                payload_at: #payload_at,
            }
        }
    }

    fn tag_arm(&self, case: Case<'a>) -> TokenStream {
        let pattern = self.with(case, &quote!(discriminant), &quote!(_));
        let carried =
            if self.enumeration.is_boolean { quote!(discriminant) } else { quote!(Enumeration::value(discriminant)) };
        let tag = match case.selector() {
            Selector::One(position) => {
                let tag = self.tag(self.enumeration.enumerators[*position].value());
                quote!(Some(#tag))
            }
            Selector::Several(positions) => {
                let own = self.pattern(positions).into_iter();
                quote!(match #carried { #(tag @ (#own) => Some(tag),)* _ => None })
            }
            Selector::Other => {
                let listed = self.variant.alternatives.iter().flat_map(|other| other.selector.enumerators());
                let listed = self.pattern(&listed.copied().collect::<Vec<_>>()).into_iter();
                quote!(match #carried { #(#listed => None,)* tag => Some(tag) })
            }
        };
        quote!(#pattern => #tag)
    }

    fn choice_arm(&self, case: Case<'a>) -> Option<TokenStream> {
        let pattern = match case.selector() {
            Selector::Other => quote!(_),
            listing => self.pattern(listing.enumerators())?,
        };
        let discriminant = if self.enumeration.is_boolean { quote!(tag) } else { quote!(Enumeration::from_value(tag)) };
        let variant = self.with(case, &discriminant, &quote!(Default::default()));
        Some(quote!(#pattern => #variant))
    }

    /// The name for error paths, and the codec.
    fn payload_codec(&self, case: Case<'a>) -> (&'a str, TokenStream) {
        let name = if let Case::Declared(alternative) = case { &alternative.decl.name } else { "" };
        (name, case.datatype().map_or_else(|| quote!(NoPayload), |id| self.cx.codec(id).to_token_stream()))
    }

    fn write_arm(&self, case: Case<'a>) -> TokenStream {
        let (pattern, (name, codec)) = (self.with(case, &quote!(_), &quote!(payload)), self.payload_codec(case));
        match case {
            Case::Unknown => quote!(#pattern => out.write_unknown(payload)),
            _ if case.has_payload() => quote!(#pattern => out.write::<#codec>(#name, payload)),
            Case::Declared(_) | Case::NoAlternative => quote!(#pattern => out.write::<#codec>(#name, &())),
        }
    }

    fn read_arm(&self, case: Case<'a>) -> TokenStream {
        let (pattern, (name, codec)) = (self.with(case, &quote!(_), &quote!(payload)), self.payload_codec(case));
        match case {
            Case::NoAlternative | Case::Unknown if self.cases.last() == Some(&Case::Unknown) => {
                let pattern = self.with(case, &quote!(_), &quote!(_));
                let [unknown, none] = [Case::Unknown, Case::NoAlternative]
                    .map(|case| self.with(case, &quote!(self.discriminant()), &quote!(bytes)));
                quote!(#pattern => Ok(*self = match input.read_unknown()? { Some(bytes) => #unknown, None => #none }))
            }
            _ if case.has_payload() => quote!(#pattern => input.read::<#codec>(#name, payload)),
            _ => quote!(#pattern => input.read::<#codec>(#name, &mut ())),
        }
    }

    /// The comparison by bits, unless the variant has no floats and `==` will do.
    fn same(&self) -> Option<TokenStream> {
        let arms = self.cases.iter().map(|&case| {
            let one = self.with(case, &quote!(carried), &quote!(payload));
            let other = self.with(case, &quote!(other_carried), &quote!(other_payload));
            let discriminants = case.carries_discriminant().then(|| quote!(*carried == *other_carried));
            let codec = case.datatype().map(|id| self.cx.codec(id));
            let payloads = codec.map(|codec| quote!(<#codec as Codec>::same(payload, other_payload)));
            let payloads = payloads.or_else(|| case.has_payload().then(|| quote!(*payload == *other_payload)));
            let same = discriminants.into_iter().chain(payloads).reduce(|first, second| quote!(#first && #second));
            let same = same.unwrap_or_else(|| quote!(true));
            quote!((#one, #other) => #same)
        });
        (!self.datatype.traits.eq).then(|| {
            quote! {
                #[inline]
                fn same_alternative(&self, other: &Self) -> bool {
                    match (self, other) { #(#arms,)* _ => false }
                }
            }
        })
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
