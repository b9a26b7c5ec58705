//! Attributes whose default is another attribute, as in RPR's `Default value: BaseEntity.EntityType`.

use std::collections::HashMap;

use super::context::Context;
use super::defaults::{self, Reading};
use crate::model::{ClassId, Model, Property, PropertyId};
use crate::vocabulary::{fold, single_spaced};

/// Links the properties of `class` to those that their notes name.
pub(super) fn resolve(cx: &mut Context<'_, '_>, class: ClassId) {
    let mut visible = None;
    for position in 0..cx.model.classes[class].properties.len() {
        let id = PropertyId { class, position };
        let Property { decl, datatype, optional: false, .. } = cx.model.property(id) else { continue };
        let (Some(text), datatype) = (decl.stated_default().map(single_spaced), *datatype) else { continue };
        if matches!(defaults::read(cx, datatype, &text), Reading::Prose) {
            let visible = visible.get_or_insert_with(|| by_name(&cx.model, class));
            cx.model.classes[class].properties[position].follows = named(&cx.model, visible, &text, id);
        }
    }
    break_cycles(&mut cx.model.classes[class].properties, class);
}

/// The attributes of a class and its ancestors, by their folded names.
fn by_name(model: &Model, class: ClassId) -> HashMap<String, Vec<PropertyId>> {
    let mut found: HashMap<_, Vec<_>> = HashMap::new();
    for class in model.lineage(class) {
        for (position, property) in model.classes[class].properties.iter().enumerate().filter(|(_, p)| !p.local) {
            found.entry(fold(&property.decl.name)).or_default().push(PropertyId { class, position });
        }
    }
    found
}

/// The attribute that `Name` or `Class.Name` means to `follower`, if it can stand in for it.
fn named(
    model: &Model,
    visible: &HashMap<String, Vec<PropertyId>>,
    text: &str,
    follower: PropertyId,
) -> Option<PropertyId> {
    let text = text.trim_matches(['`', '"', '\'']);
    let (path, name) = text.rsplit_once('.').unwrap_or(("", text));
    let namesakes = visible.get(&fold(name))?;
    let target = match namesakes[..] {
        [only] => only,
        _ => *namesakes.iter().find(|&&id| model.property(id).decl.name == name)?,
    };
    let has_target = |class: &ClassId| model.lineage(*class).contains(&target.class);
    let is_meant = |class: ClassId| format!(".{}", model.class_path(class)).ends_with(&format!(".{path}"));
    let in_scope = path.is_empty() || model.lineage(follower.class).into_iter().filter(has_target).any(is_meant);
    let leader = model.property(target);
    (in_scope && !leader.optional && leader.datatype == model.property(follower).datatype).then_some(target)
}

/// Properties that name one another in a ring have no value to take, so none of them follows.
fn break_cycles(properties: &mut [Property], class: ClassId) {
    let leader = |property: &Property| property.follows.filter(|id| id.class == class).map(|id| id.position);
    let mut reached_from = vec![None; properties.len()];
    for start in 0..properties.len() {
        let mut next = Some(start);
        while let Some(position) = next.filter(|&position| reached_from[position].is_none()) {
            reached_from[position] = Some(start);
            next = leader(&properties[position]);
        }
        while let Some(position) = next.filter(|&position| reached_from[position] == Some(start)) {
            next = properties[position].follows.take().map(|id| id.position);
        }
    }
}
