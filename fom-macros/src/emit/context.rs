//! How generated code names things.

use std::cell::OnceCell;

use fom_model::Sources;
use fom_model::model::{
    Array, Basic, Charset, Class, ClassId, Container, DataType, Framing, InteractionId, Kind, Layout, Literal, Model,
    PackageId, ReducedId, Table, TypeId,
};
use fom_model::vocabulary::ByteOrder;
use proc_macro2::{Ident, Literal as Token, TokenStream};
use quote::{ToTokens, quote};

use super::standard::Standard;
use super::tokens::{Tokens, affixed, ident, integer, primitive, word};

pub struct Context<'a> {
    pub model: &'a Model,
    pub sources: &'a Sources,
    pub serde: bool,
    pub standard: Standard,
    types: Table<TypeId, OnceCell<Tokens>>,
    codecs: Table<TypeId, OnceCell<Tokens>>,
}

pub fn number_codec(Basic { number, order }: Basic) -> TokenStream {
    let number = primitive(number);
    match order {
        ByteOrder::Big => quote!(__rt::Big<#number>),
        ByteOrder::Little => quote!(__rt::Little<#number>),
    }
}

impl<'a> Context<'a> {
    pub fn new(model: &'a Model, sources: &'a Sources, serde: bool) -> Self {
        let cells = || model.types.iter().map(|_| OnceCell::new()).collect();
        Self { model, sources, serde, standard: Standard::new(), types: cells(), codecs: cells() }
    }

    /// Every generated module imports every package, so one path serves everywhere.
    pub fn path(&self, package: PackageId, name: Ident) -> Tokens {
        Tokens::path(ident(&self.model.packages[package].name), name)
    }

    /// A class's trait.
    pub fn class(&self, id: ClassId) -> Tokens {
        let class = &self.model.classes[id];
        self.path(class.package, ident(&class.decl.rust))
    }

    /// A class's `…Impl`.
    pub fn owner_trait(&self, class: &Class) -> Tokens {
        self.path(class.package, affixed(&class.decl.rust, Class::IMPL))
    }

    pub fn base(&self, id: ClassId) -> Tokens {
        let class = &self.model.classes[id];
        self.path(class.package, affixed(&class.decl.rust, Class::BASE))
    }

    pub fn interaction(&self, id: InteractionId) -> Tokens {
        let interaction = &self.model.interactions[id];
        self.path(interaction.package, ident(&interaction.decl.rust))
    }

    pub fn reduced(&self, id: ReducedId) -> Tokens {
        let reduced = &self.model.reduced[id];
        self.path(self.model.interactions[reduced.interaction].package, ident(&reduced.rust))
    }

    /// A datatype where it is used.
    pub fn ty(&self, id: TypeId) -> &Tokens {
        self.types[id].get_or_init(|| {
            let DataType { package, decl, .. } = &self.model.types[id];
            if self.model.is_spelt_out(id) {
                self.aliased_type(id).into()
            } else {
                self.path(*package, ident(&decl.rust))
            }
        })
    }

    /// What the alias of a datatype stands for.
    pub fn aliased_type(&self, id: TypeId) -> TokenStream {
        match &self.model.types[id].kind {
            Kind::Basic(basic) => primitive(basic.number).into_token_stream(),
            Kind::Simple(simple) => match simple.unit.zip(self.model.number(id)) {
                Some((unit, basic)) => {
                    let (number, unit) = (primitive(basic.number), word(unit.name));
                    quote!(__rt::Quantity<#number, __rt::units::#unit>)
                }
                None => self.ty(simple.representation).to_token_stream(),
            },
            Kind::Array(array) => {
                let (element, max) = (self.ty(array.element), integer(array.cardinality.max()));
                match array.container {
                    Container::String => quote!(__rt::String),
                    Container::Vec => quote!(__rt::Vec<#element>),
                    Container::Inline => quote!(__rt::BoundedVec<#element, #max>),
                    Container::Heap => quote!(__rt::BoundedVec<#element, #max, __rt::Vec<#element>>),
                }
            }
            _ => quote!(bool),
        }
    }

    /// A datatype's codec where it is used.
    pub fn codec(&self, id: TypeId) -> &Tokens {
        self.codecs[id].get_or_init(|| {
            let datatype = &self.model.types[id];
            if datatype.anonymous || !datatype.kind.is_alias() {
                return self.codec_definition(id).into();
            }
            let (package, name) = (ident(&self.model.packages[datatype.package].name), ident(&datatype.decl.rust));
            quote!(#package::codec::#name).into()
        })
    }

    pub fn codec_definition(&self, id: TypeId) -> TokenStream {
        let ty = self.ty(id);
        if self.model.unencodable(id).is_some() {
            return quote!(__rt::Unencodable<#ty>);
        }
        let number = |id| self.model.number(id).map(number_codec);
        match &self.model.types[id].kind {
            Kind::Basic(basic) => number_codec(*basic),
            Kind::Simple(simple) => match simple.unit.map(|unit| word(unit.name)) {
                Some(unit) => {
                    let number = number(id);
                    quote!(__rt::Measured<#number, __rt::units::#unit>)
                }
                None => self.codec(simple.representation).to_token_stream(),
            },
            Kind::Enumeration(enumeration) if enumeration.is_boolean => {
                let number = number(enumeration.representation);
                quote!(__rt::Bool<#number>)
            }
            Kind::Enumeration(_) => quote!(__rt::Enum<#ty>),
            Kind::Array(array) => self.array_codec(ty, array, self.model.types[id].layout),
            Kind::Record(_) => quote!(__rt::Record<#ty>),
            Kind::Variant(_) => quote!(__rt::Variant<#ty>),
        }
    }

    fn array_codec(&self, ty: &Tokens, array: &Array, layout: Layout) -> TokenStream {
        let framing = word(match array.framing {
            Framing::Fixed => "Fixed",
            Framing::Counted => "Counted",
            Framing::Lengthless => "Lengthless",
            Framing::NullTerminated => "NullTerminated",
            Framing::Padding(multiple) => {
                let multiple = integer(multiple);
                return quote!(__rt::Padding<#ty, #multiple>);
            }
        });
        let (boundary, size) = (integer(layout.boundary), integer(layout.min_size));
        if array.container == Container::String {
            let charset = word(if array.charset == Some(Charset::Ascii) { "Ascii" } else { "Utf16" });
            return quote!(__rt::Text<__rt::#charset, __rt::#framing, #boundary, #size>);
        }
        let (element, min, max) =
            (self.codec(array.element), integer(array.cardinality.min()), integer(array.cardinality.max()));
        quote!(__rt::Array<#ty, #element, __rt::#framing, #min, #max, #boundary, #size>)
    }

    /// Whether a datatype has the codec that a `fom::__private::Run` takes for its Rust type.
    pub fn has_implied_codec(&self, id: TypeId) -> bool {
        match &self.model.types[self.model.underlying(id)].kind {
            Kind::Basic(basic) => basic.order == ByteOrder::Big,
            kind => !kind.is_alias(),
        }
    }

    pub fn member_type(&self, id: TypeId, optional: bool) -> Tokens {
        let ty = self.ty(id);
        if optional { Tokens::generic("Option", ty) } else { ty.clone() }
    }

    pub fn member_codec(&self, id: TypeId, optional: bool) -> Tokens {
        let codec = self.codec(id);
        if optional { Tokens::generic("Optional", codec) } else { codec.clone() }
    }

    /// A stated default as an expression.
    pub fn literal(&self, id: TypeId, literal: Literal) -> TokenStream {
        let number = match literal {
            Literal::True => return quote!(true),
            Literal::Enumerator(position) => return self.enumerator(id, position),
            Literal::Integer(value) => integer(value),
            Literal::Float(value) => Token::f64_unsuffixed(value),
        };
        if self.model.unit(id).is_some() { quote!(__rt::Quantity::new(#number)) } else { quote!(#number) }
    }

    pub fn enumerator(&self, id: TypeId, position: usize) -> TokenStream {
        let ty = self.ty(self.model.underlying(id));
        let name = self.model.enumeration(id).map(|enumeration| ident(&enumeration.enumerators[position].decl.rust));
        quote!(#ty::#name)
    }

    /// The default of a payload or a field, unless `Default` already gives it.
    pub fn initial(&self, id: TypeId) -> Option<TokenStream> {
        let codec = self.codec(id);
        self.model.starts_filled(id).then(|| quote!(<#codec as __rt::Codec>::initial()))
    }
}
