//! Diagnostics drawn as rustc draws its own.

use annotate_snippets::{Annotation, AnnotationKind, Group, Level, Origin, Renderer, Snippet};

use crate::diagnostic::{Diagnostic, Label, Severity};
use crate::source::{Position, Source, Sources};

/// The columns that an excerpt may take.
const WIDTH: usize = 140;

/// The characters before a spot that the renderer is given. It is slow over more, and shows fewer.
const LEAD: usize = 2 * WIDTH;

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
    ///
    /// A place that is not among `sources` is left out.
    pub fn render(&self, sources: &Sources, style: Style) -> String {
        let level = match self.severity {
            Severity::Error => Level::ERROR,
            Severity::Warning => Level::WARNING,
            Severity::Note => Level::NOTE,
        };
        let mut groups = Vec::new();
        let mut group = Group::with_title(level.clone().primary_title(&self.message));
        let is_known = |label: &&Label| {
            sources.get(label.span.file).is_some_and(|source| source.text.get(label.span.range()).is_some())
        };
        for (index, label) in self.labels.iter().filter(is_known).enumerate() {
            let kind = if index == 0 { AnnotationKind::Primary } else { AnnotationKind::Context };
            let (source, position) = (&sources[label.span.file], sources.position(label.span));
            let excerpt = excerpt(label, kind, source, position);
            if position.column - 1 <= LEAD {
                group = group.element(excerpt.path(source.display_path()));
            } else {
                // The renderer would count the column from the cut. Only a new group may start without a path.
                let origin = Origin::path(source.display_path()).line(position.line).char_column(position.column);
                groups.push(group.element(origin));
                group = Group::with_level(level.clone()).element(excerpt);
            }
        }
        if let Some(help) = &self.help {
            group = group.element(Level::HELP.message(help));
        }
        groups.push(group);
        let renderer = match style {
            Style::Plain => Renderer::plain(),
            Style::Colored => Renderer::styled(),
        };
        renderer.term_width(WIDTH).render(&groups)
    }
}

/// The line of a label, or as much of a long one as could be shown.
fn excerpt<'a>(
    label: &'a Label,
    kind: AnnotationKind,
    source: &'a Source,
    at: Position,
) -> Snippet<'a, Annotation<'a>> {
    let range = label.span.range();
    let (before, after) = source.text.split_at(range.start);
    let lead = before.chars().rev().take(LEAD.min(at.column - 1));
    let tail = after.chars().take(WIDTH).take_while(|character| !matches!(character, '\r' | '\n'));
    let start = range.start - lead.map(char::len_utf8).sum::<usize>();
    let end = range.start + tail.map(char::len_utf8).sum::<usize>();
    let caret = range.start - start..range.end.min(end) - start;
    Snippet::source(&source.text[start..end]).line_start(at.line).annotation(kind.span(caret).label(&label.text))
}
