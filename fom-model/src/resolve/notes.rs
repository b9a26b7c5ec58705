//! Which note a label means.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use crate::merge::{Declaration, Fom};
use crate::model::Note;
use crate::omt::Tag;

/// The notes of each label, the owner's first. Modules that give a label the same text share a note.
pub(super) struct Notes<'a>(HashMap<&'a str, Vec<(Declaration<'a>, Arc<Note>)>>);

impl<'a> Notes<'a> {
    pub fn new(fom: &Fom<'a>) -> Self {
        let uncited = Self::citing(fom, |_| Vec::new());
        Self::citing(fom, |note| uncited.cited_by(&[note]))
    }

    fn citing(fom: &Fom<'a>, cited_by: impl Fn(Declaration<'a>) -> Vec<Arc<Note>>) -> Self {
        let mut by_label: HashMap<_, Vec<_>> = HashMap::new();
        for item in &fom.notes {
            let mut by_text = HashMap::new();
            for &declaration in &item.declarations {
                let Some(semantics) = declaration.element.get(&Tag::Semantics) else { continue };
                let note = by_text.entry(&semantics.text).or_insert_with(|| {
                    let (label, text) = (item.name().to_owned(), semantics.text.clone());
                    Arc::new(Note { label, text, span: semantics.span, notes: cited_by(declaration) })
                });
                by_label.entry(item.name()).or_default().push((declaration, Arc::clone(note)));
            }
        }
        Self(by_label)
    }

    /// Every note once, in the FOM's order.
    pub fn all(&self, fom: &Fom<'a>) -> Vec<Arc<Note>> {
        let declared = fom.notes.iter().filter_map(|item| self.0.get(item.name())).flatten();
        distinct(declared.map(|(_, note)| note).collect())
    }

    /// The notes that an item's declarations cite. A label is the citing module's own, if that has it.
    pub fn cited_by(&self, declarations: &[Declaration<'a>]) -> Vec<Arc<Note>> {
        let mut cited = Vec::new();
        for citing in declarations {
            for namesakes in citing.element.note_labels().filter_map(|label| self.0.get(label)) {
                let own = namesakes.iter().find(|(declared, _)| declared.module.file == citing.module.file);
                cited.extend(own.or(namesakes.first()).map(|(_, note)| note));
            }
        }
        distinct(cited)
    }
}

fn distinct(mut notes: Vec<&Arc<Note>>) -> Vec<Arc<Note>> {
    if notes.len() > 1 {
        let mut seen = HashSet::new();
        notes.retain(|note| seen.insert(Arc::as_ptr(note)));
    }
    notes.into_iter().cloned().collect()
}
