//! What every step of resolution needs: the growing model, and ways to look things up.

use std::collections::HashMap;

use super::enumerator_index::EnumeratorIndices;
use super::flaws::{Flaws, Gravity};
use super::notes::Notes;
use crate::diagnostic::{Diagnostic, quoted_list};
use crate::inputs::Inputs;
use crate::merge::{Fom, Item};
use crate::model::{DataType, Decl, Id, Model, PackageId, RustName, TypeId};
use crate::omt::{Element, Role, Tag};
use crate::vocabulary::Keyword;

pub(super) struct Context<'a, 'd> {
    pub fom: &'a Fom<'a>,
    pub inputs: &'a Inputs,
    pub model: Model,
    pub diagnostics: &'d mut Vec<Diagnostic>,
    pub notes: Notes<'a>,
    pub flaws: Flaws,
    /// Whether the members at hand are only described, so that they report nothing and a faulty type is raw bytes.
    pub is_lenient: bool,
    pub enumerators: EnumeratorIndices,
    types: HashMap<&'a str, TypeId>,
}

impl<'a, 'd> Context<'a, 'd> {
    pub fn new(fom: &'a Fom<'a>, inputs: &'a Inputs, diagnostics: &'d mut Vec<Diagnostic>) -> Self {
        Self {
            fom,
            inputs,
            model: Model::empty(),
            diagnostics,
            types: fom.datatypes.iter().enumerate().map(|(index, item)| (item.name(), TypeId::new(index))).collect(),
            notes: Notes::new(fom),
            flaws: Flaws::default(),
            is_lenient: false,
            enumerators: EnumeratorIndices::default(),
        }
    }

    pub fn report(&mut self, diagnostic: Diagnostic) {
        if !self.is_lenient {
            self.diagnostics.push(diagnostic);
        }
    }

    /// A datatype of the built-in MIM.
    pub fn standard(&self, name: &str) -> TypeId {
        self.types.get(name).copied().unwrap_or(self.raw_bytes())
    }

    /// Whether the FOM or the MIM declares a datatype of that name.
    pub fn defines(&self, name: &str) -> bool {
        self.types.contains_key(name)
    }

    /// The anonymous type of a member without a datatype. It comes right after the FOM's own.
    pub fn raw_bytes(&self) -> TypeId {
        TypeId::new(self.fom.datatypes.len())
    }

    /// New anonymous raw bytes that take the place of a type. A flaw on them is reached by what reaches that place.
    pub fn stand_in(&mut self, name: &str) -> TypeId {
        let raw = self.model.types[self.raw_bytes()].clone();
        self.model.types.push(DataType { decl: Decl { name: name.to_owned(), ..raw.decl }, ..raw })
    }

    /// Records that the datatype `item` is wrong.
    pub fn broken(&mut self, item: &Item<'_>, error: Diagnostic) {
        self.flaws.add(self.types[item.name()], Gravity::Broken, error);
    }

    /// Records that the datatype `item` is legal, but has no Rust form.
    pub fn formless(&mut self, item: &Item<'_>, error: Diagnostic) {
        self.flaws.add(self.types[item.name()], Gravity::Formless, error);
    }

    /// Records each error that points at a datatype's name as a flaw of that type, and reports the others.
    pub fn blame_by_place(&mut self, errors: Vec<Diagnostic>) {
        let named = self.model.types.entries().filter(|(_, datatype)| !datatype.anonymous);
        let by_place: HashMap<_, _> = named.map(|(id, datatype)| (datatype.decl.span, id)).collect();
        for error in errors {
            match error.labels.iter().find_map(|label| by_place.get(&label.span)) {
                Some(&id) => self.flaws.add(id, Gravity::Broken, error),
                None => self.report(error),
            }
        }
    }

    /// Whether a datatype, or one that it stands on, has a flaw. What uses it then draws no further error.
    pub fn is_flawed(&self, datatype: TypeId) -> bool {
        self.model.aliases(datatype).any(|id| self.flaws.affect(id))
    }

    /// The datatype that an element names.
    pub fn datatype(&mut self, reference: &'a Element) -> TypeId {
        let reference = reference.value();
        let name = reference.text.as_str();
        if let Some(&id) = self.types.get(name) {
            return id;
        }
        let id = self.stand_in(name);
        if self.inputs.is_opaque(name) {
            self.model.types[id].opaque = Some(id);
        } else if self.is_lenient {
            return self.raw_bytes();
        } else {
            let error = Diagnostic::error(format!("no module defines the datatype `{name}`"))
                .at(reference.span, "undefined")
                .help("add the directory of the module that defines it, or define it in an extension");
            self.flaws.add(id, Gravity::Undefined, error);
        }
        id
    }

    /// The type of an attribute, parameter or field.
    pub fn member_type(&mut self, member: &Item<'a>) -> TypeId {
        let stated = member.applicable(&Tag::DataType).map(|reference| self.datatype(reference));
        stated.filter(|&id| !(self.is_lenient && self.flaws.affect(id))).unwrap_or(self.raw_bytes())
    }

    /// A property without which the datatype `item` has no Rust form.
    pub fn required(&mut self, item: &Item<'a>, tag: &Tag) -> Option<&'a Element> {
        let property = item.applicable(tag);
        if property.is_none() {
            let error = Diagnostic::error(format!("{} `{}` has no `<{tag}>`", item.tag().noun(), item.name()))
                .at(item.span(), "declared here");
            if item.owner().module.role == Role::Extension {
                self.broken(item, error.help("add one or, if this extends a published type, check the name"));
            } else {
                self.formless(item, error.help("add one, here or in an extension"));
            }
        }
        property
    }

    pub fn required_type(&mut self, item: &Item<'a>, tag: &Tag) -> TypeId {
        self.required(item, tag).map_or(self.raw_bytes(), |reference| self.datatype(reference))
    }

    pub fn keyword<K: Keyword>(&mut self, item: &Item<'a>, tag: &Tag) -> K {
        let Some(property) = item.applicable(tag) else { return K::default() };
        K::parse(&property.text).unwrap_or_else(|| {
            let words = || K::WORDS.iter().map(|&(word, _)| word);
            self.report(
                Diagnostic::warning(format!("`{}` is not a value of `<{tag}>`", property.text))
                    .at(property.span, "read as if it were left out")
                    .help(format!("expected one of {}", quoted_list(words())))
                    .suggest(&property.text, words()),
            );
            K::default()
        })
    }

    /// An item's names and meaning. The Rust name is assigned later.
    pub fn decl(&self, item: &Item<'a>) -> Decl {
        Decl {
            name: item.name().to_owned(),
            rust: RustName::default(),
            semantics: item.text_of(&Tag::Semantics).to_owned(),
            notes: self.notes.cited_by(&item.declarations),
            span: item.span(),
        }
    }
}

/// The owner's package. What only an extension declares is in `hla` until it is adopted.
pub(super) fn package(item: &Item<'_>) -> PackageId {
    match item.owner().module.role {
        Role::Module(dir) if !item.is_standard() => PackageId::new(dir + 1),
        _ => PackageId::STANDARD,
    }
}
