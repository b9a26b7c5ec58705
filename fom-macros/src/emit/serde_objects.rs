//! `Serialize` and `Deserialize` for bases and the two enums of `hla`, with `serde = true`.

use fom_model::model::ClassId;
use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::context::Context;
use super::members::attributes;
use super::serde::{impls, member_format};
use super::tokens::Tokens;

pub fn base(cx: &Context<'_>, id: ClassId, parent: &Tokens) -> TokenStream {
    let ty = cx.base(id);
    let listed = attributes(cx, id).map(|(index, property)| {
        let member = cx.member_type(property.datatype, property.optional);
        let format = member_format(cx, property.datatype, property.optional);
        quote!(visitor.attribute::<#member, #format>(#index);)
    });
    let impls = impls(&ty, &quote!(__rt::serde::serialize_object(self, serializer)), &quote!(deserialize_object));
    quote! {
        impl __rt::serde::ListsAttributes for #ty {
            fn list(visitor: &mut impl __rt::serde::VisitAttributes) {
                <#parent as __rt::serde::ListsAttributes>::list(visitor);
                #(#listed)*
            }
        }

        #impls
    }
}

/// For the enum `name`, whose `variants` stand for the items at `paths`.
pub fn any(name: &Ident, variants: &[Ident], paths: &[String]) -> TokenStream {
    let serialize = quote! {
        match self { #(#name::#variants(content) => __rt::serde::serialize_by_path(#paths, content, serializer),)* }
    };
    let impls = impls(&name.clone().into(), &serialize, &quote!(deserialize_by_path));
    quote! {
        impl __rt::serde::ByPath for #name {
            fn read<'de, A: __rt::serde::MapAccess<'de>>(path: &str, entries: &mut A) -> Option<Result<Self, A::Error>> {
                Some(match path {
                    #(#paths => entries.next_value().map(#name::#variants),)*
                    _ => return None,
                })
            }
        }

        #impls
    }
}
