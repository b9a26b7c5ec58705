//! HLA 1.3's Federation Execution Data, the `.fed` file.

mod lists;
mod tables;

use super::element::Element;
use crate::diagnostic::Diagnostic;
use crate::source::FileId;

/// Whether a text is nested lists, as a `.fed` file is, rather than XML.
pub(crate) fn is_fed(text: &str) -> bool {
    text.trim_start().starts_with(['(', ';'])
}

/// The `<objectModel>` that says the same as a `.fed` file.
pub(super) fn parse(file: FileId, text: &str, diagnostics: &mut Vec<Diagnostic>) -> Result<Element, Diagnostic> {
    tables::object_model(&lists::parse(file, text)?, diagnostics)
}
