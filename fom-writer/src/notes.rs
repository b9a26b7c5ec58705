//! Notes, whose labels are a module's own but must be unique in one file.

use std::collections::{HashMap, HashSet};

use fom_model::FileId;
use fom_model::merge::{Fom, Item};
use fom_model::omt::{Edition, Element, Tag};

use crate::node::{Node, one_line};

pub struct Notes<'a> {
    attribute: &'static str,
    /// The label in the written file of each module's note.
    labels: HashMap<(FileId, &'a str), String>,
    pub rows: Vec<Node>,
}

impl<'a> Notes<'a> {
    pub fn new(fom: &Fom<'a>, edition: Edition) -> Self {
        let attribute = if edition == Edition::Hla4 { "noteReferences" } else { "notes" };
        let mut notes = Self { attribute, labels: HashMap::new(), rows: Vec::new() };
        let taken: HashSet<_> = fom.notes.iter().map(Item::name).collect();
        for note in &fom.notes {
            let numbered = (2..usize::MAX).map(|number| format!("{}_{number}", note.name()));
            let mut free = std::iter::once(note.name().to_owned()).chain(numbered.filter(|l| !taken.contains(&**l)));
            let mut by_text = HashMap::new();
            for declaration in &note.declarations {
                let text = declaration.element.text_of(&Tag::Semantics);
                let label = by_text.entry(one_line(text)).or_insert_with(|| {
                    let label = free.next().unwrap_or_default();
                    notes.rows.push(Node::branch("note", [Node::leaf("label", &label), Node::leaf("semantics", text)]));
                    label
                });
                notes.labels.insert((declaration.module.file, note.name()), label.clone());
            }
        }
        notes
    }

    /// Makes `node` cite every note that `elements` themselves do.
    pub fn cite<'e>(&self, mut node: Node, elements: impl IntoIterator<Item = &'e Element>) -> Node {
        let mut seen = HashSet::new();
        let mut cited = Vec::new();
        for element in elements {
            let relabel = |label| self.labels.get(&(element.span.file, label)).map_or(label, String::as_str);
            cited.extend(element.own_note_labels().map(relabel).filter(|label| seen.insert(*label)));
        }
        if !cited.is_empty() {
            node.attributes.push((self.attribute, cited.join(" ")));
        }
        node
    }
}
