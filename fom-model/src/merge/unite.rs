//! Gathers declarations into items, and picks each item's owner.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::item::{Declaration, Item};
use crate::dependencies::Dependencies;
use crate::diagnostic::Diagnostic;
use crate::omt::{Grammar, Role, Tag, mim};

/// The children of `parents` whose tag is `wanted`.
pub(super) fn children<'a>(parents: &[Declaration<'a>], wanted: impl Fn(&Tag) -> bool) -> Vec<Declaration<'a>> {
    let mut found = Vec::new();
    for &Declaration { module, element } in parents {
        let elements = element.children.iter().filter(|child| wanted(&child.tag));
        found.extend(elements.map(|element| Declaration { module, element }));
    }
    found
}

pub(super) struct Uniter<'u> {
    pub dependencies: &'u Dependencies,
    pub diagnostics: &'u mut Vec<Diagnostic>,
}

impl Uniter<'_> {
    /// One item for each name. `declarations` are in reading order.
    pub fn unite<'a>(&mut self, declarations: Vec<Declaration<'a>>) -> Vec<Item<'a>> {
        self.unite_below(declarations, false)
    }

    fn unite_below<'a>(&mut self, declarations: Vec<Declaration<'a>>, in_mom: bool) -> Vec<Item<'a>> {
        let mut groups: Vec<Vec<Declaration<'a>>> = Vec::new();
        let mut by_name = HashMap::with_capacity(declarations.len());
        for declaration in declarations {
            let index = *by_name.entry(declaration.element.name()).or_insert(groups.len());
            match groups.get_mut(index) {
                Some(group) => group.push(declaration),
                None => groups.push(vec![declaration]),
            }
        }
        groups.into_iter().filter_map(|group| self.item(group, in_mom)).collect()
    }

    fn item<'a>(&mut self, mut declarations: Vec<Declaration<'a>>, in_mom: bool) -> Option<Item<'a>> {
        let first = declarations[0];
        let is_class = matches!(first.element.tag, Tag::ObjectClass | Tag::InteractionClass);
        let mut subclasses = Vec::new();
        if is_class {
            let name = first.element.name();
            let in_mom = in_mom || mim::is_mom(name);
            let is_standard = mim::is_root(name) || (in_mom && mim::is_reserved(name));
            if first.module.role == Role::Extension && !is_standard {
                self.diagnostics.extend(declarations.iter().map(left_out));
                return None;
            }
            subclasses = self.unite_below(children(&declarations, |tag| *tag == first.element.tag), in_mom);
        }
        let owner = self.owner(&declarations);
        declarations[..=owner].rotate_right(1);
        let members = members(&declarations);
        Some(Item { declarations, members, subclasses })
    }

    fn owner(&self, declarations: &[Declaration<'_>]) -> usize {
        if declarations.len() == 1 {
            return 0;
        }
        let standing = |declaration: &Declaration<'_>| {
            let role = match declaration.module.role {
                Role::Module(_) => 0,
                Role::Extension => 1,
                Role::Mim => 2,
            };
            (role, declaration.element.get(&Tag::Semantics).is_none())
        };
        let best = declarations.iter().map(standing).min();
        let candidates = || declarations.iter().enumerate().filter(|(_, d)| Some(standing(d)) == best);
        let mut files: Vec<_> = candidates().map(|(_, candidate)| candidate.module.file).collect();
        files.dedup();
        let dependents = |on: &Declaration<'_>| {
            files.iter().filter(|&&file| self.dependencies.depends(file, on.module.file)).count()
        };
        candidates().min_by_key(|(_, d)| Reverse((dependents(d), header_size(d)))).map_or(0, |(index, _)| index)
    }
}

fn header_size(declaration: &Declaration<'_>) -> usize {
    let properties = Grammar::of(&declaration.element.tag).map_or(&[][..], |grammar| grammar.properties);
    properties.iter().filter(|tag| declaration.element.get(tag).is_some()).count()
}

/// The members with one name. The second `Padding` of one declaration is the second of another.
#[derive(Default)]
struct Namesakes {
    members: Vec<usize>,
    /// The parent declaration that last gave one, and how many it has given.
    parent: usize,
    met: usize,
}

/// The owner's members, then what the other declarations add.
fn members<'a>(declarations: &[Declaration<'a>]) -> Vec<Item<'a>> {
    let own_tag = &declarations[0].element.tag;
    let tags = Grammar::of(own_tag).map_or(&[][..], |grammar| grammar.members);
    let expected = declarations[0].element.children.len();
    let mut members: Vec<Item<'a>> = Vec::new();
    let mut by_name: HashMap<_, Namesakes> = HashMap::with_capacity(expected);
    for (parent, declaration) in declarations.iter().enumerate() {
        // A module's copy of a standard type may be from another edition, so it stands alone.
        if declaration.module.role == Role::Mim && !members.is_empty() {
            break;
        }
        for member in children(&[*declaration], |tag| tag != own_tag && tags.contains(tag)) {
            let key = (member.element.name(), member.element.tag == Tag::DirectedInteraction);
            let namesakes = by_name.entry(key).or_default();
            if std::mem::replace(&mut namesakes.parent, parent) != parent {
                namesakes.met = 0;
            }
            let previous = namesakes.met.checked_sub(1).map(|last| members[namesakes.members[last]].owner());
            if !previous.is_some_and(|previous| is_repeat(previous, member)) {
                namesakes.met += 1;
            }
            if let Some(&known) = namesakes.members.get(namesakes.met - 1) {
                members[known].declarations.push(member);
            } else {
                namesakes.members.push(members.len());
                members.push(Item { declarations: vec![member], members: Vec::new(), subclasses: Vec::new() });
            }
        }
    }
    members
}

/// Whether two namesakes in one declaration are one member. Two `Padding` fields are two.
fn is_repeat(first: Declaration<'_>, second: Declaration<'_>) -> bool {
    let same = |tag| first.element.text_of(tag) == second.element.text_of(tag);
    match first.element.tag {
        Tag::Field => false,
        Tag::Enumerator => same(&Tag::Value),
        Tag::Alternative => same(&Tag::Enumerator),
        _ => true,
    }
}

fn left_out(declaration: &Declaration<'_>) -> Diagnostic {
    let element = declaration.element;
    let noun = element.tag.noun();
    Diagnostic::warning(format!("no module declares the {noun} `{}`, so what extends it is left out", element.name()))
        .at(element.name_span(), "only an extension names this")
        .help(format!("check the name and the nesting; a new {noun} belongs in a module"))
}
