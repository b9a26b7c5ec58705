//! Names at the level of a package: datatypes, classes and interactions.

use std::collections::{HashMap, HashSet};

use super::case::pascal;
use super::scope::{PLAIN, Request, Scope, round};
use crate::model::{Affixes, Class, Id, Model, PackageId, RustName, Table};
use crate::source::Sources;

const CLASS_FORMS: [Affixes; 3] = [PLAIN, Class::BASE, Class::IMPL];

/// The names taken in each package.
pub(crate) struct ItemScopes(Table<PackageId, Scope>);

impl ItemScopes {
    /// A name for a struct that a mapping adds.
    pub fn claim(&mut self, package: PackageId, wish: String) -> RustName {
        self.0[package].claim(0, &[wish], &[PLAIN])
    }
}

/// A class or an interaction, as far as naming goes.
struct Node<'a> {
    name: &'a str,
    package: PackageId,
    parent: Option<usize>,
}

pub(super) fn assign(model: &mut Model, sources: &Sources) -> ItemScopes {
    let classes =
        model.classes.iter().map(|c| Node { name: &c.decl.name, package: c.package, parent: c.parent.map(Id::index) });
    let class_stems = stems(&classes.collect::<Vec<_>>(), "ObjectRoot");
    let interactions = model.interactions.iter().map(|i| Node {
        name: &i.decl.name,
        package: i.package,
        parent: i.parent.map(Id::index),
    });
    let interaction_stems = stems(&interactions.collect::<Vec<_>>(), "InteractionRoot");

    let mut requests: Table<PackageId, Vec<Request<'_>>> = model.packages.iter().map(|_| Vec::new()).collect();
    for datatype in model.types.iter_mut().filter(|datatype| !datatype.anonymous) {
        let decl = &mut datatype.decl;
        let round = round(decl.span, sources, 0);
        requests[datatype.package].push(Request {
            node: 0,
            wishes: vec![pascal(&decl.name)],
            forms: &[PLAIN],
            round,
            name: &mut decl.rust,
        });
    }
    let with_suffix =
        |stem: String, suffix: &str| vec![stem.clone(), format!("{}{suffix}", stem.trim_end_matches('_'))];
    for (class, stem) in model.classes.iter_mut().zip(class_stems) {
        let wishes = with_suffix(stem, "Object");
        requests[class.package].push(Request {
            node: 0,
            wishes,
            forms: &CLASS_FORMS,
            round: (None, 1),
            name: &mut class.decl.rust,
        });
    }
    for (interaction, stem) in model.interactions.iter_mut().zip(interaction_stems) {
        let (wishes, name) = (with_suffix(stem, "Interaction"), &mut interaction.decl.rust);
        requests[interaction.package].push(Request { node: 0, wishes, forms: &[PLAIN], round: (None, 2), name });
    }
    let scopes = requests.ids().map(|package| {
        let reserved: &[&str] =
            if package == PackageId::STANDARD { &["AnyObject", "AnyInteraction", "Model"] } else { &[] };
        let mut scope = Scope::default().reserving(reserved);
        scope.assign(std::mem::take(&mut requests[package]));
        scope
    });
    let scopes = ItemScopes(scopes.collect());

    let packages = &model.packages;
    let qualified = |package: PackageId, name: &RustName| {
        vec![name.0.clone(), format!("{}{}", pascal(packages[package].name.bare()), name.0)]
    };
    name_variants(model.classes.iter_mut().map(|c| (qualified(c.package, &c.decl.rust), &mut c.variant)));
    name_variants(model.interactions.iter_mut().map(|i| (qualified(i.package, &i.decl.rust), &mut i.variant)));
    scopes
}

/// Names the variants of an enum that spans all packages.
fn name_variants<'a>(variants: impl Iterator<Item = (Vec<String>, &'a mut RustName)>) {
    let request = |(wishes, name)| Request { node: 0, wishes, forms: &[PLAIN], round: (None, 0), name };
    Scope::default().assign(variants.map(request).collect());
}

/// Each node's name, with its nearest distinguishing ancestor in front where a package has it twice.
fn stems(nodes: &[Node<'_>], root: &str) -> Vec<String> {
    let mut names: Vec<String> = nodes.iter().map(|node| pascal(node.name)).collect();
    root.clone_into(&mut names[0]);
    let mut namesakes: HashMap<(PackageId, &str), Vec<usize>> = HashMap::new();
    for (index, node) in nodes.iter().enumerate() {
        namesakes.entry((node.package, &names[index])).or_default().push(index);
    }
    let ancestors = |index: usize| {
        std::iter::successors(nodes[index].parent, |&above| nodes[above].parent).filter(|&above| above != 0)
    };
    let mut stems = names.clone();
    for group in namesakes.values().filter(|group| group.len() > 1) {
        let mut below: HashMap<&str, usize> = HashMap::new();
        for &index in group {
            for name in ancestors(index).map(|above| names[above].as_str()).collect::<HashSet<_>>() {
                *below.entry(name).or_default() += 1;
            }
        }
        for &index in group {
            // The nearest of the ancestors that the fewest namesakes share, unless all share it.
            let rarest = ancestors(index).map(|above| names[above].as_str()).min_by_key(|name| below[name]);
            if let Some(ancestor) = rarest.filter(|name| below[name] < group.len()) {
                stems[index] = format!("{}{}", ancestor.trim_end_matches('_'), names[index].trim_end_matches('_'));
            }
        }
    }
    stems
}
