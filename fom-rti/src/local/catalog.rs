//! What an RTI needs of the FOM: the two class trees, their members and their order.

use std::collections::HashMap;

use super::refusal::{Outcome, Refusal};
use super::xml::Element;
use crate::exception::NAME_NOT_FOUND;
use crate::handle::AttributeHandle;
use crate::module::Module;

/// The root's `HLAprivilegeToDeleteObject`.
pub(super) const PRIVILEGE: AttributeHandle = AttributeHandle(0);

/// As other RTIs read a missing `order`.
const UNSTATED_IS_BY_TIME: bool = true;

#[derive(Clone)]
pub(super) struct Catalog {
    pub objects: Tree,
    pub interactions: Tree,
}

/// Classes and their attributes or parameters. A handle's number is a position here.
#[derive(Clone)]
pub(super) struct Tree {
    syntax: &'static Syntax,
    classes: Vec<Class>,
    members: Vec<Member>,
    paths: HashMap<String, u32>,
}

#[derive(Clone)]
struct Class {
    parent: Option<u32>,
    members: HashMap<String, u32>,
    /// As the first module that states an order has it.
    by_time: Option<bool>,
}

#[derive(Clone)]
struct Member {
    class: u32,
    by_time: bool,
}

/// What the standard calls the parts of one tree.
struct Syntax {
    root: &'static str,
    section: &'static str,
    class: &'static str,
    member: &'static str,
    undefined_class: &'static str,
    undefined_member: &'static str,
}

const OBJECTS: Syntax = Syntax {
    root: "HLAobjectRoot",
    section: "objects",
    class: "objectClass",
    member: "attribute",
    undefined_class: "ObjectClassNotDefined",
    undefined_member: "AttributeNotDefined",
};

const INTERACTIONS: Syntax = Syntax {
    root: "HLAinteractionRoot",
    section: "interactions",
    class: "interactionClass",
    member: "parameter",
    undefined_class: "InteractionClassNotDefined",
    undefined_member: "InteractionParameterNotDefined",
};

impl Catalog {
    /// The two roots, and the privilege to delete.
    pub fn new() -> Self {
        let mut objects = Tree::new(&OBJECTS);
        objects.add_member(0, "HLAprivilegeToDeleteObject", true);
        Self { objects, interactions: Tree::new(&INTERACTIONS) }
    }

    /// This catalog with the modules merged in. Handles keep their meaning.
    pub fn with(&self, modules: &[Module]) -> Outcome<Self> {
        let mut merged = self.clone();
        for module in modules {
            merged
                .add(&module.xml)
                .map_err(|why| Refusal::new("ErrorReadingFDD", format!("{}: {why}", module.name)))?;
        }
        Ok(merged)
    }

    fn add(&mut self, xml: &[u8]) -> Result<(), Box<dyn std::error::Error>> {
        let document = Element::parse(xml)?;
        let model = document.children("objectModel").next().ok_or("its root is not <objectModel>")?;
        for tree in [&mut self.objects, &mut self.interactions] {
            let syntax = tree.syntax;
            for root in model.children(syntax.section).flat_map(|section| section.children(syntax.class)) {
                tree.merge(root, syntax.root, None)?;
            }
        }
        Ok(())
    }
}

impl Tree {
    fn new(syntax: &'static Syntax) -> Self {
        let mut tree = Self { syntax, classes: Vec::new(), members: Vec::new(), paths: HashMap::new() };
        tree.add_class(syntax.root, None);
        tree
    }

    fn merge(&mut self, element: &Element, path: &str, parent: Option<u32>) -> Result<(), String> {
        if path.rsplit('.').next() != Some(element.field("name")) || path.ends_with('.') {
            return Err(format!("a class at `{path}` cannot be called `{}`", element.field("name")));
        }
        let class = self.add_class(path, parent);
        let by_time = &mut self.classes[class as usize].by_time;
        *by_time = by_time.or(is_by_time(element));
        for member in element.children(self.syntax.member) {
            self.add_member(class, member.field("name"), is_by_time(member).unwrap_or(UNSTATED_IS_BY_TIME));
        }
        element
            .children(self.syntax.class)
            .try_for_each(|child| self.merge(child, &format!("{path}.{}", child.field("name")), Some(class)))
    }

    fn add_class(&mut self, path: &str, parent: Option<u32>) -> u32 {
        *self
            .paths
            .entry(path.to_owned())
            .or_insert_with(|| push(&mut self.classes, Class { parent, members: HashMap::new(), by_time: None }))
    }

    fn add_member(&mut self, class: u32, name: &str, by_time: bool) {
        let members = &mut self.classes[class as usize].members;
        members.entry(name.to_owned()).or_insert_with(|| push(&mut self.members, Member { class, by_time }));
    }

    /// The standard lets a path leave out the root.
    pub fn class(&self, path: &str) -> Outcome<u32> {
        let class = self.paths.get(path).or_else(|| self.paths.get(&format!("{}.{path}", self.syntax.root)));
        class.copied().ok_or_else(|| Refusal::new(NAME_NOT_FOUND, format!("the FOM has no class `{path}`")))
    }

    pub fn member(&self, class: u32, name: &str) -> Outcome<u32> {
        self.check(class, [])?;
        let member = self.lineage(class).find_map(|class| self.classes[class as usize].members.get(name));
        let missing = || Refusal::new(NAME_NOT_FOUND, format!("the class has no {} `{name}`", self.syntax.member));
        member.copied().ok_or_else(missing)
    }

    /// Refuses numbers that are not of a class and of members that it has.
    pub fn check(&self, class: u32, members: impl IntoIterator<Item = u32>) -> Outcome {
        if class as usize >= self.classes.len() {
            return Err(Refusal::new(self.syntax.undefined_class, format!("no class has the handle {class}")));
        }
        match members.into_iter().find(|member| !self.has(class, *member)) {
            Some(member) => {
                Err(Refusal::new(self.syntax.undefined_member, format!("the class has no handle {member}")))
            }
            None => Ok(()),
        }
    }

    /// Whether the class declares or inherits the member.
    pub fn has(&self, class: u32, member: u32) -> bool {
        self.members.get(member as usize).is_some_and(|member| self.lineage(class).any(|class| class == member.class))
    }

    /// The class and its ancestors, the nearest first.
    pub fn lineage(&self, class: u32) -> impl Iterator<Item = u32> {
        std::iter::successors(Some(class), |class| self.classes[*class as usize].parent)
    }

    pub fn is_class_by_time(&self, class: u32) -> bool {
        self.classes[class as usize].by_time.unwrap_or(UNSTATED_IS_BY_TIME)
    }

    pub fn is_member_by_time(&self, member: u32) -> bool {
        self.members[member as usize].by_time
    }
}

fn is_by_time(element: &Element) -> Option<bool> {
    let order = element.field("order");
    (!order.is_empty()).then(|| !order.eq_ignore_ascii_case("Receive"))
}

fn push<T>(items: &mut Vec<T>, item: T) -> u32 {
    items.push(item);
    u32::try_from(items.len() - 1).expect("memory ends before the numbers do")
}
