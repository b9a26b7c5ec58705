//! One change, and how changes are shown.

use fom_model::{Sources, Span};
use serde_json::{Value, json};

use super::entry::Impact;
use crate::place;
use crate::wording::{counted, one_line};

pub struct Change {
    pub impact: Impact,
    pub noun: &'static str,
    pub name: String,
    pub action: Action,
}

pub enum Action {
    Added(Span),
    Removed(Span),
    /// In each pair, the old comes first.
    Changed {
        what: &'static str,
        values: [String; 2],
        places: [Span; 2],
    },
}

impl Action {
    /// What has changed in a datatype whose bytes are read in another way, though no one fact is to blame.
    pub const MEANING: &str = "what its bytes mean";

    fn word(&self) -> &'static str {
        match self {
            Self::Added(_) => "added",
            Self::Removed(_) => "removed",
            Self::Changed { .. } => "changed",
        }
    }
}

/// Each impact with its JSON name and its heading.
const IMPACTS: [(Impact, &str, &str); 3] = [
    (Impact::Wire, "wire", "breaks the wire"),
    (Impact::Source, "source", "breaks Rust source"),
    (Impact::Safe, "safe", "safe"),
];

pub fn text(changes: &[Change]) -> String {
    let sections = IMPACTS.iter().filter_map(|(impact, _, heading)| {
        let lines: Vec<_> = changes.iter().filter(|change| change.impact == *impact).map(line).collect();
        (!lines.is_empty()).then(|| format!("{heading} ({}):\n{}", counted(lines.len(), "change"), lines.concat()))
    });
    if changes.is_empty() { "no changes\n".to_owned() } else { sections.collect::<Vec<_>>().join("\n") }
}

fn line(Change { noun, name, action, .. }: &Change) -> String {
    let shown = |value: &String| if value.is_empty() { "nothing".to_owned() } else { format!("`{value}`") };
    let detail = match action {
        // Two paragraphs would bury the other changes.
        Action::Changed { what: what @ ("semantics" | Action::MEANING), .. } => format!(": {what}"),
        Action::Changed { what, values: [old, new], .. } => format!(": {what} from {} to {}", shown(old), shown(new)),
        _ => String::new(),
    };
    format!("  {:7} {noun} {}{detail}\n", action.word(), one_line(name))
}

pub fn json(changes: &[Change], old: &Sources, new: &Sources) -> Value {
    let side = |span: Span, sources, value: Option<&String>| {
        let mut side = place::json(span, sources);
        side["value"] = json!(value);
        side
    };
    let object = |Change { impact, noun, name, action }: &Change| {
        let (what, before, after) = match action {
            Action::Added(span) => (None, None, Some(side(*span, new, None))),
            Action::Removed(span) => (None, Some(side(*span, old, None)), None),
            Action::Changed { what, values, places } => {
                (Some(what), Some(side(places[0], old, values.first())), Some(side(places[1], new, values.last())))
            }
        };
        let impact = IMPACTS.iter().find(|(listed, ..)| listed == impact).map(|(_, key, _)| key);
        json!({
            "impact": impact, "change": action.word(), "kind": noun, "name": name,
            "property": what, "old": before, "new": after,
        })
    };
    json!({ "changes": changes.iter().map(object).collect::<Value>() })
}
