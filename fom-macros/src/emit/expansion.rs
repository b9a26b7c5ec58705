//! The outermost shape of the expansion.

use fom_model::Sources;
use fom_model::model::Model;
use proc_macro2::TokenStream;
use quote::{ToTokens, quote};

use super::context::Context;
use super::tokens::{Tokens, ident, joined};
use super::{access, package};
use crate::built::Federation;

pub fn model(
    model: &Model,
    sources: &Sources,
    krate: Option<&syn::Path>,
    serde: bool,
    federation: &Federation,
) -> TokenStream {
    let cx = Context::new(model, sources, serde);
    let mut contents = package::contents(&cx, federation);
    let names: Vec<_> = model.packages.iter().map(|package| ident(&package.name)).collect();
    let krate = krate.map_or_else(|| quote!(::fom), ToTokens::to_token_stream);
    let imports = quote!(use super::{__rt, #(#names),*};);
    let packages =
        joined(model.packages.ids().map(|id| package::module(&cx, id, std::mem::take(&mut contents[id]), &imports)));
    let traits = prelude_traits(&cx);
    quote! {
        use #krate::__private as __rt;

        // All that an implementation names, as one import for each of the many modules.
        mod __scope {
            pub(super) use super::{__rt, __rt::*, #(#names),*};
        }

        #packages

        /// Every trait, unnamed: `use prelude::*` brings in all methods and no names.
        pub mod prelude {
            pub use super::__rt::wire::{Attributes as _, Codec as _, Decode as _, Encode as _, Interaction as _};
            pub use super::__rt::{Base as _, Enumeration as _, Object as _};
            pub use super::{#(#traits as _),*};
        }
    }
}

fn prelude_traits(cx: &Context<'_>) -> Vec<Tokens> {
    let mut traits = Vec::new();
    for (id, class) in cx.model.selected_classes() {
        traits.push(cx.class(id));
        traits.extend(class.needs_impl().then(|| cx.owner_trait(class)));
        traits.extend(access::paths(cx, id).map(Tokens::from));
    }
    traits
}
