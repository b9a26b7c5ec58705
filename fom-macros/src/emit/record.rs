//! Fixed records.

use fom_model::model::{Count, Field, Record, TypeId};
use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::code::Code;
use super::context::Context;
use super::packed::Packed;
use super::structure::{Member, Structure};
use super::tokens::{MAX_TUPLE, ident, integer, joined, word};
use super::{docs, serde};

pub fn item(cx: &Context<'_>, id: TypeId, record: &Record) -> Code {
    let datatype = &cx.model.types[id];
    let members = cx
        .model
        .shown_fields(record)
        .map(|&Field { ref decl, datatype, default, .. }| Member { decl, datatype, optional: false, default })
        .collect();
    let structure =
        Structure { package: datatype.package, name: &datatype.decl.rust, docs: docs::datatype(cx, id), members };
    let (ty, codec) = (cx.ty(id), cx.codec(id));

    let debug = cx.standard.record(ty);
    let serde = cx.serde.then(|| serde::structure(cx, &datatype.decl.name, &structure));
    let conversions = cx.model.includes(id).filter_map(|included| {
        let part = cx.model.record(included)?;
        Some(Structure::narrowing(cx.ty(included), ty, cx.model.shown_fields(part).map(|field| &field.decl)))
    });
    let (mut table, fields) = (Packed::new(), structure.members.iter().map(|member| member.decl));
    table.layout(datatype.layout).text(datatype.decl.rust.bare());
    table.texts(fields.clone().map(|field| &*field.name)).texts(fields.map(|field| field.rust.bare()));
    let visit = visits(cx, record, &word("Run"), None);
    let visit_mut = visits(cx, record, &word("RunMut"), Some(&word("mut")));
    structure.derived(cx, &TokenStream::new()).and_impls(quote! {
        #debug
        #serde
        #(#conversions)*

        impl Datatype for #ty {
            type Codec = #codec;
        }

        impl Fields for #ty {
            const TABLE: Packed = #table;

            #[inline(always)]
            fn visit<V: Visit>(&self, visitor: &mut V) {
                #visit
            }

            #[inline(always)]
            fn visit_mut<V: VisitMut>(&mut self, visitor: &mut V) {
                #visit_mut
            }
        }
    })
}

/// The calls on `visitor`: through the trait `run` for neighbours in their usual encodings, else with the field's codec.
fn visits(cx: &Context<'_>, record: &Record, run: &Ident, mutable: Option<&Ident>) -> TokenStream {
    let is_usual = |field: &Field| field.count.is_none() && cx.has_implied_codec(field.datatype);
    let runs = record.fields.chunk_by(|a, b| is_usual(a) && is_usual(b)).flat_map(|fields| fields.chunks(MAX_TUPLE));
    joined(runs.map(|fields| {
        let (first, names) = (&fields[0], fields.iter().map(|field| ident(&field.decl.rust)));
        if is_usual(first) {
            quote!(#run::visit((#(&#mutable self.#names,)*), visitor);)
        } else if let Some(multiple) = cx.model.padding(first).map(integer) {
            quote!(V::pad_to(visitor, #multiple);)
        } else {
            let count = first.count.iter().map(|count| expression(cx, count, &record.fields));
            let codec = cx.codec(first.datatype);
            quote!(#(V::count(visitor, #count);)* #(V::field::<#codec>(visitor, &#mutable self.#names);)*)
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
