//! What a check found, in two lines or as JSON.

use fom_model::merge::Counts;
use fom_model::{Diagnostic, DiagnosticKind, Label, Rules, Severity, Sources};
use serde_json::{Value, json};

use crate::analysis::Analysis;
use crate::place;
use crate::wording::counted;

const SEVERITIES: [Severity; 3] = [Severity::Error, Severity::Warning, Severity::Note];

fn word(severity: Severity) -> &'static str {
    match severity {
        Severity::Error => "error",
        Severity::Warning => "warning",
        Severity::Note => "note",
    }
}

/// Each count with its JSON key and its noun.
fn named(counts: Counts) -> [(usize, &'static str, &'static str); 6] {
    [
        (counts.object_classes, "object_classes", "object class"),
        (counts.attributes, "attributes", "attribute"),
        (counts.interactions, "interactions", "interaction"),
        (counts.parameters, "parameters", "parameter"),
        (counts.datatypes, "datatypes", "datatype"),
        (counts.enumerators, "enumerators", "enumerator"),
    ]
}

pub fn text(analysis: &Analysis, rules: Rules) -> String {
    let size = analysis.fom.map_or(String::new(), |fom| {
        let counts = named(fom.counts()).map(|(count, _, noun)| counted(count, noun));
        format!("{}: {}\n", counted(fom.written_modules().count(), "module"), counts.join(", "))
    });
    let found = SEVERITIES.map(|severity| {
        counted(analysis.diagnostics.iter().filter(|found| found.severity == severity).count(), word(severity))
    });
    let verdict = if analysis.model.is_some() { "passed" } else { "failed" };
    format!("{size}{verdict} under the {rules} rules: {}\n", found.join(", "))
}

pub fn json(analysis: &Analysis) -> Value {
    let counts = analysis.fom.map(|fom| Value::from_iter(named(fom.counts()).map(|(count, key, _)| (key, count))));
    let diagnostics: Value = analysis.diagnostics.iter().map(|found| diagnostic(found, analysis.sources)).collect();
    json!({ "counts": counts, "diagnostics": diagnostics })
}

fn diagnostic(diagnostic: &Diagnostic, sources: &Sources) -> Value {
    let position = |label: &Label| {
        let mut position = place::json(label.span, sources);
        position["label"] = label.text.as_str().into();
        position
    };
    json!({
        "severity": word(diagnostic.severity),
        "kind": match diagnostic.kind {
            DiagnosticKind::Argument => "argument",
            DiagnosticKind::Unreadable => "unreadable",
            DiagnosticKind::Syntax => "syntax",
            DiagnosticKind::Model => "model",
            DiagnosticKind::Rules => "rules",
        },
        "message": diagnostic.message,
        "help": diagnostic.help,
        "positions": diagnostic.labels.iter().map(position).collect::<Value>(),
    })
}
