//! The tables of the written file, in the schemas' order.

use std::collections::HashSet;

use fom_model::Inputs;
use fom_model::merge::{Fom, Item};
use fom_model::model::Model;
use fom_model::omt::{Edition, Element, Tag, is_reserved};

use crate::datatypes::Datatypes;
use crate::losses::{Loss, Losses};
use crate::names::Renames;
use crate::node::Node;
use crate::rows::Rows;
use crate::{classes, identification, standard, values};

/// The `<objectModel>`, and what it cannot say as the modules did.
pub fn object_model<'a>(fom: &'a Fom<'a>, model: &Model, inputs: &Inputs, rows: Rows<'a>) -> (Node, Losses) {
    let edition = rows.edition;
    let mut tables = Tables { fom, rows, written: Vec::new() };
    tables.written.push(identification::table(fom, model, edition, &mut tables.rows.losses));
    tables.services();
    tables.classes(&Tag::Objects, &Tag::ObjectClass, fom.object_root.as_ref());
    tables.classes(&Tag::Interactions, &Tag::InteractionClass, fom.interaction_root.as_ref());
    tables.dimensions();
    let time = tables.in_order(&fom.time, "logicalTime logicalTimeInterval");
    tables.items(&Tag::Time, time);
    let tags = tables.in_order(&fom.tags, standard::TAGS);
    tables.items(&Tag::Tags, tags);
    tables.items(&Tag::Synchronizations, &fom.synchronizations);
    tables.transportations();
    tables.switches();
    tables.items(&Tag::UpdateRates, &fom.update_rates);
    tables.datatypes(model, inputs);
    let notes = std::mem::take(&mut tables.rows.notes.rows);
    tables.table(&Tag::Notes, notes);

    let mut root = Node::branch(Tag::ObjectModel.as_str(), tables.written);
    root.attributes.push(("xmlns", edition.namespace().to_owned()));
    (root, tables.rows.losses)
}

struct Tables<'a> {
    fom: &'a Fom<'a>,
    rows: Rows<'a>,
    written: Vec<Node>,
}

impl<'a> Tables<'a> {
    /// The FDD schema asks for the table of dimensions even if it is empty.
    fn table(&mut self, tag: &Tag, rows: Vec<Node>) {
        if !rows.is_empty() || *tag == Tag::Dimensions {
            let written = self.fom.written_modules().flat_map(|module| module.root.all(tag));
            self.written.push(self.rows.notes.cite(Node::branch(tag.as_str(), rows), written));
        }
    }

    fn rows_of(&mut self, items: impl IntoIterator<Item = &'a Item<'a>>) -> Vec<Node> {
        let row = |item| {
            self.rows.losses.check_name(item);
            self.rows.row(item)
        };
        items.into_iter().map(row).collect()
    }

    fn items(&mut self, tag: &Tag, items: impl IntoIterator<Item = &'a Item<'a>>) {
        let rows = self.rows_of(items);
        self.table(tag, rows);
    }

    fn classes(&mut self, table: &Tag, class: &Tag, root: Option<&'a Item<'a>>) {
        let tree = classes::tree(&mut self.rows, class, root);
        self.table(table, vec![tree]);
    }

    /// An RTI refuses a file that uses a dimension without declaring it, even one of the MIM's.
    fn dimensions(&mut self) {
        let mut rows = self.rows_of(&self.fom.dimensions);
        let mut declared: HashSet<_> = self.fom.dimensions.iter().map(Item::name).collect();
        for used in std::mem::take(&mut self.rows.dimensions).into_iter().filter(|used| declared.insert(&used.text)) {
            if !is_reserved(&used.text) {
                self.rows.losses.add(Loss::UndeclaredDimension, used.span);
            }
            rows.push(standard::dimension(&used.text, self.rows.edition));
        }
        self.table(&Tag::Dimensions, rows);
    }

    fn transportations(&mut self) {
        let is_own = |item: &&Item<'_>| !standard::is_transportation(item.name());
        let own = self.rows_of(self.fom.transportations.iter().filter(is_own));
        self.table(&Tag::Transportations, standard::transportations().into_iter().chain(own).collect());
    }

    /// The rows of a table whose schema names each one.
    fn in_order(&mut self, rows: &'a [Item<'a>], names: &str) -> Vec<&'a Item<'a>> {
        for unknown in rows.iter().filter(|row| !names.split_whitespace().any(|name| name == row.name())) {
            self.rows.losses.add(Loss::Row, unknown.span());
        }
        names.split_whitespace().filter_map(|name| rows.iter().find(|row| row.name() == name)).collect()
    }

    /// A complete FOM of 2010 sets every switch, so those that no module sets are off, as the schema has them.
    fn switches(&mut self) {
        let names = standard::switches(self.rows.edition);
        let stated = self.in_order(&self.fom.switches, names);
        let mut rows = Vec::new();
        for name in names.split_whitespace() {
            if let Some(switch) = stated.iter().find(|switch| switch.name() == name) {
                rows.push(self.switch(switch));
            } else if self.rows.edition == Edition::Evolved && name != "automaticResignAction" {
                rows.push(Node { attributes: vec![("isEnabled", false.to_string())], ..Node::leaf(name, "") });
            }
        }
        self.table(&Tag::Switches, rows);
    }

    fn switch(&mut self, switch: &Item<'_>) -> Node {
        let kept = switch.owner().element;
        let setting = values::setting(kept);
        if setting.is_none() {
            self.rows.losses.add(Loss::Setting, kept.span);
        }
        for other in switch.elements().filter(|other| values::setting(other) != setting) {
            self.rows.losses.disagreement(switch.name(), other, kept);
        }
        let row = Node { attributes: setting.into_iter().collect(), ..Node::leaf(switch.name(), "") };
        self.rows.notes.cite(row, switch.elements())
    }

    /// A service is used if any module uses it.
    fn services(&mut self) {
        let mut rows = Vec::new();
        for service in &self.fom.services {
            let native =
                service.declarations.iter().filter(|declaration| declaration.module.edition == self.rows.edition);
            let fixed = |element: &Element| {
                let stated = |name| Some((name, element.attribute(name)?.value.clone()));
                Some(vec![stated("section")?, stated("isCallback")?])
            };
            let Some(mut attributes) = native.map(|declaration| declaration.element).find_map(fixed) else {
                self.rows.losses.add(Loss::Service, service.span());
                continue;
            };
            let mut uses = service.elements().filter_map(|element| element.attribute("isUsed"));
            let is_used = uses.any(|used| matches!(used.value.as_str(), "true" | "1"));
            attributes.push(("isUsed", is_used.to_string()));
            rows.push(self.rows.notes.cite(Node { attributes, ..Node::leaf(service.name(), "") }, service.elements()));
        }
        self.table(&Tag::ServiceUtilization, rows);
    }

    fn datatypes(&mut self, model: &Model, inputs: &Inputs) {
        let tables = Datatypes::new(self.fom, model, inputs, &mut self.rows).tables(&self.written);
        let renames = Renames::new(&tables);
        self.table(&Tag::DataTypes, tables);
        self.written.iter_mut().for_each(|table| renames.apply(table));
    }
}
