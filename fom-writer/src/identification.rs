//! The identification table of the written file.

use std::collections::HashSet;

use fom_model::merge::Fom;
use fom_model::model::Model;
use fom_model::omt::{Edition, Element, Module, Role, Tag};

use crate::node::{Node, one_line};

/// Keeps what all modules agree on, every restriction and credit, and the names of the modules.
pub fn table(fom: &Fom<'_>, model: &Model, edition: Edition) -> Node {
    let tables =
        Tables(fom.written_modules().filter_map(|module| module.root.get(&Tag::ModelIdentification)).collect());
    let modules = fom.written_modules().filter(|module| module.role != Role::Extension).count();
    let packages: Vec<_> = model.packages.iter().skip(1).map(|package| package.name.bare()).collect();
    let is_som = tables.agreed("type").is_some_and(|kind| kind.text == "SOM");
    let (copyright, other): (&[_], &[_]) =
        if edition == Edition::Hla4 { (&["copyright"], &["other"]) } else { (&[], &["copyright", "other"]) };

    let name = tables.agreed("name").filter(|_| modules == 1);
    let mut rows = vec![name.unwrap_or_else(|| Node::leaf("name", &packages.join(" + ")))];
    rows.push(Node::leaf("type", if is_som { "SOM" } else { "FOM" }));
    rows.extend(["version", "modificationDate"].into_iter().filter_map(|row| tables.agreed(row)));
    rows.extend(tables.joined(&["securityClassification"]));
    rows.extend(tables.joined(copyright));
    rows.extend(tables.distinct("releaseRestriction"));
    rows.extend(["purpose", "applicationDomain", "description"].into_iter().filter_map(|row| tables.agreed(row)));
    rows.extend(tables.joined(&["useLimitation"]));
    rows.extend(["useHistory", "keyword", "poc"].into_iter().flat_map(|row| tables.distinct(row)));
    rows.extend(fom.written_modules().map(composed_from));
    rows.extend(tables.joined(other));
    Node::branch("modelIdentification", rows)
}

fn composed_from(module: &Module) -> Node {
    let name = if module.name().is_empty() { &module.file_name } else { module.name() };
    Node::branch("reference", [Node::leaf("type", "Composed From"), Node::leaf("identification", &one_line(name))])
}

struct Tables<'a>(Vec<&'a Element>);

impl Tables<'_> {
    fn distinct(&self, name: &str) -> Vec<Node> {
        let mut seen = HashSet::new();
        let rows = self.0.iter().flat_map(|table| &table.children).filter(|row| row.tag.as_str() == name);
        rows.filter_map(copy).filter(|row| seen.insert(row.clone())).collect()
    }

    fn agreed(&self, name: &str) -> Option<Node> {
        <[Node; 1]>::try_from(self.distinct(name)).ok().map(|[only]| only)
    }

    /// One row, named as the last of `names`, with every text that any of them has.
    fn joined(&self, names: &[&str]) -> Option<Node> {
        let texts: Vec<_> = names.iter().flat_map(|name| self.distinct(name)).map(|row| row.text).collect();
        names.last().filter(|_| !texts.is_empty()).map(|name| Node::leaf(name, &texts.join("\n\n")))
    }
}

fn copy(element: &Element) -> Option<Node> {
    let name = element.tag.as_str();
    let children = Node::branch(name, element.children.iter().filter_map(copy));
    children.unless_empty().or_else(|| (!element.text.is_empty()).then(|| Node::leaf(name, &element.text)))
}
