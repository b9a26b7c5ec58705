//! HLA 1.3's Federation Execution Data, the `.fed` file.

mod lists;
mod tables;

use std::path::Path;

use super::element::Element;
use crate::diagnostic::Diagnostic;
use crate::source::FileId;

/// Whether a file is nested lists, as a `.fed` file is, rather than XML. Its name counts only if its text does not tell.
pub(crate) fn is_fed(path: &Path, text: &str) -> bool {
    match text.trim_start().chars().next() {
        Some('(' | ';') => true,
        Some('<') => false,
        _ => path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("fed")),
    }
}

/// The `<objectModel>` that says the same as a `.fed` file.
pub(super) fn parse(file: FileId, text: &str, diagnostics: &mut Vec<Diagnostic>) -> Result<Element, Diagnostic> {
    tables::object_model(&lists::parse(file, text)?, diagnostics)
}
