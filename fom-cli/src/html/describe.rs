//! The parts of the reference that classes, interactions and datatypes share.

use std::borrow::Cow;
use std::collections::HashMap;

use fom_model::Sources;
use fom_model::model::{Decl, ItemId, Literal, Model, PackageId, TypeId};

use super::reference::{Declaration, Fact, Item, ItemKind, Link, Member, Role, TypeUse, Value};
use crate::{signature, wording};

pub struct Describer<'a> {
    pub model: &'a Model,
    sources: &'a Sources,
    links: HashMap<ItemId, Link>,
}

impl<'a> Describer<'a> {
    pub fn new(model: &'a Model, sources: &'a Sources, listed: &[ItemId]) -> Self {
        Self { model, sources, links: listed.iter().copied().zip((0..).map(Link)).collect() }
    }

    pub fn link(&self, item: ItemId) -> Option<Link> {
        self.links.get(&item).copied()
    }

    /// An item with nothing but its declaration.
    pub fn item(&self, kind: ItemKind, package: PackageId, path: &'a str, decl: &'a Decl) -> Item<'a> {
        Item {
            kind,
            path: wording::path(path, decl),
            package: self.model.packages[package].name.bare(),
            decl: self.declaration(decl, self.model.rust_path(package, &decl.rust)),
            parent: None,
            names: Vec::new(),
            facts: Vec::new(),
            basis: None,
            default: None,
            base: None,
            members: Vec::new(),
            bytes: Vec::new(),
        }
    }

    pub fn member(&self, decl: &'a Decl, role: Role<'a>) -> Member<'a> {
        Member { decl: self.declaration(decl, decl.rust.to_string()), role }
    }

    fn declaration(&self, decl: &'a Decl, rust: String) -> Declaration<'a> {
        let file = &self.sources[decl.span.file];
        let source = file.argument.is_some().then(|| (file.file_name(), file.position(decl.span.range().start).line));
        Declaration { name: &decl.name, rust, semantics: &decl.semantics, source, extension: file.is_extension() }
    }

    pub fn type_use(&self, id: TypeId, optional: bool) -> TypeUse<'a> {
        TypeUse {
            item: self.link(ItemId::DataType(id)),
            rust: signature::member_type(self.model, id, optional),
            unit: self.model.unit_text(id),
        }
    }

    pub fn value(&self, id: TypeId, optional: bool, stated: Option<Literal>) -> Value<'a> {
        let stated = stated.is_some().then(|| wording::literal(self.model, id, stated));
        let default = if optional { Some("None".to_owned()) } else { stated };
        Value { r#type: self.type_use(id, optional), default, facts: Vec::new() }
    }
}

/// The facts that have a value.
pub fn facts<'a>(all: impl IntoIterator<Item = (&'static str, Cow<'a, str>)>) -> Vec<Fact<'a>> {
    all.into_iter().filter(|(_, value)| !value.is_empty()).map(|(label, value)| Fact(label, value)).collect()
}
