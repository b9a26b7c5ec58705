//! The module of one package.

use fom_model::model::{InteractionId, Kind, PackageId, Table};
use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use super::code::Code;
use super::context::Context;
use super::interaction::Lists;
use super::tokens::{ident, joined};
use super::{access, alias, any, base, class, enumeration, interaction, model_type, record, variant};
use crate::built::Federation;

/// The items whose implementations share one private module.
const IMPLS_PER_MODULE: usize = 32;

/// What goes into a package's module, and into those below it.
#[derive(Default)]
pub struct Contents {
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

pub fn contents(cx: &Context<'_>, federation: &Federation) -> Table<PackageId, Contents> {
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
    for code in [any::object(cx), any::interaction(cx), model_type::item(federation)] {
        contents[PackageId::STANDARD].add(code);
    }
    contents
}

/// `imports` bring in the run-time crate and every package from the module above.
pub fn module(cx: &Context<'_>, id: PackageId, contents: Contents, imports: &TokenStream) -> TokenStream {
    let (name, Contents { declarations, impls, codecs, access }) = (ident(&cx.model.packages[id].name), contents);
    let (declarations, codecs, access) = (joined(declarations), joined(codecs), joined(access));
    let docs = match id {
        PackageId::STANDARD => "The roots, the standard datatypes in use, and the model as a whole.".to_owned(),
        _ => format!("What the modules of the package `{name}` declare."),
    };
    let (modules, mut impls) = (0..impls.len().div_ceil(IMPLS_PER_MODULE), impls.into_iter());
    let impls = joined(modules.map(|number| {
        let (module, impls) = (format_ident!("__impls_{number}"), joined(impls.by_ref().take(IMPLS_PER_MODULE)));
        quote!(mod #module { use super::super::__scope::*; #impls })
    }));
    quote! {
        #[doc = #docs]
        #[allow(clippy::expl_impl_clone_on_copy)]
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

            /// The traits that give this package's classes their callbacks, their owner's side and their keys.
            pub mod access {
                #imports
                use __rt::{Callback, Subscription, next, on_change, stage};

                #access
            }
        }
    }
}
