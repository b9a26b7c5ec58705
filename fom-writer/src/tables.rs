//! The tables of the written file.

use std::collections::HashMap;

use fom_model::Diagnostic;
use fom_model::merge::{Fom, Item};
use fom_model::model::Model;
use fom_model::omt::{DATATYPE_TABLES, Edition, Role, Tag, is_reserved};

use crate::losses::Loss;
use crate::node::Node;
use crate::rows::Rows;
use crate::{identification, standard};

/// The `<objectModel>`, and a warning for each thing that it cannot say as the modules did.
pub fn object_model(fom: &Fom<'_>, model: &Model, edition: Edition) -> (Node, Vec<Diagnostic>) {
    let mut tables = Tables { fom, rows: Rows::new(fom, model, edition), written: Vec::new() };
    tables.written.push(identification::table(fom, model, edition));
    tables.services();
    tables.classes(&Tag::Objects, fom.object_root.as_ref());
    tables.classes(&Tag::Interactions, fom.interaction_root.as_ref());
    tables.items(&Tag::Dimensions, &fom.dimensions);
    let time = tables.in_order(&fom.time, "logicalTime logicalTimeInterval");
    tables.items(&Tag::Time, time);
    let tags = tables.in_order(&fom.tags, standard::TAGS);
    tables.items(&Tag::Tags, tags);
    tables.items(&Tag::Synchronizations, &fom.synchronizations);
    tables.items(&Tag::Transportations, &fom.transportations);
    tables.switches();
    tables.items(&Tag::UpdateRates, &fom.update_rates);
    tables.datatypes(model);
    let notes = std::mem::take(&mut tables.rows.notes.rows);
    tables.table(&Tag::Notes, notes);

    let mut root = Node::branch(Tag::ObjectModel.as_str(), tables.written);
    root.attributes.push(("xmlns", edition.namespace().to_owned()));
    (root, tables.rows.losses.into_warnings())
}

struct Tables<'a> {
    fom: &'a Fom<'a>,
    rows: Rows<'a>,
    written: Vec<Node>,
}

impl<'a> Tables<'a> {
    fn table(&mut self, tag: &Tag, rows: Vec<Node>) {
        let written = self.fom.written_modules().flat_map(|module| module.root.all(tag));
        let table = Node::branch(tag.as_str(), rows).unless_empty();
        self.written.extend(table.map(|table| self.rows.notes.cite(table, written)));
    }

    fn items(&mut self, tag: &Tag, items: impl IntoIterator<Item = &'a Item<'a>>) {
        let rows = items.into_iter().map(|item| self.rows.row(item)).collect();
        self.table(tag, rows);
    }

    fn classes(&mut self, tag: &Tag, root: Option<&'a Item<'a>>) {
        if self.rows.edition == Edition::Evolved {
            for added in root.iter().flat_map(|root| &root.members).filter(|member| !is_reserved(member.name())) {
                self.rows.losses.add(Loss::RootMember, added.span());
            }
        }
        self.items(tag, root);
    }

    /// The rows of a table whose schema names each one.
    fn in_order(&mut self, rows: &'a [Item<'a>], names: &str) -> Vec<&'a Item<'a>> {
        for unknown in rows.iter().filter(|row| !names.split_whitespace().any(|name| name == row.name())) {
            self.rows.losses.add(Loss::Row, unknown.span());
        }
        names.split_whitespace().filter_map(|name| rows.iter().find(|row| row.name() == name)).collect()
    }

    fn switches(&mut self) {
        let mut rows = Vec::new();
        for switch in self.in_order(&self.fom.switches, standard::switches(self.rows.edition)) {
            let kept = switch.owner().element;
            for other in switch.elements().filter(|other| other.setting() != kept.setting()) {
                self.rows.losses.disagreement(switch.name(), other, kept);
            }
            let attribute = if switch.name() == "automaticResignAction" { "resignAction" } else { "isEnabled" };
            let attributes = vec![(attribute, kept.setting().to_owned())];
            rows.push(self.rows.notes.cite(Node { attributes, ..Node::leaf(switch.name(), "") }, switch.elements()));
        }
        self.table(&Tag::Switches, rows);
    }

    /// A service is used if any module uses it.
    fn services(&mut self) {
        let mut rows = Vec::new();
        for service in &self.fom.services {
            let Some(native) = service.declarations.iter().find(|d| d.module.edition == self.rows.edition) else {
                self.rows.losses.add(Loss::Service, service.span());
                continue;
            };
            let fixed = |name| Some((name, native.element.attribute(name)?.value.clone()));
            let mut uses = service.elements().filter_map(|element| element.attribute("isUsed"));
            let is_used = uses.any(|used| matches!(used.value.as_str(), "true" | "1"));
            let attributes = ["section", "isCallback"].into_iter().filter_map(fixed);
            let attributes = attributes.chain([("isUsed", is_used.to_string())]).collect();
            rows.push(self.rows.notes.cite(Node { attributes, ..Node::leaf(service.name(), "") }, service.elements()));
        }
        self.table(&Tag::ServiceUtilization, rows);
    }

    /// The selected datatypes and all that the file refers to, except those that the RTI has by itself.
    fn datatypes(&mut self, model: &Model) {
        let selected = model.types.iter().filter(|datatype| datatype.selected).map(|datatype| &*datatype.decl.name);
        let named = selected.chain(self.written.iter().flat_map(Node::datatypes));
        let mut pending: Vec<_> = named.filter_map(|name| self.rows.datatype(name)).collect();
        pending.reverse();
        let built_in = Edition::newest(self.fom.modules);
        let mut reached: HashMap<&str, Option<Node>> = HashMap::new();
        while let Some(datatype) = pending.pop() {
            reached.entry(datatype.name()).or_insert_with(|| {
                let row = self.needs_row(datatype, built_in).then(|| self.rows.row(datatype))?;
                pending.extend(row.datatypes().into_iter().filter_map(|name| self.rows.datatype(name)));
                Some(row)
            });
        }
        let mut rows: Vec<_> = self.fom.datatypes.iter().filter_map(|item| reached.remove(item.name())?).collect();
        let tables = DATATYPE_TABLES.iter().filter_map(|(table, tag)| {
            Node::branch(table.as_str(), rows.extract_if(.., |row| row.name == tag.as_str())).unless_empty()
        });
        let tables = tables.collect();
        self.table(&Tag::DataTypes, tables);
    }

    fn needs_row(&mut self, datatype: &Item<'_>, built_in: Edition) -> bool {
        let edition = self.rows.edition;
        let differs = edition != built_in && standard::is_changed(datatype.name());
        if differs {
            self.rows.losses.add(Loss::ChangedStandardType, datatype.span());
        }
        differs || datatype.owner().module.role != Role::Mim || standard::lacks(edition, datatype.name())
    }
}
