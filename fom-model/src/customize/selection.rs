//! What code is generated for.

use crate::diagnostic::Diagnostic;
use crate::inputs::Argument;
use crate::limits;
use crate::model::{ClassId, Interaction, InteractionId, ItemId, Model, PackageId, Table, TypeId};

/// Selects the items in `only` with all that they reach or, without any, everything but the standard
/// and the flawed types that nothing uses.
pub(crate) fn select(
    model: &mut Model,
    only: &[String],
    is_flawed: &dyn Fn(TypeId) -> bool,
    diagnostics: &mut Vec<Diagnostic>,
) {
    let mut pending = vec![ItemId::Class(ClassId::ROOT), ItemId::Interaction(InteractionId::ROOT)];
    if only.is_empty() {
        let own_types = model.types.entries().filter(|(_, t)| t.package != PackageId::STANDARD && !t.anonymous);
        pending.extend(own_types.map(|(id, _)| id).filter(|&id| !is_flawed(id)).map(ItemId::DataType));
        pending.extend(model.classes.ids().map(ItemId::Class).chain(model.interactions.ids().map(ItemId::Interaction)));
    }
    for (index, name) in only.iter().enumerate() {
        match model.find(name) {
            Ok(found) => pending.extend(found),
            Err(error) => diagnostics.push(Diagnostic::from(error).on(Argument::Only(index))),
        }
    }
    while let Some(found) = pending.pop() {
        let selected = match found {
            ItemId::Class(id) => &mut model.classes[id].selected,
            ItemId::Interaction(id) => &mut model.interactions[id].selected,
            ItemId::DataType(id) => &mut model.types[id].selected,
        };
        if !std::mem::replace(selected, true) {
            pending.extend(model.reached_by(found));
        }
    }
    check_parameters(model, diagnostics);
}

/// Reports the selected interactions that are the first of their line to pass the limit.
fn check_parameters(model: &Model, diagnostics: &mut Vec<Diagnostic>) {
    let mut totals: Table<InteractionId, usize> = model.interactions.iter().map(|_| 0).collect();
    for (id, Interaction { decl, parent, parameters, .. }) in model.selected_interactions() {
        let inherited = parent.map_or(0, |parent| totals[parent]);
        totals[id] = inherited + parameters.len();
        if inherited <= limits::MEMBERS && totals[id] > limits::MEMBERS {
            diagnostics.push(
                Diagnostic::error(format!("`{}` has more than {} parameters", decl.name, limits::MEMBERS))
                    .at(decl.span, "past the limit, with those that it inherits")
                    .help("group some in records, or leave the interaction out with `only`"),
            );
        }
    }
}
