//! The module of one package.

use fom_model::model::{Class, ClassId, InteractionId, ItemId, Kind, PackageId, Table};
use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use super::code::Code;
use super::context::Context;
use super::deliveries::Deliveries;
use super::tokens::{affixed, ident, joined, word};
use super::{access, alias, any, base, class, enumeration, interaction, model_type, record, variant};
use crate::built::Federation;
use crate::reuse::Reuse;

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

/// What each package generates. For a reused one that is nothing.
pub fn contents(
    cx: &Context<'_>,
    federation: &Federation,
    reuse: &Reuse<'_>,
    deliveries: &mut Deliveries,
) -> Table<PackageId, Contents> {
    let model = cx.model;
    let mut contents: Table<PackageId, Contents> = model.packages.iter().map(|_| Contents::default()).collect();
    let is_new = |item| reuse.provider(model, item).is_none();
    for (id, datatype) in model.selected_types().filter(|&(id, _)| is_new(ItemId::DataType(id))) {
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
    for (id, class) in model.selected_classes().filter(|&(id, _)| is_new(ItemId::Class(id))) {
        let package = &mut contents[class.package];
        package.add(class::traits(cx, id));
        package.add(base::item(cx, id, deliveries));
        package.access.push(access::traits(cx, id));
    }
    for (id, whole) in model.selected_interactions().filter(|&(id, _)| is_new(ItemId::Interaction(id))) {
        contents[whole.package].add(interaction::item(cx, id, deliveries));
    }
    for (id, reduced) in model.reduced.entries() {
        let whole = &model.interactions[reduced.interaction];
        if whole.selected && is_new(ItemId::Interaction(reduced.interaction)) {
            contents[whole.package].add(interaction::reduced(cx, id));
        }
    }
    reexport_standard(cx, reuse, &mut contents[PackageId::STANDARD]);
    for code in [any::object(cx), any::interaction(cx), model_type::item(federation)] {
        contents[PackageId::STANDARD].add(code);
    }
    contents
}

/// The roots and the standard datatypes that reused packages have.
fn reexport_standard(cx: &Context<'_>, reuse: &Reuse<'_>, standard: &mut Contents) {
    let hla_of = |package: PackageId| cx.path(package, word("__hla"));
    let Some(first) = reuse.first().map(hla_of) else { return };
    // By name, because rustc keeps quiet about those if the package turns out to differ, but not about a glob's.
    let (class, interaction) = (&cx.model.classes[ClassId::ROOT], &cx.model.interactions[InteractionId::ROOT]);
    let reduced = cx.model.reduced.iter().filter(|reduced| reduced.interaction == InteractionId::ROOT);
    let mut roots =
        vec![ident(&class.decl.rust), affixed(&class.decl.rust, Class::BASE), ident(&interaction.decl.rust)];
    roots.extend(class.needs_impl().then(|| affixed(&class.decl.rust, Class::IMPL)));
    roots.extend(reduced.map(|reduced| ident(&reduced.rust)));
    let traits = access::names(class);
    standard.declarations.push(quote!(pub use #first::{#(#roots),*};));
    standard.access.push(quote!(pub use #first::access::{#(#traits),*};));
    for (id, datatype) in cx.model.selected_types() {
        let Some(hla) = reuse.standard_types[id].map(hla_of) else { continue };
        let name = ident(&datatype.decl.rust);
        standard.declarations.push(quote!(pub use #hla::#name;));
        standard.codecs.extend(datatype.kind.is_alias().then(|| quote!(pub use #hla::codec::#name;)));
    }
}

/// `imports` bring in the run-time crate and every package from the module above.
pub fn module(
    cx: &Context<'_>,
    id: PackageId,
    contents: Contents,
    imports: &TokenStream,
    exports: Option<&TokenStream>,
) -> TokenStream {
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
        // Most lints pass over a macro's output, and a user's `forbid` would refuse an `allow` of them. These do not.
        #[allow(clippy::expl_impl_clone_on_copy, clippy::too_many_arguments, clippy::large_stack_arrays)]
        #[allow(clippy::exhaustive_enums, clippy::exhaustive_structs, clippy::impl_trait_in_params, clippy::pub_use)]
        pub mod #name {
            #imports
            use __rt::get;
            #exports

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
