//! The FOM's notes: text that several items can cite by a label.

use std::sync::Arc;

use crate::source::Span;

const DEFAULT: &str = "Default value";

/// A row of a module's table of notes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    /// What items cite it by. Another module may use the same label for another note.
    pub label: String,
    /// What it says, as plain text. Never empty.
    pub text: String,
    /// Where the text is, which tells it from every other note.
    pub span: Span,
    /// The notes that it cites. Theirs are left out here, since notes may cite in a circle.
    pub notes: Vec<Arc<Note>>,
}

impl Note {
    /// The value in a note such as RPR's `Default value: 100% complete`, as it is written.
    pub fn default_value(&self) -> Option<&str> {
        let (label, rest) = self.text.split_at_checked(DEFAULT.len())?;
        let value = label.eq_ignore_ascii_case(DEFAULT).then(|| rest.trim_start().strip_prefix(':'))??;
        Some(value.trim_start().lines().next()?.trim_end().trim_end_matches('.'))
    }
}
