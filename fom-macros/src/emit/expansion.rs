//! The outermost shape of the expansion.
//!
//! All of it is in one private module, whose names the invoking scope takes with a glob. The modules inside can then
//! name each other through `super`, which from a function's body they could not.

use fom_model::Sources;
use fom_model::model::{Model, PackageId, Table};
use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::context::Context;
use super::deliveries::Deliveries;
use super::tokens::{Tokens, ident, joined, word};
use super::{access, package};
use crate::built::Federation;
use crate::fingerprint;
use crate::reuse::Reuse;

/// What shapes an expansion besides its model.
pub struct Options<'a> {
    /// Differs between invocations with other arguments, so that one does not hide another's private module.
    pub identity: u32,
    pub krate: Option<&'a syn::Path>,
    pub serde: bool,
    pub federation: &'a Federation,
    pub reuse: &'a Reuse<'a>,
}

pub fn model(model: &Model, sources: &Sources, options: &Options<'_>) -> TokenStream {
    let cx = Context::new(model, sources, options.serde);
    let fingerprints = fingerprint::of_packages(model, options.serde);
    let names: Vec<_> = model.packages.iter().map(|package| ident(&package.name)).collect();
    let imports = quote!(use super::{__rt, #(#names),*};);
    let mut deliveries = Deliveries::default();
    let mut contents = package::contents(&cx, options.federation, options.reuse, &mut deliveries);
    let deliveries = deliveries.constants;
    let generated = model.packages.ids().filter(|&id| options.reuse.paths[id].is_none());
    let packages = joined(generated.map(|id| {
        let name = ident(&model.packages[id].name);
        let exports = (id != PackageId::STANDARD).then(|| exports(&name, fingerprints[id]));
        package::module(&cx, id, std::mem::take(&mut contents[id]), &imports, exports.as_ref())
    }));
    let (outside, traits) = (outside(model, options, &fingerprints), prelude_traits(&cx));
    let module = format_ident!("__fom_{:08x}", options.identity);
    quote! {
        // A second invocation in the same scope defines this again, and rustc's error then says what to do.
        const GIVE_EACH_FOM_INVOCATION_A_MODULE_OF_ITS_OWN: () = ();

        pub use #module::*;

        mod #module {
            #outside

            // All that an implementation names, as one import for each of the many modules.
            mod __scope {
                pub(super) use super::{__rt, __rt::*, #(#names),*};

                #deliveries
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
}

/// The module in which a package has itself once more, and its name there.
///
/// An expansion that reuses the package imports it by this path. So a package that differs is one error, which the
/// path explains, and nothing is compiled against it.
fn proof(fingerprint: u64) -> (Ident, Ident) {
    (word("reuse_needs_the_same_xml_extensions_mappings_and_options"), format_ident!("_{fingerprint:016x}"))
}

/// What an expansion that reuses the package `name` takes from it.
fn exports(name: &Ident, fingerprint: u64) -> TokenStream {
    let (module, alias) = proof(fingerprint);
    quote! {
        #[doc(hidden)]
        pub use super::hla as __hla;

        #[doc(hidden)]
        pub mod #module {
            pub use super::super::#name as #alias;
        }
    }
}

/// Imports the run-time crate as `__rt`, and each reused package under its name.
fn outside(model: &Model, options: &Options<'_>, fingerprints: &Table<PackageId, u64>) -> TokenStream {
    let reused = options.reuse.paths.entries().filter_map(|(id, path)| Some((id, (*path)?)));
    let (imports, exports): (Vec<_>, Vec<_>) = reused
        .map(|(id, path)| {
            let (name, alias) =
                (ident(&model.packages[id].name), format_ident!("__{}", model.packages[id].name.bare()));
            let ((module, proof), path) = (proof(fingerprints[id]), from_inside(path));
            (quote!(#path::#module::#proof as #alias), quote!(#alias as #name))
        })
        .unzip();
    if options.krate.is_none() && imports.is_empty() {
        return quote!(
            use ::fom::__private as __rt;
        );
    }
    let krate = options.krate.map_or_else(|| quote!(::fom), from_inside);
    quote! {
        // The user's paths, read where they were written.
        mod __outside {
            use super::super::*;

            pub use {#krate::__private as __rt, #(#imports),*};
        }

        use self::__outside::__rt;
        pub use self::__outside::{#(#exports),*};
    }
}

/// A path that was written in the invoking module, for the module `__outside`, two levels below it.
fn from_inside(path: &syn::Path) -> TokenStream {
    let mut segments = path.segments.iter();
    match segments.next().map(|first| &first.ident) {
        Some(first) if first == "self" => quote!(super::super #(::#segments)*),
        Some(first) if first == "super" => quote!(super::super::#path),
        _ => quote!(#path),
    }
}

fn prelude_traits(cx: &Context<'_>) -> Vec<Tokens> {
    let mut traits = Vec::new();
    for (id, class) in cx.model.selected_classes() {
        traits.push(cx.class(id));
        traits.extend(class.needs_impl().then(|| cx.owner_trait(class)));
        traits.extend(access::names(class).map(|name| access::path(cx, class, &name).into()));
    }
    traits
}
