//! The rules in force, and where their breaches go.

use std::collections::HashSet;

use crate::diagnostic::{Diagnostic, DiagnosticKind};
use crate::inputs::Rules;
use crate::source::Span;

pub(super) struct Checker<'d> {
    pub rules: Rules,
    diagnostics: &'d mut Vec<Diagnostic>,
    /// The places at fault so far. The union finds some breaches first, and one error each is enough.
    blamed: HashSet<Span>,
}

impl<'d> Checker<'d> {
    pub fn new(rules: Rules, diagnostics: &'d mut Vec<Diagnostic>) -> Self {
        let errors = diagnostics.iter().filter(|diagnostic| diagnostic.is_error());
        let blamed = errors.filter_map(|error| Some(error.labels.first()?.span)).collect();
        Self { rules, diagnostics, blamed }
    }

    pub fn is_evolved(&self) -> bool {
        self.rules == Rules::Evolved
    }

    /// Reports a breach, with the rule that it breaks as its help.
    pub fn report(&mut self, breach: Diagnostic, rule: &str) {
        if breach.labels.first().is_none_or(|label| self.blamed.insert(label.span)) {
            self.diagnostics
                .push(breach.of_kind(DiagnosticKind::Rules).help(format!("under the `{}` rules, {rule}", self.rules)));
        }
    }
}
