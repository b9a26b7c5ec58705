//! The trees of object classes and interactions.

use std::collections::HashMap;

use super::context::{Context, package};
use super::{defaults, following};
use crate::diagnostic::Diagnostic;
use crate::inputs::Mom;
use crate::merge::Item;
use crate::model::{
    Class, ClassId, Decl, Interaction, InteractionId, Mode, PackageId, Parameter, Property, RustName, Transportation,
};
use crate::omt::{INTERACTION_ROOT, OBJECT_ROOT, Tag, mim};
use crate::vocabulary::{Order, Ownership, Sharing, UpdateType};

const RELIABLE: &str = "HLAreliable";
const BEST_EFFORT: &str = "HLAbestEffort";

/// The members above the class being resolved, by name.
type Inherited<'a> = HashMap<&'a str, &'a Item<'a>>;

pub(super) fn resolve(cx: &mut Context<'_, '_>) {
    let fom = cx.fom;
    let built_in = |cx: &Context<'_, '_>, name: &str, semantics: &str| Decl {
        name: name.to_owned(),
        semantics: semantics.to_owned(),
        notes: Vec::new(),
        ..cx.model.types[cx.raw_bytes()].decl.clone()
    };
    let rti_id =
        built_in(cx, "rtiId", "A place for the identifier that an RTI assigns. It is never filled in or sent.");
    let mut root = empty_class(built_in(cx, OBJECT_ROOT, "The root of all object classes."));
    root.properties.push(local_property(rti_id, cx));
    cx.model.classes.push(root);
    if let Some(root) = &fom.object_root {
        class(cx, root, ClassId::ROOT, &mut Inherited::new());
    }
    cx.model.interactions.push(empty_interaction(built_in(cx, INTERACTION_ROOT, "The root of all interactions.")));
    if let Some(root) = &fom.interaction_root {
        interaction(cx, root, InteractionId::ROOT, &mut Inherited::new());
    }
}

fn empty_class(decl: Decl) -> Class {
    Class {
        decl,
        path: String::new(),
        package: PackageId::STANDARD,
        parent: None,
        selected: false,
        variant: RustName::default(),
        sharing: Sharing::Unstated,
        dimensions: Vec::new(),
        directed_interactions: Vec::new(),
        properties: Vec::new(),
        events: Vec::new(),
        methods: Vec::new(),
    }
}

fn empty_interaction(decl: Decl) -> Interaction {
    Interaction {
        decl,
        path: String::new(),
        package: PackageId::STANDARD,
        parent: None,
        selected: false,
        variant: RustName::default(),
        sharing: Sharing::Unstated,
        transportation: reliable(),
        order: Order::Unstated,
        dimensions: Vec::new(),
        parameters: Vec::new(),
    }
}

fn class<'a>(cx: &mut Context<'a, '_>, item: &'a Item<'a>, id: ClassId, inherited: &mut Inherited<'a>) {
    let own = new_members(cx, item, &Tag::Attribute, inherited);
    let mut dimensions = dimensions(item);
    if let Some(parent) = cx.model.classes[id].parent {
        let above = &cx.model.classes[parent].dimensions;
        dimensions.retain(|dimension| !above.contains(dimension));
        dimensions.splice(..0, above.iter().cloned());
    }
    let properties: Vec<_> = own.iter().map(|attribute| property(cx, attribute, &dimensions)).collect();
    let sharing = cx.keyword(item, &Tag::Sharing);
    let resolved = &mut cx.model.classes[id];
    resolved.properties.extend(properties);
    resolved.sharing = sharing;
    resolved.dimensions = dimensions;
    resolved.directed_interactions =
        item.members_with(&Tag::DirectedInteraction).map(|m| m.name().to_owned()).collect();
    following::resolve(cx, id);
    for below in subclasses(item, cx.inputs.mom) {
        let path = child_path(&cx.model.classes[id].path, below);
        let child = cx.model.classes.push(Class {
            path,
            package: package(below),
            parent: Some(id),
            ..empty_class(cx.decl(below))
        });
        descend(cx, item, below, |cx| class(cx, below, child, inherited));
    }
    forget(&own, inherited);
}

fn interaction<'a>(cx: &mut Context<'a, '_>, item: &'a Item<'a>, id: InteractionId, inherited: &mut Inherited<'a>) {
    let own = new_members(cx, item, &Tag::Parameter, inherited);
    cx.model.interactions[id] = Interaction {
        sharing: cx.keyword(item, &Tag::Sharing),
        transportation: transportation(cx, item),
        order: cx.keyword(item, &Tag::Order),
        dimensions: dimensions(item),
        parameters: own.iter().map(|member| parameter(cx, member)).collect(),
        ..cx.model.interactions[id].clone()
    };
    for below in subclasses(item, cx.inputs.mom) {
        let path = child_path(&cx.model.interactions[id].path, below);
        let child =
            Interaction { path, package: package(below), parent: Some(id), ..empty_interaction(cx.decl(below)) };
        let child = cx.model.interactions.push(child);
        descend(cx, item, below, |cx| interaction(cx, below, child, inherited));
    }
    forget(&own, inherited);
}

fn subclasses<'a>(item: &'a Item<'a>, mom: Mom) -> impl Iterator<Item = &'a Item<'a>> {
    item.subclasses.iter().filter(move |below| mom != Mom::LeftOut || !below.is_manager_below(item))
}

/// Runs `resolve` for a subclass: leniently, if that is a MOM which is only described.
fn descend<'a, 'd>(
    cx: &mut Context<'a, 'd>,
    parent: &Item<'_>,
    below: &Item<'_>,
    resolve: impl FnOnce(&mut Context<'a, 'd>),
) {
    let was_lenient = cx.is_lenient;
    cx.is_lenient |= cx.inputs.mom == Mom::Described && below.is_manager_below(parent);
    resolve(cx);
    cx.is_lenient = was_lenient;
}

