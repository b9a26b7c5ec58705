//! Faults as data.

use std::error::Error;
use std::fmt::{self, Display};

use crate::inputs::Argument;
use crate::source::{Sources, Span};

/// How much a diagnostic matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    /// There is no model.
    Error,
    /// There is a model, but probably not the one that was meant.
    Warning,
    /// Legal, but worth knowing.
    Note,
}

/// What is at fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DiagnosticKind {
    /// An entry of the [`Inputs`](crate::Inputs) names nothing, or cannot be used.
    Argument,
    /// A path cannot be read.
    Unreadable,
    /// A file is not well-formed in its format or its text encoding.
    Syntax,
    /// What the files say is incomplete, contradicts itself or cannot be generated.
    Model,
    /// The modules break the chosen [`Rules`](crate::Rules).
    Rules,
}

/// A place that a diagnostic points at.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    /// The place.
    pub span: Span,
    /// What to say beside it.
    pub text: String,
}

/// One fault, with every place that it involves.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Diagnostic {
    /// How much it matters.
    pub severity: Severity,
    /// What is at fault.
    pub kind: DiagnosticKind,
    /// What is wrong.
    pub message: String,
    /// Where, the main place first.
    pub labels: Vec<Label>,
    /// What to do.
    pub help: Option<String>,
    argument: Option<Argument>,
}

impl Diagnostic {
    /// A diagnostic of the kind [`DiagnosticKind::Model`] that points nowhere yet.
    pub fn new(severity: Severity, message: impl Into<String>) -> Self {
        Self {
            severity,
            kind: DiagnosticKind::Model,
            message: message.into(),
            labels: Vec::new(),
            help: None,
            argument: None,
        }
    }

    /// An error that points nowhere yet.
    pub fn error(message: impl Into<String>) -> Self {
        Self::new(Severity::Error, message)
    }

    /// A warning that points nowhere yet.
    pub fn warning(message: impl Into<String>) -> Self {
        Self::new(Severity::Warning, message)
    }

    /// A note that points nowhere yet.
    pub fn note(message: impl Into<String>) -> Self {
        Self::new(Severity::Note, message)
    }

    /// Says what is at fault.
    pub fn of_kind(self, kind: DiagnosticKind) -> Self {
        Self { kind, ..self }
    }

    /// Adds a place. The first is the main one.
    pub fn at(mut self, span: Span, text: impl Into<String>) -> Self {
        self.labels.push(Label { span, text: text.into() });
        self
    }

    /// Blames an argument, for a fault that has no place in a file.
    pub fn on(self, argument: Argument) -> Self {
        Self { argument: Some(argument), kind: DiagnosticKind::Argument, ..self }
    }

    /// Says what to do.
    pub fn help(mut self, help: impl Into<String>) -> Self {
        self.help = Some(help.into());
        self
    }

    /// Replaces the help with the candidate nearest to a misspelt name, if one is near.
    pub fn suggest<S: AsRef<str>>(self, name: &str, candidates: impl IntoIterator<Item = S>) -> Self {
        match nearest(name, candidates) {
            Some(near) => self.help(format!("did you mean `{}`?", near.as_ref())),
            None => self,
        }
    }

    /// The argument at fault, or the one that brought in the file at fault.
    pub fn argument(&self, sources: &Sources) -> Option<Argument> {
        let of_file = |label: &Label| sources.get(label.span.file)?.argument;
        self.argument.or_else(|| self.labels.iter().find_map(of_file))
    }

    /// Whether this stops the build.
    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

/// The message alone. [`Diagnostic::render`] adds the places and the help.
impl Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl Error for Diagnostic {}

/// The candidate that `name` most likely misspells.
pub fn nearest<S: AsRef<str>>(name: &str, candidates: impl IntoIterator<Item = S>) -> Option<S> {
    const LONGEST_COMPARED: usize = 200;
    if name.len() > LONGEST_COMPARED {
        return None;
    }
    let name = name.to_lowercase();
    let near = candidates.into_iter().filter_map(|other| Some((slip_distance(&name, other.as_ref())?, other)));
    near.min_by_key(|&(distance, _)| distance).map(|(_, candidate)| candidate)
}

/// The edits from a name in lower case to `candidate`, if they are few enough for a slip.
fn slip_distance(name: &str, candidate: &str) -> Option<usize> {
    let tolerance = (name.len() / 3).max(1);
    let is_comparable = candidate.len().abs_diff(name.len()) <= tolerance;
    is_comparable.then(|| strsim::osa_distance(name, &candidate.to_lowercase())).filter(|&edits| edits <= tolerance)
}

/// Names in backticks with commas between, for a message.
pub(crate) fn quoted_list(names: impl IntoIterator<Item = impl Display>) -> String {
    names.into_iter().map(|name| format!("`{name}`")).collect::<Vec<_>>().join(", ")
}

/// Whether any of them stops the build.
pub fn has_errors(diagnostics: &[Diagnostic]) -> bool {
    diagnostics.iter().any(Diagnostic::is_error)
}
