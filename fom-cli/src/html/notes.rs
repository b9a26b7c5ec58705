//! The FOM's notes, as the reference shows them.

use std::collections::{HashMap, HashSet};

use fom_model::model::{ItemId, Model, Note};

use super::describe::Describer;
use super::reference::{Item, ItemKind};
use crate::members;

/// The notes that `items` and their members cite, directly or through other notes.
pub fn cited<'a>(model: &'a Model, items: &[ItemId]) -> Vec<&'a Note> {
    let all: HashMap<_, _> = model.notes.iter().map(|note| (note.span, note)).collect();
    let declared = items.iter().flat_map(|&item| members::own(model, item).into_iter().chain([model.decl(item)]));
    let mut pending: Vec<_> = declared.flat_map(|decl| &decl.notes).collect();
    let mut cited = HashSet::new();
    while let Some(note) = pending.pop() {
        if cited.insert(note.span) {
            pending.extend(&all[&note.span].notes);
        }
    }
    model.notes.iter().map(|note| &**note).filter(|note| cited.contains(&note.span)).collect()
}

/// An item for each note. Where modules give one label to several, the later ones are numbered.
pub fn items<'a>(describer: &Describer<'a>, notes: &[&'a Note]) -> Vec<Item<'a>> {
    let mut namesakes = HashMap::new();
    let item = |note: &&'a Note| {
        let count = namesakes.entry(&note.label).and_modify(|count| *count += 1).or_insert(1);
        let path = if *count == 1 { note.label.as_str().into() } else { format!("{} ({count})", note.label).into() };
        Item::new(ItemKind::Note, path, describer.note(note))
    };
    notes.iter().map(item).collect()
}
