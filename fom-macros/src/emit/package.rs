//! The modules of the expansion.

use fom_model::Sources;
use fom_model::model::{InteractionId, Kind, Model, PackageId, Table};
use proc_macro2::TokenStream;
use quote::{ToTokens, format_ident, quote};

use super::code::Code;
use super::context::Context;
use super::interaction::Lists;
use super::tokens::{Tokens, ident, joined};
use super::{access, alias, any, base, class, embedded, enumeration, interaction, record, variant};

/// The items whose implementations share one private module.
const IMPLS_PER_MODULE: usize = 32;

#[derive(Default)]
struct Contents {
    declarations: Vec<TokenStream>,
    impls: Vec<TokenStream>,
    codecs: Vec<TokenStream>,
    access: Vec<TokenStream>,
}

impl Contents {
    fn add(&mut self, Code { declarations, impls }: Code) {
        self.declarations.push(declarations);
        self.impls.push(impls);
    }
}

pub fn model(
    model: &Model,
    sources: &Sources,
    krate: Option<&syn::Path>,
    serde: bool,
    xml: Option<&str>,
) -> TokenStream {
    let cx = Context::new(model, sources, serde);
    let mut contents = contents(&cx);
    contents[PackageId::STANDARD].declarations.extend(xml.map(embedded::constant));
    let names: Vec<_> = model.packages.iter().map(|package| ident(&package.name)).collect();
    let krate = krate.map_or_else(|| quote!(::fom), ToTokens::to_token_stream);
    let imports = quote!(use super::{__rt, #(#names),*};);
    let packages = model.packages.entries().map(|(id, package)| {
        let (name, Contents { declarations, impls, codecs, access }) =
            (ident(&package.name), std::mem::take(&mut contents[id]));
        let (declarations, codecs, access) = (joined(declarations), joined(codecs), joined(access));
        let docs = match id {
            PackageId::STANDARD => "The roots, and the standard datatypes in use.".to_owned(),
            _ => format!("What the modules of the package `{name}` declare."),
        };
        let (modules, mut impls) = (0..impls.len().div_ceil(IMPLS_PER_MODULE), impls.into_iter());
        let impls = joined(modules.map(|number| {
            let (module, impls) = (format_ident!("__impls_{number}"), joined(impls.by_ref().take(IMPLS_PER_MODULE)));
            quote!(mod #module { use super::super::__scope::*; #impls })
        }));
        quote! {
            #[doc = #docs]
            #[allow(clippy::all, clippy::pedantic, clippy::nursery, clippy::restriction, nonstandard_style, unused)]
            pub mod #name {
                #imports
                use __rt::get;

                #declarations
                #impls

                /// The encodings of this package's aliases, whose Rust types do not tell them.
                pub mod codec {
                    #imports

                    #codecs
                }

                /// The traits that give this package's classes their callbacks and their owner's side.
                pub mod access {
                    #imports
                    use __rt::{Callback, Subscription, next, on_change, stage};

                    #access
                }
            }
        }
    });
    let traits = prelude_traits(&cx);
    quote! {
        use #krate::__private as __rt;

        // All that an implementation names, as one import for each of the many modules.
        #[allow(unused)]
        mod __scope {
            pub(super) use super::{__rt, __rt::*, #(#names),*};
        }

        #(#packages)*

        /// Every trait, unnamed: `use prelude::*` brings in all methods and no names.
        #[allow(unused)]
        pub mod prelude {
            pub use super::__rt::wire::{Attributes as _, Codec as _, Decode as _, Encode as _, Interaction as _};
            pub use super::__rt::{Base as _, Enumeration as _, Object as _};
            pub use super::{#(#traits as _),*};
        }
    }
}

fn contents(cx: &Context<'_>) -> Table<PackageId, Contents> {
    let model = cx.model;
    let mut contents: Table<PackageId, Contents> = model.packages.iter().map(|_| Contents::default()).collect();
    for (id, datatype) in model.selected_types() {
        let package = &mut contents[datatype.package];
        match &datatype.kind {
            Kind::Enumeration(enumeration) if !enumeration.is_boolean => {
                package.add(enumeration::item(cx, id, enumeration))
            }
            Kind::Record(record) => package.add(record::item(cx, id, record)),
            Kind::Variant(variant) => package.add(variant::item(cx, id, variant)),
            _ => {
                package.declarations.push(alias::item(cx, id));
                package.codecs.push(alias::codec(cx, id));
            }
        }
    }
    for (id, class) in model.selected_classes() {
        let package = &mut contents[class.package];
        package.add(class::traits(cx, id));
        package.add(base::item(cx, id));
        package.access.push(access::traits(cx, id));
    }
    let mut lists: Table<InteractionId, Lists> = model.interactions.iter().map(|_| Lists::default()).collect();
    for (id, whole) in model.selected_interactions() {
        lists[id] = lists[whole.parent.unwrap_or(id)].extended(cx, &whole.parameters);
        contents[whole.package].add(interaction::item(cx, id, &lists[id]));
    }
    for (id, reduced) in model.reduced.entries().filter(|(_, reduced)| model.interactions[reduced.interaction].selected)
    {
        contents[model.interactions[reduced.interaction].package].add(interaction::reduced(cx, id));
    }
    contents[PackageId::STANDARD].declarations.extend([any::object(cx), any::interaction(cx)]);
    contents
}

fn prelude_traits(cx: &Context<'_>) -> Vec<Tokens> {
    let mut traits = Vec::new();
    for (id, class) in cx.model.selected_classes() {
        traits.push(cx.class(id));
        traits.extend(class.needs_impl().then(|| cx.owner_trait(class)));
        traits.extend(access::names(class).map(|name| {
            let package = ident(&cx.model.packages[class.package].name);
            quote!(#package::access::#name).into()
        }));
    }
    traits
}
