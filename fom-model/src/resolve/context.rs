//! What every step of resolution needs: the growing model, and ways to look things up.

use std::collections::{HashMap, HashSet};

use super::notes::Notes;
use crate::diagnostic::{Diagnostic, quoted_list};
use crate::inputs::Inputs;
use crate::merge::{Fom, Item};
use crate::model::{Decl, Id, Model, PackageId, RustName, TypeId};
use crate::omt::{Element, Role, Tag};
use crate::vocabulary::Keyword;

/// Suggesting a name compares it with every other, so only the faults that will be read get one.
const SUGGESTIONS: usize = 50;

pub(super) struct Context<'a, 'd> {
    pub fom: &'a Fom<'a>,
    pub inputs: &'a Inputs,
    pub model: Model,
    pub diagnostics: &'d mut Vec<Diagnostic>,
    pub notes: Notes<'a>,
    types: HashMap<&'a str, TypeId>,
    undefined: HashSet<&'a str>,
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
            undefined: HashSet::new(),
        }
    }

    pub fn report(&mut self, diagnostic: Diagnostic) {
        self.diagnostics.push(diagnostic);
    }

    /// A datatype of the built-in MIM.
    pub fn standard(&self, name: &str) -> TypeId {
        self.types.get(name).copied().unwrap_or(self.faulty())
    }

    /// The anonymous type of a member without a datatype. It comes right after the FOM's own.
    pub fn opaque(&self) -> TypeId {
        TypeId::new(self.fom.datatypes.len())
    }

    /// The anonymous type that stands in after an error, and draws no further one.
    pub fn faulty(&self) -> TypeId {
        TypeId::new(self.fom.datatypes.len() + 1)
    }

    /// The datatype that an element names.
    pub fn datatype(&mut self, reference: &'a Element) -> TypeId {
        let reference = reference.value();
        let name = reference.text.as_str();
        if let Some(&id) = self.types.get(name) {
            return id;
        }
        if self.undefined.insert(name) {
            let known = self.fom.datatypes.iter().map(Item::name).filter(|_| self.undefined.len() <= SUGGESTIONS);
            self.diagnostics.push(
                Diagnostic::error(format!("no module defines the datatype `{name}`"))
                    .at(reference.span, "undefined")
                    .help("define it, or add the directory of the module that does")
                    .suggest(name, known),
            );
        }
        self.faulty()
    }

    /// The type of an attribute, parameter or field.
    pub fn member_type(&mut self, member: &Item<'a>) -> TypeId {
        member.applicable(&Tag::DataType).map_or(self.opaque(), |reference| self.datatype(reference))
    }

    /// A property without which `item` means nothing.
    pub fn required(&mut self, item: &Item<'a>, tag: &Tag) -> Option<&'a Element> {
        let property = item.applicable(tag);
        if property.is_none() {
            self.report(
                Diagnostic::error(format!("{} `{}` has no `<{tag}>`", item.tag().noun(), item.name()))
                    .at(item.span(), "declared here")
                    .help("add one or, if this extends a published type, check the name"),
            );
        }
        property
    }

    pub fn required_type(&mut self, item: &Item<'a>, tag: &Tag) -> TypeId {
        self.required(item, tag).map_or(self.faulty(), |reference| self.datatype(reference))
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
