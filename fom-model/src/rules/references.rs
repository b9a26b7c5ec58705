//! Names that the generated code never follows, but an RTI does.

use std::collections::HashSet;

use super::checker::Checker;
use crate::diagnostic::Diagnostic;
use crate::merge::{Fom, Item};
use crate::omt::{Element, Tag, is_reserved};

pub(super) fn check(checker: &mut Checker<'_>, fom: &Fom<'_>) {
    let datatypes: HashSet<_> = fom.datatypes.iter().map(Item::name).collect();
    for row in [&fom.time, &fom.tags, &fom.synchronizations, &fom.dimensions].into_iter().flatten() {
        let inputs = row.all(&Tag::InputDataTypes).flat_map(|list| &list.children);
        for reference in row.all(&Tag::DataType).chain(inputs) {
            defined(checker, "datatype", reference, &datatypes);
        }
    }
    let dimensions: HashSet<_> = fom.dimensions.iter().map(Item::name).collect();
    let mut pending: Vec<_> = fom.interaction_root.iter().chain(&fom.object_root).collect();
    while let Some(item) = pending.pop() {
        for reference in item.dimensions() {
            defined(checker, "dimension", reference, &dimensions);
        }
        pending.extend(item.members.iter().chain(&item.subclasses).rev());
    }
}

fn defined(checker: &mut Checker<'_>, noun: &str, reference: &Element, known: &HashSet<&str>) {
    let name = reference.text.as_str();
    if !(name.is_empty() || reference.is_na() || is_reserved(name) || known.contains(name)) {
        let breach =
            Diagnostic::error(format!("no module defines the {noun} `{name}`")).at(reference.span, "undefined");
        checker.report(breach, "the modules must define all that they refer to");
    }
}
