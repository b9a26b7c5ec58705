//! The parts of the reference that classes, interactions, datatypes and notes share.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use fom_model::model::{Decl, Id, ItemId, Literal, Model, Note, PackageId, TypeId};
use fom_model::{Argument, Sources, Span};

use super::reference::{Declaration, Fact, File, Item, ItemKind, Link, Member, Place, Role, TypeUse, Value};
use crate::{nesting, signature, wording};

pub struct Describer<'a> {
    pub model: &'a Model,
    /// The datatypes whose bytes can be opened within another's.
    pub with_parts: HashSet<TypeId>,
    sources: &'a Sources,
    items: HashMap<ItemId, Link>,
    notes: HashMap<Span, Link>,
}

impl<'a> Describer<'a> {
    /// For a reference that lists `items` and then `notes`.
    pub fn new(model: &'a Model, sources: &'a Sources, items: &[ItemId], notes: &[&Note]) -> Self {
        Self {
            model,
            with_parts: nesting::with_parts(model),
            sources,
            items: items.iter().copied().zip((0..).map(Link)).collect(),
            notes: notes.iter().map(|note| note.span).zip((items.len()..).map(Link)).collect(),
        }
    }

    pub fn link(&self, item: ItemId) -> Option<Link> {
        self.items.get(&item).copied()
    }

    /// The files that places refer to.
    pub fn files(&self) -> Vec<File<'a>> {
        let package = |argument| match argument {
            Some(Argument::Dir(index)) => Some(self.model.packages[PackageId::new(index + 1)].name.bare()),
            _ => None,
        };
        let files = self.sources.iter().map(|file| File {
            name: file.file_name(),
            package: package(file.argument),
            is_extension: file.is_extension(),
        });
        files.collect()
    }

    /// An item with nothing but its declaration.
    pub fn item(&self, kind: ItemKind, package: PackageId, path: &'a str, decl: &'a Decl) -> Item<'a> {
        let declaration = self.declaration(decl, self.model.rust_path(package, &decl.rust));
        let item = Item::new(kind, wording::path(path, decl).into(), declaration);
        Item { package: Some(self.model.packages[package].name.bare()), ..item }
    }

    pub fn member(&self, decl: &'a Decl, role: Role<'a>) -> Member<'a> {
        Member { decl: self.declaration(decl, decl.rust.to_string()), role }
    }

    pub fn note(&self, note: &'a Note) -> Declaration<'a> {
        let (source, notes) = (self.place(note.span), self.cited(&note.notes));
        Declaration { name: &note.label, rust: String::new(), semantics: &note.text, source, notes }
    }

    fn declaration(&self, decl: &'a Decl, rust: String) -> Declaration<'a> {
        let (source, notes) = (self.place(decl.span), self.cited(&decl.notes));
        Declaration { name: &decl.name, rust, semantics: &decl.semantics, source, notes }
    }

    fn place(&self, span: Span) -> Option<Place> {
        let is_built_in = self.sources[span.file].argument.is_none();
        (!is_built_in).then(|| Place(span.file.index(), self.sources.position(span).line))
    }

    fn cited(&self, notes: &[Arc<Note>]) -> Vec<Link> {
        notes.iter().filter_map(|note| self.notes.get(&note.span).copied()).collect()
    }

    pub fn type_use(&self, id: TypeId, optional: bool) -> TypeUse<'a> {
        TypeUse {
            item: self.link(ItemId::DataType(id)),
            rust: signature::member_type(self.model, id, optional),
            unit: self.model.unit_text(id),
        }
    }

    pub fn value(&self, decl: &'a Decl, id: TypeId, optional: bool, literal: Option<Literal>) -> Value<'a> {
        let literal = literal.is_some().then(|| wording::literal(self.model, id, literal));
        Value {
            r#type: self.type_use(id, optional),
            fom_default: decl.stated_default(),
            rust_default: if optional { Some("None".to_owned()) } else { literal },
            facts: Vec::new(),
        }
    }
}

/// The facts that have a value.
pub fn facts<'a>(all: impl IntoIterator<Item = (&'static str, Cow<'a, str>)>) -> Vec<Fact<'a>> {
    all.into_iter().filter(|(_, value)| !value.is_empty()).map(|(label, value)| Fact(label, value)).collect()
}
