//! The trees of classes and interactions, in a shape that agrees with an RTI's own MIM.

use std::collections::HashSet;

use fom_model::merge::Item;
use fom_model::omt::{Edition, Element, Tag, is_mom, is_privilege, is_reserved};

use crate::losses::Loss;
use crate::node::Node;
use crate::rows::Rows;
use crate::standard;

/// The root of the classes with that tag, as the MIM has it, with all that is below it.
pub fn tree<'a>(rows: &mut Rows<'a>, tag: &Tag, root: Option<&'a Item<'a>>) -> Node {
    let mut node = standard::root(tag);
    let privilege = (*tag == Tag::ObjectClass).then(|| standard::privilege(rows.edition));
    let Some(root) = root else {
        node.children.extend(privilege);
        return node;
    };
    node = as_in_the_mim(rows, root, &node);
    node.children.extend(privilege);

    let mut tree = Tree { rows, inherited: HashSet::new() };
    let mut added: Vec<_> = members(root).filter(|member| !is_privilege(member.name())).collect();
    let dimensions = dimensions(root, &[]);
    if tree.rows.edition == Edition::Hla4 {
        node.children.extend(tree.members(&std::mem::take(&mut added), &dimensions));
    }
    for member in &added {
        tree.rows.losses.add(Loss::RootMember, member.span());
    }
    for top in &root.subclasses {
        let is_manager = top.is_manager_below(root);
        let adopted = if is_manager { &[] } else { &added[..] };
        node.children.extend(tree.class(top, Above { adopted, dimensions: &dimensions, is_managed: is_manager }));
    }
    node
}

/// The root's own row, with the properties of `standard` in place of what the modules say.
fn as_in_the_mim<'a>(rows: &mut Rows<'a>, root: &'a Item<'a>, standard: &Node) -> Node {
    for tag in [Tag::Transportation, Tag::Order] {
        let differs = |stated: &&Element| !stated.text.eq_ignore_ascii_case(standard.text_of(tag.as_str()));
        if let Some(stated) = root.applicable(&tag).filter(differs) {
            rows.losses.add(Loss::RootProperty, stated.span);
        }
    }
    let mut node = rows.row(root);
    if node.get("sharing").is_none() {
        node.children.insert(1, Node::leaf("sharing", ""));
    }
    for property in &standard.children {
        node.set(&property.name, &property.text);
    }
    if let Some(dimension) = root.dimensions().next().filter(|_| rows.edition == Edition::Evolved)
        && node.children.extract_if(.., |child| child.name == "dimensions").count() > 0
    {
        rows.losses.add(Loss::RootProperty, dimension.span);
    }
    node
}

struct Tree<'r, 'a> {
    rows: &'r mut Rows<'a>,
    /// The names of the members above the class that is being written.
    inherited: HashSet<&'a str>,
}

/// What a class takes from those above it.
#[derive(Clone, Copy)]
struct Above<'p, 'a> {
    /// The root's members, if this class has to declare them.
    adopted: &'p [&'a Item<'a>],
    dimensions: &'p [&'a Element],
    /// Whether it is part of the MOM.
    is_managed: bool,
}

impl<'a> Tree<'_, 'a> {
    /// Nothing for a class that is not selected, or that the RTI has by itself.
    fn class(&mut self, item: &'a Item<'a>, above: Above<'_, 'a>) -> Option<Node> {
        let is_standard = above.is_managed && is_reserved(item.name());
        if !self.rows.is_selected(item) || (is_standard && !extends_the_mom(item)) {
            return None;
        }
        self.rows.losses.check_name(item);
        let mut node = self.rows.row(item);
        if is_standard {
            node.set("transportation", standard::RELIABLE);
            node.set("order", "Receive");
            if self.rows.edition == Edition::Evolved {
                for added in members(item).filter(|member| !is_reserved(member.name())) {
                    self.rows.losses.add(Loss::ManagerMember, added.span());
                }
                for added in item.subclasses.iter().filter(|below| !is_reserved(below.name())) {
                    if !is_mom(item.name()) && self.rows.is_selected(added) {
                        self.rows.losses.add(Loss::ManagerClass, added.span());
                    }
                }
            }
        }
        // A member that repeats an ancestor's is that same member, and an RTI refuses it twice.
        let all = above.adopted.iter().copied().chain(members(item));
        let own: Vec<_> = all.filter(|member| self.inherited.insert(member.name())).collect();
        let dimensions = dimensions(item, above.dimensions);
        node.children.extend(self.members(&own, &dimensions));
        for below in &item.subclasses {
            node.children.extend(self.class(below, Above { adopted: &[], dimensions: &dimensions, ..above }));
        }
        for member in own {
            self.inherited.remove(member.name());
        }
        Some(node)
    }

    fn members(&mut self, members: &[&'a Item<'a>], dimensions: &[&'a Element]) -> Vec<Node> {
        let row = |member: &&'a Item<'a>| {
            self.inherited.insert(member.name());
            self.rows.losses.check_name(member);
            self.rows.row_within(member, dimensions)
        };
        members.iter().map(row).collect()
    }
}

fn members<'a>(class: &'a Item<'a>) -> impl Iterator<Item = &'a Item<'a>> {
    class.members.iter().filter(|member| matches!(member.tag(), Tag::Attribute | Tag::Parameter))
}

/// The dimensions that an HLA 4 class gives to its attributes.
fn dimensions<'a>(class: &'a Item<'a>, inherited: &[&'a Element]) -> Vec<&'a Element> {
    inherited.iter().copied().chain(class.dimensions()).collect()
}

/// Whether a class of the MOM, or anything in it, has a name that is not the standard's.
fn extends_the_mom(item: &Item<'_>) -> bool {
    !is_reserved(item.name()) || item.members.iter().chain(&item.subclasses).any(extends_the_mom)
}
