//! `hla::Model`, which stands for the whole expansion, and the merged FOM that it may carry.

use proc_macro2::TokenStream;
use quote::quote;

use super::code::Code;
use super::metadata::optional_text;
use crate::built::Federation;

pub fn item(federation: &Federation) -> Code {
    let Federation { xml, update_reflect, send_receive, delete_remove, time } = federation;
    let [update_reflect, send_receive, delete_remove, time] =
        [update_reflect, send_receive, delete_remove, time].map(|datatype| optional_text(datatype.as_deref()));
    let embedded = xml.as_deref().map(embedded);
    let fom = if embedded.is_some() { quote!(Some(hla::FOM)) } else { quote!(None) };
    let declarations = quote! {
        /// The whole model, for code that works with any, such as a federate.
        #[derive(::core::fmt::Debug)]
        pub enum Model {}

        #embedded
    };
    let impls = quote! {
        impl Model for hla::Model {
            type Object = hla::AnyObject;
            type Interaction = hla::AnyInteraction;

            const FOM: Option<&'static str> = #fom;
            const TAGS: Tags =
                Tags { update_reflect: #update_reflect, send_receive: #send_receive, delete_remove: #delete_remove };
            const TIME: Option<&'static str> = #time;
        }
    };
    Code { declarations, impls }
}

fn embedded(xml: &str) -> TokenStream {
    quote! {
        /// The merged FOM as one module in the format of IEEE 1516.2-2010, with the extensions and without prose.
        pub const FOM: &str = #xml;
    }
}
