//! The notes that an item and its members cite.

use std::collections::HashMap;

use fom_model::model::{ItemId, Note};

use super::page::Page;
use crate::members;

/// Each note once, under the names of those that cite it.
pub fn notes(page: &mut Page, item: ItemId) {
    let mut cited: Vec<(&Note, Vec<&str>)> = Vec::new();
    let mut positions = HashMap::new();
    for decl in std::iter::once(page.model.decl(item)).chain(members::all(page.model, item)) {
        for note in decl.notes_to_read() {
            let position = *positions.entry(note.span).or_insert_with(|| {
                cited.push((note, Vec::new()));
                cited.len() - 1
            });
            cited[position].1.push(&decl.name);
        }
    }
    for (note, citers) in cited {
        let lines = note.text.lines().filter(|line| !line.trim().is_empty()).map(|line| vec![line.to_owned()]);
        page.section(&format!("note {}, on {}", note.label, citers.join(", ")), lines.collect());
    }
}
