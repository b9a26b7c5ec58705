//! What every item has: its names, its meaning and its place.

use std::collections::HashSet;
use std::fmt;
use std::sync::Arc;

use super::note::Note;
use crate::source::Span;

/// An item's names, meaning and place.
#[derive(Clone, Debug, PartialEq)]
pub struct Decl {
    /// As the FOM spells it.
    pub name: String,
    /// As Rust spells it.
    pub rust: RustName,
    /// The FOM's description, as plain text.
    pub semantics: String,
    /// The notes that it or one of its properties cites.
    pub notes: Vec<Arc<Note>>,
    /// Where its owner names it.
    pub span: Span,
}

impl Decl {
    /// What a reader needs: its notes, then the notes that those cite, each once.
    pub fn notes_to_read(&self) -> Vec<&Note> {
        let mut notes: Vec<&Note> = self.notes.iter().map(|note| &**note).collect();
        if self.notes.iter().any(|note| !note.notes.is_empty()) {
            notes.extend(self.notes.iter().flat_map(|note| &note.notes).map(|note| &**note));
            let mut seen = HashSet::new();
            notes.retain(|note| seen.insert(note.span));
        }
        notes
    }

    /// The default that one of its notes states, as it is written.
    pub fn stated_default(&self) -> Option<&str> {
        self.notes.iter().find_map(|note| note.default_value())
    }
}

/// What goes before and after an item's name to make the name of something that belongs to it.
pub type Affixes = (&'static str, &'static str);

/// `name` between its affixes.
pub(crate) fn affixed(name: &str, (before, after): Affixes) -> String {
    [before, name, after].concat()
}

/// A valid Rust identifier. It is displayed as source code has it, with `r#` where needed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct RustName(pub(crate) String);

impl RustName {
    /// Without `r#`.
    pub fn bare(&self) -> &str {
        &self.0
    }

    /// The name of something that belongs to the item, as `set_next_speed` does to `speed`.
    pub fn with(&self, affixes: Affixes) -> String {
        affixed(&self.0, affixes)
    }

    /// Whether it is a keyword in any edition, and so must be written raw.
    pub fn is_raw(&self) -> bool {
        matches!(
            self.bare(),
            "abstract"
                | "as"
                | "async"
                | "await"
                | "become"
                | "box"
                | "break"
                | "const"
                | "continue"
                | "do"
                | "dyn"
                | "else"
                | "enum"
                | "extern"
                | "false"
                | "final"
                | "fn"
                | "for"
                | "gen"
                | "if"
                | "impl"
                | "in"
                | "let"
                | "loop"
                | "macro"
                | "match"
                | "mod"
                | "move"
                | "mut"
                | "override"
                | "priv"
                | "pub"
                | "ref"
                | "return"
                | "static"
                | "struct"
                | "trait"
                | "true"
                | "try"
                | "type"
                | "typeof"
                | "unsafe"
                | "unsized"
                | "use"
                | "virtual"
                | "where"
                | "while"
                | "yield"
        )
    }
}

impl fmt::Display for RustName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_raw() {
            f.write_str("r#")?;
        }
        f.write_str(&self.0)
    }
}
