//! What code is generated for.

use std::collections::HashMap;

use crate::diagnostic::Diagnostic;
use crate::inputs::Argument;
use crate::limits;
use crate::model::{ClassId, Decl, Id, InteractionId, ItemId, Model, PackageId, TypeId};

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
    let classes = model.selected_classes().map(|(id, class)| {
        let own = class.properties.iter().filter(|property| !property.local).count();
        (id, class.parent, &class.decl, own)
    });
    check_members(classes, "attributes", diagnostics);
    let interactions =
        model.selected_interactions().map(|(id, each)| (id, each.parent, &each.decl, each.parameters.len()));
    check_members(interactions, "parameters", diagnostics);
}

/// Reports the first of each line of descent to pass the limit. Each item comes after its parent, with its own count.
fn check_members<'a, I: Id>(
    items: impl Iterator<Item = (I, Option<I>, &'a Decl, usize)>,
    members: &str,
    diagnostics: &mut Vec<Diagnostic>,
) {
    let mut totals = HashMap::new();
    for (id, parent, decl, own) in items {
        let inherited = parent.map_or(0, |parent| totals[&parent.index()]);
        totals.insert(id.index(), inherited + own);
        if inherited <= limits::MEMBERS && inherited + own > limits::MEMBERS {
            diagnostics.push(
                Diagnostic::error(format!("`{}` has more than {} {members}", decl.name, limits::MEMBERS))
                    .at(decl.span, "past the limit, with those that it inherits")
                    .help("group some in records, or leave it out with `only`"),
            );
        }
    }
}
