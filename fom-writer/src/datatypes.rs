//! The tables of datatypes.

use std::collections::{BTreeSet, HashMap, HashSet};

use fom_model::merge::{Fom, Item};
use fom_model::model::{Alternative, Enumerator, Kind, Model};
use fom_model::omt::{DATATYPE_TABLES, Edition, Role, Tag};
use fom_model::vocabulary::{ByteOrder, parse_integer};
use fom_model::{Inputs, Span};

use crate::losses::Loss;
use crate::node::Node;
use crate::rows::Rows;
use crate::values::NA;
use crate::{loadable, names};

pub struct Datatypes<'r, 'a> {
    fom: &'a Fom<'a>,
    model: &'r Model,
    rows: &'r mut Rows<'a>,
    /// What the model has made of each datatype, by where it is named. Those that are opaque or left out are absent.
    kinds: HashMap<Span, &'r Kind>,
    inputs: &'r Inputs,
}

impl<'r, 'a> Datatypes<'r, 'a> {
    pub fn new(fom: &'a Fom<'a>, model: &'r Model, inputs: &'r Inputs, rows: &'r mut Rows<'a>) -> Self {
        let read = model.types.entries().filter(|&(id, datatype)| !datatype.anonymous && !model.is_placeholder(id));
        let kinds = read.map(|(_, datatype)| (datatype.decl.span, &datatype.kind)).collect();
        Self { fom, model, rows, kinds, inputs }
    }

    /// The selected datatypes and all that they and `others` refer to, except those that the RTI has by itself.
    pub fn tables(mut self, others: &[Node]) -> Vec<Node> {
        let mut pending: Vec<_> = others.iter().flat_map(Node::datatypes).map(str::to_owned).collect();
        pending.extend(self.model.selected_types().map(|(_, datatype)| datatype.decl.name.clone()));
        let built_in = Edition::newest(self.fom.modules);
        let mut reached: HashMap<String, Option<Node>> = HashMap::new();
        let mut undefined = BTreeSet::new();
        while let Some(name) = pending.pop() {
            reached.entry(name).or_insert_with_key(|name| {
                let row = match self.rows.datatype(name) {
                    Some(item) => self.needs_row(item, built_in).then(|| self.loadable_row(item))?,
                    None if name == NA || self.rows.edition.has_datatype(name) => return None,
                    None => {
                        undefined.insert(name.clone());
                        loadable::bytes(name)
                    }
                };
                pending.extend(row.datatypes().map(str::to_owned));
                Some(row)
            });
        }
        self.report_undefined(&undefined);
        let formless = self.model.types.iter().filter(|datatype| datatype.left_out && !datatype.anonymous);
        for datatype in
            formless.filter(|datatype| self.inputs.only.is_empty() && !reached.contains_key(&datatype.decl.name))
        {
            self.rows.losses.add(Loss::Formless, datatype.decl.span);
        }
        let in_order = self.fom.datatypes.iter().map(Item::name).chain(undefined.iter().map(String::as_str));
        let mut rows: Vec<_> = in_order.filter_map(|name| reached.remove(name)?).collect();
        let tables = DATATYPE_TABLES.iter().filter_map(|(table, tag)| {
            Node::branch(table.as_str(), rows.extract_if(.., |row| row.name == tag.as_str())).unless_empty()
        });
        tables.collect()
    }

    /// Whoever names a datatype as opaque knows that it is undefined.
    fn report_undefined(&mut self, undefined: &BTreeSet<String>) {
        let is_news = |name: &String| undefined.contains(name) && !self.inputs.opaque.contains(name);
        for used in self.fom.modules.iter().flat_map(|module| module.root.datatypes()) {
            if is_news(&used.text) {
                self.rows.losses.add(Loss::UndefinedDatatype, used.span);
            }
        }
    }

    fn loadable_row(&mut self, item: &'a Item<'a>) -> Node {
        let row = self.row(item);
        if self.kinds.contains_key(&item.span()) || loadable::is_loadable(&row, self.rows) {
            return row;
        }
        self.rows.losses.add(Loss::UnloadableDatatype, item.span());
        loadable::bytes(item.name())
    }

    fn needs_row(&mut self, item: &Item<'_>, built_in: Edition) -> bool {
        let edition = self.rows.edition;
        let differs = edition != built_in && Edition::differ_in(item.name());
        if differs {
            self.rows.losses.add(Loss::ChangedStandardType, item.span());
        }
        differs || item.owner().module.role != Role::Mim || !edition.has_datatype(item.name())
    }

