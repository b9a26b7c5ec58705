//! Interactions, whole and without their ignored parameters.

use fom_model::model::{Interaction, InteractionId, Payload, ReducedId};

use super::code::Code;
use super::context::Context;
use super::docs::Docs;
use super::serde;
use super::structure::{Member, Structure};

pub fn item(cx: &Context<'_>, id: InteractionId) -> Code {
    let &Interaction { package, ref decl, .. } = &cx.model.interactions[id];
    let docs = Docs::new(decl).fact("Interaction", &cx.model.interaction_path(id)).origin(cx);
    let members = cx.model.parameters(id).into_iter().map(Member::from).collect();
    with_serde(cx, &decl.name, &Structure { package, name: &decl.rust, docs, members, after: None })
}

pub fn reduced(cx: &Context<'_>, id: ReducedId) -> Code {
    let reduced = &cx.model.reduced[id];
    let &Interaction { package, decl: ref whole, .. } = &cx.model.interactions[reduced.interaction];
    let docs = Docs::new(whole).markdown(&format!("[`{}`] without the parameters that a mapping ignores.", whole.rust));
    let parameters = cx.model.handed_over(reduced.interaction, &Payload::Reduced(id));
    let decls: Vec<_> = parameters.iter().map(|parameter| &parameter.decl).collect();
    let members = parameters.into_iter().map(Member::from).collect();
    let structure = Structure { package, name: &reduced.rust, docs: docs.without_alias(), members, after: None };
    let narrowing = Structure::narrowing(&cx.reduced(id), &cx.interaction(reduced.interaction), &decls);
    with_serde(cx, &whole.name, &structure).and_impls([narrowing])
}

fn with_serde(cx: &Context<'_>, fom_name: &str, structure: &Structure<'_>) -> Code {
    structure.item(cx).and_impls(cx.serde.then(|| serde::structure(cx, fom_name, structure)))
}
