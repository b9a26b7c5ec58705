//! Classes and interactions.

use fom_model::model::{Class, ClassId, Decl, InteractionId, Literal, TypeId};
use quick_xml::escape::escape;

use super::page::Page;
use crate::{signature, wording};

pub fn class(page: &mut Page, id: ClassId) {
    let model = page.model;
    let class = &model.classes[id];
    page.heading("class", &model.class_path(id), &class.decl);
    let path = model.rust_path(class.package, &class.decl.rust);
    let forms = [Some(Class::BASE), class.needs_impl().then_some(Class::IMPL)].into_iter().flatten();
    let others: Vec<_> = forms.map(|form| class.decl.rust.with(form)).collect();
    page.row(&["Rust", &format!("{path}, with {}", others.join(" and "))]);
    page.row(&["mappings", &format!(r#"<class name="{}">"#, escape(wording::path(&class.path, &class.decl)))]);
    page.row(&["settings", &format!("{:?}", model.settings_key(id))]);
    page.row(&["sharing", &class.sharing.to_string()]);
    for ancestor in model.lineage(id) {
        members(page, &model.classes[ancestor]);
    }
    let children = model.classes.iter().filter(|child| child.parent == Some(id));
    let children = children.map(|child| vec![child.decl.name.clone(), page.place(child.decl.span)]).collect();
    page.section("subclasses", children);
}

fn members(page: &mut Page, class: &Class) {
    let name = &class.decl.name;
    let attributes = class.properties.iter().filter(|property| !property.local).map(|property| {
        let mut cells = value(page, &property.decl, property.datatype, property.optional, property.default);
        if let Some(followed) = property.follows {
            cells[1].extend([" = ", &wording::followed(page.model, followed)]);
        }
        cells.insert(2, format!("{}{}", property.mode, if property.checked { ", checked" } else { "" }));
        cells
    });
    page.section(&format!("attributes of {name}"), attributes.collect());
    let mapped = |decl: &Decl, signature| vec![decl.name.clone(), signature, page.place(decl.span)];
    let events = class.events.iter().map(|event| mapped(&event.decl, signature::event(page.model, event))).collect();
    let methods = class.methods.iter().map(|method| {
        mapped(&method.decl, signature::method(page.model, method) + if method.deferred { ", deferred" } else { "" })
    });
    let methods = methods.collect();
    page.section(&format!("events of {name}"), events);
    page.section(&format!("methods of {name}"), methods);
    let directed = class.directed_interactions.iter().map(|path| vec![path.clone()]).collect();
    page.section(&format!("directed interactions of {name}"), directed);
}

pub fn interaction(page: &mut Page, id: InteractionId) {
    let model = page.model;
    let interaction = &model.interactions[id];
    page.heading("interaction", &model.interaction_path(id), &interaction.decl);
    page.row(&["Rust", &model.rust_path(interaction.package, &interaction.decl.rust)]);
    page.row(&[
        "mappings",
        &format!(r#"hlaInteraction="{}""#, escape(wording::path(&interaction.path, &interaction.decl))),
    ]);
    for (owner, class) in model.classes.entries() {
        for method in class.methods.iter().filter(|method| method.interaction == id) {
            page.row(&["settings", &format!("{:?} of {:?}", method.decl.rust.bare(), model.settings_key(owner))]);
        }
    }
    page.row(&["sharing", &interaction.sharing.to_string()]);
    page.row(&["transportation", &interaction.transportation.name]);
    page.row(&["order", &interaction.order.to_string()]);
    for ancestor in model.interaction_lineage(id).into_iter().map(|ancestor| &model.interactions[ancestor]) {
        let parameters = ancestor.parameters.iter().map(|p| value(page, &p.decl, p.datatype, p.optional, p.default));
        page.section(&format!("parameters of {}", ancestor.decl.name), parameters.collect());
    }
}

/// An attribute or a parameter. Each is sent on its own, so its size is all the layout that it has.
fn value(page: &Page, decl: &Decl, datatype: TypeId, optional: bool, default: Option<Literal>) -> Vec<String> {
    vec![decl.name.clone(), page.typed(decl, datatype, optional, default), page.size(datatype), page.place(decl.span)]
}
