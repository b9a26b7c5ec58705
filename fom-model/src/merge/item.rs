//! One named thing, with all its declarations.

use crate::omt::{Element, Grammar, Module, Role, Tag, mim};
use crate::source::Span;

/// One module's word on an item.
#[derive(Clone, Copy, Debug)]
pub struct Declaration<'a> {
    /// The module.
    pub module: &'a Module,
    /// The element in it.
    pub element: &'a Element,
}

impl Declaration<'_> {
    /// Whether it declares an attribute, parameter, enumerator, field, alternative or directed interaction.
    pub fn has_members(&self) -> bool {
        let members = Grammar::of(&self.element.tag).map_or(&[][..], |grammar| grammar.members);
        self.element.children.iter().any(|child| child.tag != self.element.tag && members.contains(&child.tag))
    }
}

/// A class, datatype, member or table row: the union of its declarations.
#[derive(Clone, Debug)]
pub struct Item<'a> {
    /// Never empty. The owner's comes first, then other modules', then extensions', then the MIM's.
    pub declarations: Vec<Declaration<'a>>,
    /// Its attributes, parameters, enumerators, fields, alternatives and directed interactions.
    pub members: Vec<Item<'a>>,
    /// The classes or interactions directly below it.
    pub subclasses: Vec<Item<'a>>,
}

impl<'a> Item<'a> {
    /// The declaration that decides its package.
    pub fn owner(&self) -> Declaration<'a> {
        self.declarations[0]
    }

    /// What kind of item it is.
    pub fn tag(&self) -> &'a Tag {
        &self.owner().element.tag
    }

    /// Its name in the FOM.
    pub fn name(&self) -> &'a str {
        self.owner().element.name()
    }

    /// Where its owner names it.
    pub fn span(&self) -> Span {
        self.owner().element.name_span()
    }

    /// A property, from the first declaration that states it.
    pub fn get(&self, tag: &Tag) -> Option<&'a Element> {
        self.elements().find_map(|element| element.get(tag))
    }

    /// A property, from the first declaration that gives it as other than `NA`.
    pub fn applicable(&self, tag: &Tag) -> Option<&'a Element> {
        self.declarations.iter().find_map(|declaration| declaration.element.get(tag).filter(|value| !value.is_na()))
    }

    /// The text of [`applicable`](Self::applicable), or nothing.
    pub fn text_of(&self, tag: &Tag) -> &'a str {
        self.applicable(tag).map_or("", |property| &property.text)
    }

    /// Every element with that tag that says something, from all declarations.
    pub fn all(&self, tag: &Tag) -> impl Iterator<Item = &'a Element> {
        self.declarations.iter().flat_map(move |declaration| declaration.element.all(tag)).filter(|e| !e.is_empty())
    }

    /// The element of each declaration.
    pub fn elements(&self) -> impl Iterator<Item = &'a Element> {
        self.declarations.iter().map(|declaration| declaration.element)
    }

    /// The dimensions that its declarations list.
    pub fn dimensions(&self) -> impl Iterator<Item = &'a Element> {
        let listed = self.all(&Tag::Dimensions).flat_map(|list| &list.children);
        listed.filter(|dimension| !dimension.text.is_empty() && !dimension.is_na())
    }

    /// Its members with that tag.
    pub fn members_with(&self, tag: &Tag) -> impl Iterator<Item = &Item<'a>> {
        self.members.iter().filter(move |member| member.tag() == tag)
    }

    /// Whether it is `HLAmanager`, the top of the Management Object Model, and `parent` is a root.
    pub fn is_manager_below(&self, parent: &Self) -> bool {
        mim::is_mom(self.name()) && mim::is_root(parent.name()) && self.tag() == parent.tag()
    }

    /// Whether it is a datatype of the standard MIM, repeated by a module or not.
    pub fn is_standard(&self) -> bool {
        self.declarations.last().is_some_and(|last| last.module.role == Role::Mim)
    }
}
