//! Variant records.

use fom_model::model::{Alternative, Enumeration, Selector, TypeId, Variant, VariantFraming};
use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, quote};

use super::code::Code;
use super::context::{Context, ident, integer, layout, number_codec, word};
use super::docs::{self, Docs};
use super::serde::{self, SerdeCase};
use super::tokens::Tokens;

pub fn item(cx: &Context<'_>, id: TypeId, variant: &Variant) -> Code {
    let Some(enumeration) = cx.model.enumeration(variant.discriminant) else { return Code::default() };
    let datatype = &cx.model.types[id];
    let emitter = Emitter { cx, variant, enumeration };
    let cases = emitter.cases();
    let (docs, name, codec) = (docs::datatype(cx, id), ident(&datatype.decl.rust), cx.codec(id));
    let ty = cx.ty(id);
    let (derives, common) = cx.standard.derived(ty, datatype.traits);
    let discriminant = cx.ty(variant.discriminant);
    let declarations = cases.iter().map(|case| emitter.declaration(case));
    let discriminants = cases.iter().map(|case| emitter.discriminant_arm(case));
    let default = emitter.default(&cases);
    let alternatives = variant.unknown_encoding.is_none().then(|| emitter.codec(ty, &layout(datatype.layout), &cases));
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

/// One variant of the Rust enum.
#[derive(Clone, Copy)]
enum Case<'a> {
    Declared(&'a Alternative),
    NoAlternative,
    Unknown,
}

impl Case<'_> {
    fn name(self) -> Ident {
        match self {
            Self::Declared(alternative) => ident(&alternative.decl.rust),
            Self::NoAlternative => word(Variant::NO_ALTERNATIVE),
            Self::Unknown => word(Variant::UNKNOWN),
        }
    }

    fn selector(self) -> Selector {
        if let Self::Declared(alternative) = self { alternative.selector.clone() } else { Selector::Other }
    }

    fn payload(self) -> Option<TypeId> {
        if let Self::Declared(alternative) = self { alternative.datatype } else { None }
    }

    /// The variant with its fields, as a pattern, an expression or a declaration. Each is left out
    /// where the variant has no such field.
    fn with(self, discriminant: &dyn ToTokens, payload: &dyn ToTokens) -> TokenStream {
        let name = self.name();
        let carries = !matches!(self.selector(), Selector::One(_));
        match (carries, self.payload().is_some() || matches!(self, Self::Unknown)) {
            (true, true) => quote!(#name(#discriminant, #payload)),
            (true, false) => quote!(#name(#discriminant)),
            (false, true) => quote!(#name(#payload)),
            (false, false) => quote!(#name),
        }
    }
}

struct Emitter<'a> {
    cx: &'a Context<'a>,
    variant: &'a Variant,
    enumeration: &'a Enumeration,
}

impl<'a> Emitter<'a> {
    fn cases(&self) -> Vec<Case<'a>> {
        let mut cases: Vec<_> = self.variant.alternatives.iter().map(Case::Declared).collect();
        if !cases.iter().any(|case| case.selector() == Selector::Other) {
            cases.push(Case::NoAlternative);
            cases.extend((self.variant.framing != VariantFraming::Plain).then_some(Case::Unknown));
        }
        cases
    }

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

    /// A value as the wire has it: a number, or a `bool`.
    fn tag(&self, value: i128) -> TokenStream {
        if self.enumeration.is_boolean { (value != 0).to_token_stream() } else { integer(value).to_token_stream() }
    }

    fn discriminant_of(&self, tag: &TokenStream) -> TokenStream {
        if self.enumeration.is_boolean { tag.clone() } else { quote!(Enumeration::from_value(#tag)) }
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

    fn discriminant_arm(&self, case: &Case<'_>) -> TokenStream {
        let pattern = case.with(&quote!(discriminant), &quote!(_));
        let value = match case.selector() {
            Selector::One(position) if self.enumeration.is_boolean => {
                self.tag(self.enumeration.enumerators[position].value())
            }
            Selector::One(position) => self.cx.enumerator(self.variant.discriminant, position),
            _ => quote!(*discriminant),
        };
        quote!(Self::#pattern => #value)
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

    fn codec(&self, ty: &Tokens, layout: &TokenStream, cases: &[Case<'a>]) -> TokenStream {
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
        let discriminant = self.discriminant_of(&quote!(tag));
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
        let wrap = match (case.selector(), case.payload()) {
            (Selector::One(_), Some(_)) => {
                let name = case.name();
                quote!(Self::#name)
            }
            _ => {
                let variant = case.with(&discriminant, &quote!(payload));
                quote!(|payload| Self::#variant)
            }
        };
        quote!(#pattern => input.read::<#codec, _>(#name, #old, self, #wrap))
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
            carries: !matches!(case.selector(), Selector::One(_)),
            payload: case.payload().map(|id| (self.cx.ty(id).to_token_stream(), serde::format(self.cx, id))).or(bytes),
        }
    }
}
