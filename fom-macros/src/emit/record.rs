//! Fixed records.

use fom_model::model::{Count, Field, Record, TypeId};
use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::code::Code;
use super::context::Context;
use super::structure::{Member, Structure};
use super::tokens::{ident, integer, joined, primitive, word};
use super::{docs, serde};

pub fn item(cx: &Context<'_>, id: TypeId, record: &Record) -> Code {
    let datatype = &cx.model.types[id];
    let member = |field| {
        let &Field { ref decl, datatype, default, .. } = field;
        Member { decl, datatype, optional: false, default, length: cx.model.default_length(record, field) }
    };
    let members = cx.model.shown_fields(record).map(member).collect();
    let structure =
        Structure { package: datatype.package, name: &datatype.decl.rust, docs: docs::datatype(cx, id), members };
    let (ty, codec) = (cx.ty(id), cx.codec(id));

    let (ord, partial_ord) = cx.standard.ordered(ty, datatype.traits);
    let serde = cx.serde.then(|| serde::structure(cx, &datatype.decl.name, &structure));
    let narrowings = cx.model.includes(id).filter_map(|included| {
        let part = cx.model.record(included)?;
        Some(Structure::narrowing(cx.ty(included), ty, cx.model.shown_fields(part).map(|field| &field.decl)))
    });
    let array_conversions = array_conversions(cx, id, record);
    let fields = cx.model.unencodable(id).is_none().then(|| match datatype.layout.size() {
        Some(size) => fixed_fields(cx, id, record, size),
        None => varying_fields(cx, id, record),
    });
    structure.derived(cx, &quote!(#[derive(Debug #ord)])).and_impls(quote! {
        #partial_ord
        #serde
        #(#narrowings)*
        #array_conversions

        impl Datatype for #ty {
            type Codec = #codec;
        }

        #fields
    })
}

fn fixed_fields(cx: &Context<'_>, id: TypeId, record: &Record, size: u64) -> TokenStream {
    let (ty, boundary, size) = (cx.ty(id), integer(cx.model.types[id].layout.boundary), integer(size));
    let names = record.fields.iter().map(|field| &field.decl.name);
    let fields: Vec<_> = record.fields.iter().map(|field| ident(&field.decl.rust)).collect();
    let codecs: Vec<_> = record.fields.iter().map(|field| cx.codec(field.datatype)).collect();
    let offsets: Vec<_> = cx.model.field_offsets(record).map(integer).collect();
    let same = same_fields(cx, id, record);
    quote! {
        impl FixedFields for #ty {
            const LAYOUT: Layout = Layout::record(#boundary, #size, &[#((#names, &<#codecs as Codec>::LAYOUT)),*]);

            #[inline]
            fn put_fields(&self, bytes: &mut [u8]) {
                #(<#codecs as Codec>::put(&self.#fields, bytes, #offsets);)*
            }

            #[inline]
            fn get_fields(&mut self, bytes: &[u8]) {
                #(<#codecs as Codec>::get(&mut self.#fields, bytes, #offsets);)*
            }

            #same
        }
    }
}

fn varying_fields(cx: &Context<'_>, id: TypeId, record: &Record) -> TokenStream {
    let (ty, boundary) = (cx.ty(id), integer(cx.model.types[id].layout.boundary));
    let writes = steps(cx, record, &word("write"), &word("writer"), None);
    let reads = steps(cx, record, &word("read"), &word("reader"), Some(&word("mut")));
    let same = same_fields(cx, id, record);
    quote! {
        impl VaryingFields for #ty {
            const BOUNDARY: usize = #boundary;

            #[inline]
            fn write_fields(&self, writer: &mut Writer<'_>) -> Result<(), Error> {
                #writes
                Ok(())
            }

            #[inline]
            fn read_fields(&mut self, reader: &mut Reader<'_>) -> Result<(), Error> {
                #reads
                Ok(())
            }

            #same
        }
    }
}

/// The statements that take each field through a `stream`.
fn steps(cx: &Context<'_>, record: &Record, verb: &Ident, stream: &Ident, mutable: Option<&Ident>) -> TokenStream {
    joined(record.fields.iter().map(|field| {
        if let Some(multiple) = cx.model.padding(field).map(integer) {
            return quote!(#stream.align(#multiple););
        }
        let count = field.count.iter().map(|count| expression(cx, count, &record.fields));
        let (name, place, codec) = (&field.decl.name, ident(&field.decl.rust), cx.codec(field.datatype));
        quote! {
            #(#stream.state_length(#count);)*
            in_member(#name, <#codec as Codec>::#verb(&#mutable self.#place, #stream))?;
        }
    }))
}

fn expression(cx: &Context<'_>, count: &Count, fields: &[Field]) -> TokenStream {
    let (operands, operator) = match count {
        Count::Constant(number) => return quote!(Count::of(#number)),
        Count::Field(position) => {
            let Field { decl, datatype, .. } = &fields[*position];
            let (name, unwrap) = (ident(&decl.rust), cx.model.unit(*datatype).map(|_| quote!(.value())));
            return quote!(Count::of(self.#name #unwrap));
        }
        Count::Sum(operands) => (operands, quote!(+)),
        Count::Difference(operands) => (operands, quote!(-)),
        Count::Product(operands) => (operands, quote!(*)),
    };
    let [left, right] = operands.each_ref().map(|operand| expression(cx, operand, fields));
    quote!((#left #operator #right))
}

/// The comparison by bits, unless the record has no floats and `==` will do.
fn same_fields(cx: &Context<'_>, id: TypeId, record: &Record) -> Option<TokenStream> {
    let fields = cx.model.shown_fields(record).map(|field| ident(&field.decl.rust));
    let codecs = cx.model.shown_fields(record).map(|field| cx.codec(field.datatype));
    (!cx.model.types[id].traits.eq).then(|| {
        quote! {
            #[inline]
            fn same_fields(&self, other: &Self) -> bool {
                #(<#codecs as Codec>::same(&self.#fields, &other.#fields))&&*
            }
        }
    })
}

/// `From` both ways, between a record of like numbers and an array of the bare numbers.
fn array_conversions(cx: &Context<'_>, id: TypeId, record: &Record) -> Option<TokenStream> {
    let (ty, number) = (cx.ty(id), primitive(cx.model.like_numbers(record)?));
    let shown: Vec<_> = cx.model.shown_fields(record).collect();
    let fields: Vec<_> = shown.iter().map(|field| ident(&field.decl.rust)).collect();
    let (len, indices) = (integer(shown.len()), (0..shown.len()).map(integer));
    let (wrapped, bare) = if cx.model.unit(shown[0].datatype).is_some() {
        (quote!(#(#fields: Quantity::new(numbers[#indices])),*), quote!(#(Quantity::value(record.#fields)),*))
    } else {
        (quote!(#(#fields: numbers[#indices]),*), quote!(#(record.#fields),*))
    };
    Some(quote! {
        impl From<[#number; #len]> for #ty {
            #[inline]
            fn from(numbers: [#number; #len]) -> Self {
                #ty { #wrapped }
            }
        }

        impl From<#ty> for [#number; #len] {
            #[inline]
            fn from(record: #ty) -> Self {
                [#bare]
            }
        }
    })
}
