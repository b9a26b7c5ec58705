//! From the merged FOM to the model: references become ids, and text becomes meaning.

mod arrays;
mod basics;
mod classes;
mod context;
mod count;
mod datatypes;
mod defaults;
mod enumerations;
mod enumerator_index;
mod enumerator_values;
mod flaws;
mod following;
mod graph;
mod layout;
mod notes;
mod opaque;
mod packages;
mod records;
mod variants;

use crate::diagnostic::Diagnostic;
use crate::inputs::Inputs;
use crate::merge::Fom;
use crate::model::Model;
use context::Context;
pub(crate) use flaws::Flaws;

/// The model, without Rust names, and the faults of its datatypes, whose weight depends on what is selected.
///
/// After an error, the model is only fit for finding more errors.
pub(crate) fn resolve(fom: &Fom<'_>, inputs: &Inputs, diagnostics: &mut Vec<Diagnostic>) -> (Model, Flaws) {
    let mut cx = Context::new(fom, inputs, diagnostics);
    cx.model.packages = packages::declare(fom, inputs, cx.diagnostics);
    opaque::check_names(&mut cx);
    datatypes::declare(&mut cx);
    let order = graph::parts_first(&mut cx);
    for &id in &order {
        datatypes::complete(&mut cx, id);
    }
    let mut past_limits = Vec::new();
    layout::assign(&mut cx.model, &order, &mut past_limits);
    cx.blame_by_place(past_limits);
    basics::check_restated(&mut cx);
    cx.flaws.spread(&cx.model);
    classes::resolve(&mut cx);
    packages::adopt(&mut cx.model, fom);
    cx.model.notes = cx.notes.all(fom);
    (cx.model, cx.flaws)
}
