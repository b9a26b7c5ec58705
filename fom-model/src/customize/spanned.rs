//! A name as a user wrote it.

use crate::source::Span;

/// A name as a user wrote it, with its place.
#[derive(Clone, Debug)]
pub(crate) struct Spanned {
    pub text: String,
    pub span: Span,
}
