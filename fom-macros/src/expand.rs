//! `fom!` from end to end.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use fom_model::Files;
use proc_macro2::TokenStream;
use quote::quote;

use crate::arguments::Arguments;
use crate::built::Built;
use crate::emit::Options;
use crate::reuse::Reuse;
use crate::{cache, emit, report};

pub fn expand(input: TokenStream) -> TokenStream {
    // Only a name depends on it, so 32 bits are plenty.
    #[expect(clippy::cast_possible_truncation)]
    let identity = BuildHasherDefault::<DefaultHasher>::default().hash_one(input.to_string()) as u32;
    let arguments: Arguments = match syn::parse2(input) {
        Ok(arguments) => arguments,
        Err(error) => return report::error(error.span(), &error.to_string()),
    };
    // Naming a file or a variable in the expansion is what makes cargo rebuild when it changes.
    let variables = &arguments.variables;
    let mut tokens = quote!(#(const _: ::core::option::Option<&str> = ::core::option_env!(#variables);)*);
    if !arguments.errors.is_empty() {
        let errors = arguments.errors.iter().map(|error| report::error(error.span(), &error.to_string()));
        return quote!(#tokens #(#errors)*);
    }
    let files = Files::read(&arguments.inputs);
    let paths =
        files.found.iter().filter_map(|file| std::path::absolute(&file.path).ok()?.into_os_string().into_string().ok());
    // In a function that nothing calls, the files stay out of the compiled library.
    tokens.extend(quote!(const _: () = { fn _inputs() { #(_ = ::core::include_bytes!(#paths);)* } };));

    let Built { build, federation } = &*cache::build(&arguments.inputs, files, arguments.embed);
    tokens.extend(report::diagnostics(&build.diagnostics, &build.sources, &arguments));
    // After an error no module is emitted, not even an empty one: rustc then keeps quiet about every
    // path into them.
    let Some(model) = &build.model else { return tokens };
    let reuse = match Reuse::new(model, &arguments.reuse) {
        Ok(reuse) => reuse,
        Err(error) => {
            tokens.extend(report::error(error.span(), &error.to_string()));
            return tokens;
        }
    };
    let faults = reuse.faults(model, &build.sources);
    tokens.extend(if faults.is_empty() {
        let (krate, serde) = (arguments.krate.as_ref(), arguments.serde);
        emit::model(model, &build.sources, &Options { identity, krate, serde, federation, reuse: &reuse })
    } else {
        report::diagnostics(&faults, &build.sources, &arguments)
    });
    tokens
}