    fn row(&mut self, item: &'a Item<'a>) -> Node {
        let declared = item.members.iter().filter(|member| member.get(&Tag::Name).is_some()).chain([item]);
        let names = declared.map(|item| (item.name(), item.span()));
        let discriminant = item.get(&Tag::Discriminant).map(|stated| (stated.text.as_str(), stated.span));
        for (_, place) in names.chain(discriminant).filter(|(name, _)| !names::is_legal(name)) {
            self.rows.losses.add(Loss::Renamed, place);
        }
        let mut row = self.completed(item);
        if *item.tag() == Tag::ReferenceDataType {
            if self.rows.edition == Edition::Hla4 {
                return row;
            }
            self.rows.losses.add(Loss::ReferenceType, item.span());
            Tag::SimpleData.as_str().clone_into(&mut row.name);
        }
        self.on_a_basic_representation(item, row)
    }

    /// An item's row, with what the model has inferred spelt out for an RTI.
    fn completed(&mut self, item: &'a Item<'a>) -> Node {
        let mut row = self.rows.row(item);
        match self.kinds.get(&item.span()) {
            Some(Kind::Basic(basic)) if *item.tag() == Tag::BasicData => {
                let order = if basic.order == ByteOrder::Big { "Big" } else { "Little" };
                row.supply(Node::leaf("size", &basic.number.bits().to_string()), &["name"]);
                row.supply(Node::leaf("endian", order), &["name", "size", "interpretation"]);
            }
            Some(Kind::Enumeration(enumeration)) => {
                let written = row.children.iter_mut().filter(|child| child.name == "enumerator");
                for (written, enumerator) in written.zip(&enumeration.enumerators) {
                    start_with_a_number(written, enumerator);
                }
            }
            Some(Kind::Variant(variant)) => {
                let written = row.children.iter_mut().filter(|child| child.name == "alternative");
                for (written, alternative) in written.zip(&variant.alternatives) {
                    let enumerators = self.model.enumeration(variant.discriminant).map(|all| &all.enumerators);
                    choose_by_name(written, alternative, enumerators.map_or(&[], Vec::as_slice));
                }
            }
            _ => {}
        }
        row
    }

    /// The standard lets a simple type or an enumeration stand only on a basic representation, and RTIs check that.
    fn on_a_basic_representation(&mut self, item: &'a Item<'a>, mut row: Node) -> Node {
        let mut seen = HashSet::new();
        let below = |item: &&'a Item<'a>| self.rows.datatype(item.text_of(&Tag::Representation));
        let is_alias = |item: &Item<'_>| matches!(item.tag(), Tag::SimpleData | Tag::ReferenceDataType);
        let chain = std::iter::successors(below(&item), |item| below(item).filter(|_| is_alias(item)));
        let chain: Vec<_> = chain.take_while(|item| seen.insert(item.name())).collect();
        let (last, between) = match chain.split_last() {
            Some((last, [])) if *last.tag() == Tag::BasicData => return row,
            Some((&last, between)) if !is_alias(last) && (is_alias(item) || *last.tag() == Tag::BasicData) => {
                (last, between)
            }
            _ => return row,
        };
        if *item.tag() != Tag::ReferenceDataType {
            self.rows.losses.add(Loss::Alias, item.span());
        }
        if *last.tag() == Tag::BasicData {
            row.set("representation", last.name());
            let inherited = between.iter().find_map(|alias| alias.applicable(&Tag::Units));
            if let Some(units) = inherited.filter(|_| is_alias(item) && item.applicable(&Tag::Units).is_none()) {
                row.supply(Node::leaf("units", NA), &["name", "representation"]);
                row.set("units", &units.text);
            }
            return row;
        }
        let mut copy = self.row(last);
        copy.set("name", item.name());
        copy.children.retain(|child| child.name != "semantics");
        if let Some(semantics) = row.get("semantics") {
            let before =
                ["name", "representation", "discriminant", "dataType", "alternative", "cardinality", "encoding"];
            copy.supply(semantics.clone(), &before);
        }
        Node { attributes: row.attributes, ..copy }
    }
}

/// Puts a decimal number first, in place of `0x10`, `'A'` or `[1..5]`.
fn start_with_a_number(written: &mut Node, enumerator: &Enumerator) {
    if loadable::starts_with_a_number(written) {
        return;
    }
    let first = enumerator.value();
    let rest =
        enumerator.values.iter().map(|range| (range.start() + i128::from(*range.start() == first), *range.end()));
    let rest = rest.filter(|(start, end)| start <= end);
    let rest = rest.map(|(start, end)| if start == end { start.to_string() } else { format!("[{start}..{end}]") });
    written.children.retain(|child| child.name != "value");
    written.children.extend(std::iter::once(first.to_string()).chain(rest).map(|value| Node::leaf("value", &value)));
}

/// The model also finds an alternative's enumerator by its value, but RTIs do not.
fn choose_by_name(written: &mut Node, alternative: &Alternative, enumerators: &[Enumerator]) {
    let listed = alternative.selector.enumerators();
    let mut words = written.text_of("enumerator").split([',', '[', '.', ']']);
    if !listed.is_empty() && words.any(|word| parse_integer(word).is_some()) {
        let names: Vec<_> = listed.iter().map(|&position| enumerators[position].decl.name.as_str()).collect();
        written.set("enumerator", &names.join(", "));
    }
}
