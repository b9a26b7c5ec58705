//! Diagnostics drawn as rustc draws its own.

use annotate_snippets::{Annotation, AnnotationKind, Group, Level, Renderer, Snippet};

use crate::diagnostic::{Diagnostic, Label, Severity};
use crate::source::Sources;

/// The columns that an excerpt may take.
const WIDTH: usize = 140;

/// Whether to draw with terminal colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Text only.
    Plain,
    /// With ANSI escapes.
    Colored,
}

impl Diagnostic {
    /// The message, an excerpt of each place with a caret, and the help.
    pub fn render(&self, sources: &Sources, style: Style) -> String {
        let level = match self.severity {
            Severity::Error => Level::ERROR,
            Severity::Warning => Level::WARNING,
            Severity::Note => Level::NOTE,
        };
        let mut group = Group::with_title(level.primary_title(&self.message));
        for (index, label) in self.labels.iter().enumerate() {
            let kind = if index == 0 { AnnotationKind::Primary } else { AnnotationKind::Context };
            group = group.element(excerpt(label, kind, sources));
        }
        if let Some(help) = &self.help {
            group = group.element(Level::HELP.message(help));
        }
        let renderer = match style {
            Style::Plain => Renderer::plain(),
            Style::Colored => Renderer::styled(),
        };
        renderer.term_width(WIDTH).render(&[group])
    }
}

/// The line of a label. The renderer cuts a long one around the spot, and counts the column before it does.
fn excerpt<'a>(label: &'a Label, kind: AnnotationKind, sources: &'a Sources) -> Snippet<'a, Annotation<'a>> {
    let source = &sources[label.span.file];
    let range = label.span.range();
    let (line, line_start) = source.line_at(range.start);
    let rest = source.text[range.start..].lines().next().unwrap_or_default();
    let end = range.start + rest.char_indices().nth(WIDTH).map_or(rest.len(), |(cut, _)| cut);
    let caret = range.start - line_start..range.end.min(end) - line_start;
    let snippet = Snippet::source(&source.text[line_start..end]).path(source.display_path()).line_start(line);
    snippet.annotation(kind.span(caret).label(&label.text))
}
