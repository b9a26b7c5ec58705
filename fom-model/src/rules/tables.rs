//! The time, tag and switch tables, whose rows are fixed.

use super::checker::Checker;
use super::repeats;
use crate::diagnostic::Diagnostic;
use crate::merge::{Declaration, Fom, Item};
use crate::omt::Tag;

const IDENTICAL: &str = "every module that has this table must have the same one";

pub(super) fn check(checker: &mut Checker<'_>, fom: &Fom<'_>) {
    for (table, rows) in [(Tag::Time, &fom.time), (Tag::Tags, &fom.tags), (Tag::Switches, &fom.switches)] {
        for row in rows {
            let stated = if table == Tag::Switches { switch(checker, row) } else { typed_row(checker, row) };
            if let Some(stated) = stated.filter(|_| checker.is_evolved()) {
                in_every_table(checker, fom, &table, stated);
            }
        }
    }
}

/// Compares the settings of a switch, and gives the first.
fn switch<'a>(checker: &mut Checker<'_>, row: &Item<'a>) -> Option<Declaration<'a>> {
    let (first, others) = row.declarations.split_first()?;
    let expected = first.element.setting();
    for other in others.iter().map(|other| other.element).filter(|other| other.setting() != expected) {
        let breach = Diagnostic::error(format!("the modules set the switch `{}` differently", row.name()))
            .at(other.span, format!("`{}` here", other.setting()))
            .at(first.element.span, format!("`{expected}` here"));
        checker.report(breach, "a switch has one setting");
    }
    Some(*first)
}

/// Compares the declarations that give a row a datatype, and gives the first.
fn typed_row<'a>(checker: &mut Checker<'_>, row: &Item<'a>) -> Option<Declaration<'a>> {
    let has_type = |d: &Declaration<'_>| d.element.get(&Tag::DataType).is_some_and(|datatype| !datatype.is_na());
    let (typed, blank): (Vec<_>, Vec<_>) = row.declarations.iter().copied().partition(has_type);
    let first = *typed.first()?;
    repeats::properties(checker, &format!("`{}`", row.name()), &typed, false);
    // Editors write `NA` in every row that a module has no use for, so it is no contradiction.
    for unused in blank.iter().filter_map(|blank| blank.element.get(&Tag::DataType)) {
        let message = format!("`{}` has a datatype in one module and `NA` in another", row.name());
        let note = Diagnostic::note(message).at(unused.span, "taken as no opinion");
        checker.report(note.at(first.element.span, "given here"), "a strict RTI may want the two tables identical");
    }
    Some(first)
}

fn in_every_table(checker: &mut Checker<'_>, fom: &Fom<'_>, table: &Tag, stated: Declaration<'_>) {
    let row = stated.element;
    let tables = fom.modules.iter().flat_map(|module| module.root.all(table));
    let filled = tables.filter(|other| other.children.iter().any(|row| !row.is_empty()));
    for partial in filled.filter(|other| other.all(&row.tag).next().is_none()) {
        let breach = Diagnostic::error(format!("the `<{table}>` tables differ in their rows"))
            .at(partial.span, format!("no `{}` here", row.tag))
            .at(row.span, "but here");
        checker.report(breach, IDENTICAL);
    }
}
