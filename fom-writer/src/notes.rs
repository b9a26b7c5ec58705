//! Notes, whose labels are a module's own but must be unique XML names in one file.

use std::collections::{HashMap, HashSet};

use fom_model::FileId;
use fom_model::merge::{Fom, Item};
use fom_model::omt::{Edition, Element, Tag};
use fom_model::vocabulary::single_spaced;

use crate::names;
use crate::node::Node;

pub struct Notes<'a> {
    attribute: &'static str,
    /// The label in the written file of each module's note and, under `None`, of the owner's.
    labels: HashMap<(Option<FileId>, &'a str), String>,
    pub rows: Vec<Node>,
}

impl<'a> Notes<'a> {
    pub fn new(fom: &Fom<'a>, edition: Edition) -> Self {
        let attribute = if edition == Edition::Hla4 { "noteReferences" } else { "notes" };
        let mut notes = Self { attribute, labels: HashMap::new(), rows: Vec::new() };
        let mut taken: HashSet<_> = fom.notes.iter().map(Item::name).map(str::to_owned).collect();
        let mut written = Vec::new();
        for note in &fom.notes {
            let (name, legal) = (note.name(), names::legal(note.name()));
            let others =
                std::iter::once(legal.clone()).chain((2..usize::MAX).map(|number| format!("{legal}_{number}")));
            let own = names::is_legal(name).then(|| name.to_owned());
            let mut free = own.into_iter().chain(others.filter(|label| taken.insert(label.clone())));
            let mut by_text = HashMap::new();
            for declaration in &note.declarations {
                let text = declaration.element.text_of(&Tag::Semantics);
                let label = by_text.entry(single_spaced(text)).or_insert_with(|| {
                    let label = free.next().unwrap_or_default();
                    written.push((Node::row("note", &[("label", &label), ("semantics", text)]), declaration.element));
                    label
                });
                for file in [Some(declaration.module.file), None] {
                    notes.labels.entry((file, name)).or_insert_with(|| label.clone());
                }
            }
        }
        let cite = |(row, note): (Node, &Element)| notes.cite(row, std::iter::once(note).chain(&note.children));
        notes.rows = written.into_iter().map(cite).collect();
        notes
    }

    /// Makes `node` cite every note that `elements` themselves do. The schemas refuse a label without a note.
    pub fn cite<'e>(&self, mut node: Node, elements: impl IntoIterator<Item = &'e Element>) -> Node {
        let mut seen = HashSet::new();
        let mut cited = Vec::new();
        for element in elements {
            let relabel =
                |label| [Some(element.span.file), None].iter().find_map(|&file| self.labels.get(&(file, label)));
            let labels = element.own_note_labels().filter_map(relabel);
            cited.extend(labels.map(String::as_str).filter(|label| seen.insert(*label)));
        }
        if !cited.is_empty() {
            node.attributes.push((self.attribute, cited.join(" ")));
        }
        node
    }
}
