//! The code for one item, in the two places where it goes.

use proc_macro2::TokenStream;

use super::tokens::joined;

/// Declarations go in the package's module, and implementations in small private modules below it:
/// rust-analyzer's "expand macro" takes time in proportion to the items in each module, for every token.
///
/// Those modules declare no names, so there the run-time crate's names stand bare, and the FOM's always
/// have their package in front. Elsewhere a FOM's `Option` could hide ours, which is written `__rt::Option`.
#[derive(Default)]
pub struct Code {
    pub declarations: TokenStream,
    pub impls: TokenStream,
}

impl Code {
    pub fn and_impls(self, impls: TokenStream) -> Self {
        Self { impls: joined([self.impls, impls]), ..self }
    }
}
