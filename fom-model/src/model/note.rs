//! The FOM's notes: text that several items can cite by a label.

use std::sync::Arc;

use crate::source::Span;

/// The characters of a stated default that are looked at, since many members can cite one long note.
const LONGEST_DEFAULT: usize = 500;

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
        let rest = after_word(after_word(&self.text, "Default")?, "value")?.strip_prefix(':')?.trim_start();
        let value = rest.char_indices().nth(LONGEST_DEFAULT).map_or(rest, |(end, _)| &rest[..end]);
        // A line break alone may be an editor's wrapping, so the value runs to the end of its sentence or paragraph.
        let is_end = |&(at, mark): &(usize, &str)| {
            let after = &value[at + mark.len()..];
            let is_paragraph = after.lines().next().is_some_and(|line| line.trim().is_empty());
            let is_sentence =
                after.starts_with(char::is_whitespace) && after.trim_start().starts_with(char::is_uppercase);
            is_paragraph || (mark == "." && is_sentence)
        };
        let end = value.match_indices(['.', '\n']).find(is_end).map_or(value.len(), |(at, _)| at);
        Some(value[..end].trim_end().trim_end_matches('.')).filter(|value| !value.is_empty())
    }
}

/// What follows `word`, in any case, and the white space after it.
fn after_word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(word.len())?;
    start.eq_ignore_ascii_case(word).then(|| rest.trim_start())
}
