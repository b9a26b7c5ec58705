//! Where something is written, for people and for programs.

use fom_model::{Position, Sources, Span};
use serde_json::{Value, json};

/// As in `foms/Fleet.xml:12:9`.
pub fn text(span: Span, sources: &Sources) -> String {
    let Position { line, column } = sources.position(span);
    let source = &sources[span.file];
    // What is built in has no file to open.
    if source.argument.is_some() { format!("{}:{line}:{column}", source.display_path()) } else { source.display_path() }
}

/// An object with `file`, `line` and `column`.
pub fn json(span: Span, sources: &Sources) -> Value {
    let Position { line, column } = sources.position(span);
    json!({ "file": sources[span.file].display_path(), "line": line, "column": column })
}
