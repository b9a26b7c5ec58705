//! How generated code names things.

use std::cell::OnceCell;

use fom_model::Sources;
use fom_model::model::{
    Array, Basic, Bound, Charset, Class, ClassId, Container, DataType, Framing, InteractionId, Kind, Literal, Model,
    PackageId, ReducedId, RustType, Table, TypeId,
};
use fom_model::vocabulary::ByteOrder;
use proc_macro2::{Ident, Literal as Token, TokenStream};
use quote::{ToTokens, quote};

use super::standard::Standard;
use super::tokens::{Tokens, affixed, ident, integer, joined, primitive, word};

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
        self.types[id].get_or_init(|| self.spell(self.model.rust_type(id)))
    }

    /// A Rust type as code.
    pub fn spell(&self, ty: RustType) -> Tokens {
        let arguments = |Bound { element, max, is_on_heap }| {
            let (element, max) = (self.ty(element), integer(max));
            if is_on_heap { quote!(<#element, #max, __rt::Vec<#element>>) } else { quote!(<#element, #max>) }
        };
        match ty {
            RustType::Bool => word("bool").into(),
            RustType::Number(number) => primitive(number).into(),
            RustType::Quantity(number, unit) => {
                let (number, unit) = (primitive(number), word(unit.name));
                quote!(__rt::Quantity<#number, __rt::units::#unit>).into()
            }
            RustType::String => quote!(__rt::String).into(),
            RustType::Bytes => quote!(__rt::Vec<u8>).into(),
            RustType::Vec(element) => Tokens::generic("Vec", self.ty(element)),
            RustType::BoundedVec(bound) => joined([quote!(__rt::BoundedVec), arguments(bound)]).into(),
            RustType::FixedArray(bound) => joined([quote!(__rt::FixedArray), arguments(bound)]).into(),
            RustType::Named(id) => {
                let DataType { package, decl, .. } = &self.model.types[id];
                self.path(*package, ident(&decl.rust))
            }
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
        let (ty, layout) = (self.ty(id), self.model.types[id].layout);
        if self.model.unencodable(id).is_some() {
            let boundary = integer(layout.boundary);
            return quote!(__rt::Unencodable<#ty, #boundary>);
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
            Kind::Array(array) => self.array_codec(ty, array),
            Kind::Record(_) if layout.is_fixed => quote!(__rt::FixedRecord<#ty>),
            Kind::Record(_) => quote!(__rt::VaryingRecord<#ty>),
            Kind::Variant(_) => quote!(__rt::Variant<#ty>),
        }
    }

    fn array_codec(&self, ty: &Tokens, array: &Array) -> TokenStream {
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
        match array.charset.filter(|_| array.container == Container::String) {
            Some(Charset::Ascii) => quote!(__rt::Text<__rt::Ascii, __rt::#framing>),
            Some(Charset::Utf16) => quote!(__rt::Text<__rt::Utf16, __rt::#framing>),
            None => {
                let (element, memory) = (self.codec(array.element), self.model.types[array.element].traits.memory());
                let [min, max, memory] =
                    [array.cardinality.min().into(), array.cardinality.max().into(), memory].map(integer);
                quote!(__rt::Array<#ty, #element, __rt::#framing, #min, #max, #memory>)
            }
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
}