fn child_path(parent: &str, child: &Item<'_>) -> String {
    if parent.is_empty() { child.name().to_owned() } else { format!("{parent}.{}", child.name()) }
}

/// The members of `item` that no ancestor has, which `inherited` gains.
///
/// An RTI knows a member by its name, so one that repeats an ancestor's can only be that same member.
fn new_members<'a>(
    cx: &mut Context<'a, '_>,
    item: &'a Item<'a>,
    tag: &Tag,
    inherited: &mut Inherited<'a>,
) -> Vec<&'a Item<'a>> {
    let mut own = Vec::new();
    let is_root = item.name() == OBJECT_ROOT;
    for member in item.members_with(tag).filter(|member| !(is_root && mim::is_privilege(member.name()))) {
        match inherited.get(member.name()) {
            None => {
                inherited.insert(member.name(), member);
                own.push(member);
            }
            Some(above) if above.text_of(&Tag::DataType) == member.text_of(&Tag::DataType) => {}
            Some(above) => cx.report(
                Diagnostic::error(format!(
                    "{tag} `{}` of `{}` is already inherited, with another type",
                    member.name(),
                    item.name()
                ))
                .at(member.span(), format!("`{}` here", member.text_of(&Tag::DataType)))
                .at(above.span(), format!("`{}` here", above.text_of(&Tag::DataType)))
                .help("give one of them another name"),
            ),
        }
    }
    own
}

fn forget(members: &[&Item<'_>], inherited: &mut Inherited<'_>) {
    for member in members {
        inherited.remove(member.name());
    }
}

fn parameter<'a>(cx: &mut Context<'a, '_>, item: &Item<'a>) -> Parameter {
    let decl = cx.decl(item);
    let datatype = cx.member_type(item);
    let optional = decl.semantics.strip_prefix("Optional").is_some_and(|rest| {
        rest.starts_with(['.', ':', ','])
            || (rest.starts_with(char::is_whitespace) && rest.trim_start().starts_with('('))
    });
    let default = if optional { None } else { defaults::stated(cx, datatype, &decl) };
    Parameter { decl, datatype, optional, default }
}

fn property<'a>(cx: &mut Context<'a, '_>, item: &Item<'a>, class_dimensions: &[String]) -> Property {
    let Parameter { decl, datatype, optional, default } = parameter(cx, item);
    let update_type = cx.keyword(item, &Tag::UpdateType);
    let sharing: Sharing = cx.keyword(item, &Tag::Sharing);
    let is_writeable = item.all(&Tag::Sharing).any(|stated| stated.text.eq_ignore_ascii_case(Sharing::WRITEABLE));
    let own_dimensions = dimensions(item);
    Property {
        decl,
        datatype,
        optional,
        default,
        follows: None,
        mode: match update_type {
            UpdateType::Static if sharing.publishes() => Mode::StaticReadWrite,
            UpdateType::Static => Mode::StaticReadOnly,
            _ if is_writeable => Mode::DynamicReadWrite,
            _ => Mode::DynamicReadOnly,
        },
        checked: false,
        local: false,
        update_type,
        update_condition: item.text_of(&Tag::UpdateCondition).to_owned(),
        ownership: cx.keyword(item, &Tag::Ownership),
        sharing,
        transportation: transportation(cx, item),
        order: cx.keyword(item, &Tag::Order),
        dimensions: if own_dimensions.is_empty() { class_dimensions.to_vec() } else { own_dimensions },
    }
}

fn local_property(decl: Decl, cx: &Context<'_, '_>) -> Property {
    Property {
        decl,
        datatype: cx.standard("HLAunicodeString"),
        optional: false,
        default: None,
        follows: None,
        mode: Mode::DynamicReadWrite,
        checked: false,
        local: true,
        update_type: UpdateType::Unstated,
        update_condition: String::new(),
        ownership: Ownership::Unstated,
        sharing: Sharing::Neither,
        transportation: reliable(),
        order: Order::Unstated,
        dimensions: Vec::new(),
    }
}

fn dimensions(item: &Item<'_>) -> Vec<String> {
    let mut names: Vec<String> = Vec::new();
    for dimension in item.dimensions() {
        if !names.contains(&dimension.text) {
            names.push(dimension.text.clone());
        }
    }
    names
}

fn reliable() -> Transportation {
    Transportation { name: RELIABLE.to_owned(), reliable: true }
}

fn transportation(cx: &mut Context<'_, '_>, item: &Item<'_>) -> Transportation {
    let Some(stated) = item.applicable(&Tag::Transportation) else { return reliable() };
    let name = stated.text.clone();
    let declared = &cx.fom.transportations;
    let reliable = match (name.as_str(), declared.iter().find(|declared| declared.name() == name)) {
        (RELIABLE, _) => true,
        (BEST_EFFORT, _) => false,
        (_, Some(declared)) => ["yes", "true"].contains(&declared.text_of(&Tag::Reliable).to_lowercase().as_str()),
        (_, None) => {
            cx.report(
                Diagnostic::error(format!("no module declares the transportation `{name}`"))
                    .at(stated.span, "undeclared")
                    .help(format!("use `{RELIABLE}` or `{BEST_EFFORT}`, or declare it under `<transportations>`"))
                    .suggest(&name, declared.iter().map(Item::name).chain([RELIABLE, BEST_EFFORT])),
            );
            true
        }
    };
    Transportation { name, reliable }
}
