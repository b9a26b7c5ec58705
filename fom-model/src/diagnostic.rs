//! Faults as data.

use std::fmt::Display;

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
    /// What is wrong.
    pub message: String,
    /// Where, the main place first.
    pub labels: Vec<Label>,
    /// What to do.
    pub help: Option<String>,
    argument: Option<Argument>,
}

impl Diagnostic {
    /// A diagnostic that points nowhere yet.
    pub fn new(severity: Severity, message: impl Into<String>) -> Self {
        Self { severity, message: message.into(), labels: Vec::new(), help: None, argument: None }
    }

    /// An error that points nowhere yet.
    pub fn error(message: impl Into<String>) -> Self {
        Self::new(Severity::Error, message)
    }

    /// A warning that points nowhere yet.
    pub fn warning(message: impl Into<String>) -> Self {
        Self::new(Severity::Warning, message)
    }

    /// Adds a place. The first is the main one.
    pub fn at(mut self, span: Span, text: impl Into<String>) -> Self {
        self.labels.push(Label { span, text: text.into() });
        self
    }

    /// Blames an argument, for a fault that has no place in a file.
    pub fn on(mut self, argument: Argument) -> Self {
        self.argument = Some(argument);
        self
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
        let of_file = |label: &Label| sources[label.span.file].argument;
        self.argument.or_else(|| self.labels.iter().find_map(of_file))
    }

    /// Whether this stops the build.
    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

/// The candidate that `name` most likely misspells.
pub fn nearest<S: AsRef<str>>(name: &str, candidates: impl IntoIterator<Item = S>) -> Option<S> {
    const LONGEST_COMPARED: usize = 200;
    if name.len() > LONGEST_COMPARED {
        return None;
    }
    // This and `quoted_list` are compiled for each caller, and a loop compiles faster than adapters.
    let (name, mut best) = (name.to_lowercase(), None);
    for candidate in candidates {
        if let Some(distance) = slip_distance(&name, candidate.as_ref())
            && best.as_ref().is_none_or(|&(least, _)| distance < least)
        {
            best = Some((distance, candidate));
        }
    }
    Some(best?.1)
}

/// The edits from a name in lower case to `candidate`, if they are few enough for a slip.
fn slip_distance(name: &str, candidate: &str) -> Option<usize> {
    let tolerance = (name.len() / 3).max(1);
    let is_comparable = candidate.len().abs_diff(name.len()) <= tolerance;
    is_comparable.then(|| strsim::osa_distance(name, &candidate.to_lowercase())).filter(|&edits| edits <= tolerance)
}

/// Names in backticks with commas between, for a message.
pub(crate) fn quoted_list(names: impl IntoIterator<Item = impl Display>) -> String {
    let mut quoted = Vec::new();
    for name in names {
        quoted.push(format!("`{name}`"));
    }
    quoted.join(", ")
}

/// Whether any of them stops the build.
pub fn has_errors(diagnostics: &[Diagnostic]) -> bool {
    diagnostics.iter().any(Diagnostic::is_error)
}
