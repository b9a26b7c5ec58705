//! The merged FOM, as a constant of the module `hla`.

use proc_macro2::TokenStream;
use quote::quote;

pub fn constant(xml: &str) -> TokenStream {
    quote! {
        /// The merged FOM as one module in the format of IEEE 1516.2-2010, with the extensions and without prose.
        pub const FOM: &::core::primitive::str = #xml;
    }
}
