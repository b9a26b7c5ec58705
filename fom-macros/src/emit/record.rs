//! Fixed records.

use fom_model::model::{Count, Field, Kind, Record, TypeId};
use proc_macro2::TokenStream;
use quote::quote;

use super::code::Code;
use super::context::{Context, ident, integer, layout};
use super::structure::{Member, Structure};
use super::{docs, serde};

pub fn item(cx: &Context<'_>, id: TypeId, record: &Record) -> Code {
    let datatype = &cx.model.types[id];
    let mut members = Vec::new();
    let mut pending: Option<TokenStream> = None;
    for field in &record.fields {
        if let Some(multiple) = cx.model.padding(field).map(integer) {
            pending.get_or_insert_default().extend(quote!(V::pad_to(visitor, #multiple);));
            continue;
        }
        if let Some(count) = field.count.as_ref().map(|count| expression(cx, count, &record.fields)) {
            pending.get_or_insert_default().extend(quote!(V::count(visitor, #count);));
        }
        let before = pending.take();
        members.push(Member {
            decl: &field.decl,
            datatype: field.datatype,
            optional: false,
            default: field.default,
            before,
        });
    }
    let structure = Structure {
        package: datatype.package,
        name: &datatype.decl.rust,
        docs: docs::datatype(cx, id),
        members,
        after: pending,
    };
    let serde = cx.serde.then(|| serde::structure(cx, &datatype.decl.name, &structure));
    let (ty, codec, layout) = (cx.ty(id), cx.codec(id), layout(datatype.layout));
    let conversions = cx.model.includes(id).filter_map(|included| {
        let Kind::Record(Record { fields, .. }) = &cx.model.types[included].kind else { return None };
        let shown: Vec<_> =
            fields.iter().filter(|field| cx.model.padding(field).is_none()).map(|field| &field.decl).collect();
        Some(Structure::narrowing(cx.ty(included), ty, &shown))
    });
    structure.item(cx).and_impls([quote! {
        #serde
        #(#conversions)*

        impl Datatype for #ty {
            type Codec = #codec;
            const LAYOUT: Layout = #layout;
        }
    }])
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
