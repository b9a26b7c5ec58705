//! From the merged FOM to the model: references become ids, and text becomes meaning.

mod classes;
mod context;
mod count;
mod datatypes;
mod defaults;
mod enumerations;
mod following;
mod graph;
mod layout;
mod notes;
mod packages;
mod records;
mod variants;

use crate::diagnostic::Diagnostic;
use crate::inputs::Inputs;
use crate::merge::Fom;
use crate::model::Model;
use context::Context;

/// The model, without Rust names. After an error it is only fit for finding more errors, and there is
/// none if its datatypes cannot be put in order.
pub(crate) fn resolve(fom: &Fom<'_>, inputs: &Inputs, diagnostics: &mut Vec<Diagnostic>) -> Option<Model> {
    let mut cx = Context::new(fom, inputs, diagnostics);
    cx.model.packages = packages::declare(inputs, cx.diagnostics);
    datatypes::declare(&mut cx);
    let order = graph::parts_first(&cx.model, cx.diagnostics);
    for &id in order.iter().flatten() {
        datatypes::complete(&mut cx, id);
    }
    let order = order?;
    layout::assign(&mut cx.model, &order, cx.diagnostics);
    classes::resolve(&mut cx);
    packages::adopt(&mut cx.model, fom);
    cx.model.notes = cx.notes.all(fom);
    Some(cx.model)
}
