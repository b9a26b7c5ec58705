//! One merged item as one element of the chosen edition.

use std::collections::{HashMap, HashSet};

use fom_model::Span;
use fom_model::merge::{Fom, Item};
use fom_model::model::{Model, VariantFraming};
use fom_model::omt::{Edition, Element, Grammar, Tag};

use crate::losses::{Loss, Losses};
use crate::node::{Node, one_line};
use crate::notes::Notes;

pub struct Rows<'a> {
    pub edition: Edition,
    pub notes: Notes<'a>,
    pub losses: Losses,
    datatypes: HashMap<&'a str, &'a Item<'a>>,
    /// Where the classes and interactions that `--only` leaves out are named.
    unselected: HashSet<Span>,
    unselected_interactions: HashSet<String>,
}

impl<'a> Rows<'a> {
    pub fn new(fom: &'a Fom<'a>, model: &Model, edition: Edition) -> Self {
        let classes = model.classes.iter().filter(|class| !class.selected).map(|class| class.decl.span);
        let interactions = || model.interactions.entries().filter(|(_, interaction)| !interaction.selected);
        Self {
            edition,
            notes: Notes::new(fom, edition),
            losses: Losses::default(),
            datatypes: fom.datatypes.iter().map(|datatype| (datatype.name(), datatype)).collect(),
            unselected: classes.chain(interactions().map(|(_, interaction)| interaction.decl.span)).collect(),
            unselected_interactions: interactions().map(|(id, _)| model.interaction_path(id)).collect(),
        }
    }

    pub fn datatype(&self, name: &str) -> Option<&'a Item<'a>> {
        self.datatypes.get(name).copied()
    }

    pub fn row(&mut self, item: &'a Item<'a>) -> Node {
        self.row_within(item, &[])
    }

    /// `inherited` are the dimensions of the classes above it.
    fn row_within(&mut self, item: &'a Item<'a>, inherited: &[&'a Element]) -> Node {
        let kind = item.tag();
        let grammar = Grammar::of(kind).unwrap_or(Grammar::TYPED_ROW);
        let mut below = Vec::new();
        if *kind == Tag::ObjectClass {
            below.extend(inherited.iter().copied().chain(item.dimensions()));
        }
        let mut children = Vec::new();
        for tag in schema_order(kind, grammar) {
            if grammar.members.contains(tag) {
                let members = self.members(item, tag);
                children.extend(members.into_iter().map(|member| self.row_within(member, &below)));
            } else if *tag == Tag::Dimensions {
                children.extend(self.dimension_list(item, inherited));
            } else {
                children.extend(self.property(item, tag));
            }
        }
        // A note on a property that is not written is still a note on the item.
        let is_written = |tag: &Tag| grammar.members.contains(tag) || children.iter().any(|c| c.name == tag.as_str());
        let unwritten: Vec<_> =
            item.elements().flat_map(|e| &e.children).filter(|child| !is_written(&child.tag)).collect();
        let name = self.name_of(item);
        self.notes.cite(Node::branch(name, children), item.elements().chain(unwritten))
    }

    fn name_of(&mut self, item: &'a Item<'a>) -> &'a str {
        match (self.edition, item.tag()) {
            (Edition::Evolved, Tag::LogicalTime) => "timeStamp",
            (Edition::Evolved, Tag::LogicalTimeInterval) => "lookahead",
            (Edition::Evolved, Tag::ReferenceDataType) => {
                self.losses.add(Loss::ReferenceType, item.span());
                "simpleData"
            }
            (_, tag) => tag.as_str(),
        }
    }

    fn members(&mut self, item: &'a Item<'a>, tag: &Tag) -> Vec<&'a Item<'a>> {
        let own = item.members.iter().filter(|member| member.tag() == tag);
        match tag {
            Tag::ObjectClass | Tag::InteractionClass => {
                item.subclasses.iter().filter(|below| !self.unselected.contains(&below.span())).collect()
            }
            Tag::DirectedInteraction if self.edition == Edition::Evolved => {
                own.for_each(|member| self.losses.add(Loss::DirectedInteraction, member.span()));
                Vec::new()
            }
            Tag::DirectedInteraction => own.filter(|to| !self.unselected_interactions.contains(to.name())).collect(),
            Tag::Field => {
                let included = item.applicable(&Tag::Include).and_then(|name| self.datatype(&name.value().text));
                included.map_or(Vec::new(), |record| self.members(record, tag)).into_iter().chain(own).collect()
            }
            _ => own.collect(),
        }
    }

    /// Attributes have dimensions in 2010, and their classes in 2025.
    fn dimension_list(&mut self, item: &'a Item<'a>, inherited: &[&'a Element]) -> Option<Node> {
        let mut listed: Vec<_> = item.dimensions().collect();
        let moved = match (self.edition, item.tag()) {
            (Edition::Evolved, Tag::ObjectClass) => Some(Loss::ClassDimensions),
            (Edition::Hla4, Tag::Attribute) => Some(Loss::AttributeDimensions),
            (Edition::Evolved, Tag::Attribute) if listed.is_empty() => {
                listed.extend(inherited);
                None
            }
            (Edition::Hla4, Tag::ObjectClass) => {
                listed.extend(item.members.iter().flat_map(Item::dimensions));
                None
            }
            _ => None,
        };
        if let Some(loss) = moved {
            self.losses.add(loss, listed.first()?.span);
            return None;
        }
        let names = distinct(listed).map(|dimension| self.leaf("dimension", dimension));
        Some(self.notes.cite(Node::branch("dimensions", names).unless_empty()?, item.all(&Tag::Dimensions)))
    }

    fn property(&mut self, item: &'a Item<'a>, tag: &Tag) -> Vec<Node> {
        match (item.tag(), tag) {
            (Tag::Dimension, Tag::DataType | Tag::InputDataTypes) => {
                self.dimension_input(item, tag).into_iter().collect()
            }
            (Tag::Enumerator, Tag::Value) => distinct(item.all(tag)).map(|value| self.leaf("value", value)).collect(),
            (Tag::Alternative, Tag::Enumerator) => {
                let lists: Vec<_> = distinct(item.all(tag)).map(|list| list.text.as_str()).collect();
                vec![self.notes.cite(Node::leaf(tag.as_str(), &lists.join(", ")), item.all(tag))]
            }
            _ => self.single(item, tag).into_iter().collect(),
        }
    }

    fn single(&mut self, item: &'a Item<'a>, tag: &Tag) -> Option<Node> {
        let is_hla4 = self.edition == Edition::Hla4;
        let stated = item.applicable(tag).or_else(|| item.get(tag).filter(|_| allows_na(tag)));
        let Some(stated) = stated else {
            let is_required = matches!(tag, Tag::InputDataDescription | Tag::Normalization | Tag::OutputDataSemantics);
            return (is_hla4 && is_required).then(|| Node::leaf(tag.as_str(), "NA"));
        };
        let loss = match (item.tag(), tag) {
            (_, Tag::Include) => Some(Loss::Include),
            (Tag::Enumerator, Tag::Semantics) => Some(Loss::EnumeratorSemantics),
            _ if is_hla4 => None,
            (_, Tag::ValueRequired) => Some(Loss::ValueRequired),
            (_, Tag::InputDataDescription | Tag::OutputDataSemantics) => Some(Loss::DimensionDetail),
            (_, Tag::ReferenceClass | Tag::ReferencedAttribute) => return None,
            _ => None,
        };
        if let Some(loss) = loss {
            if !stated.is_na() {
                self.losses.add(loss, stated.span);
            }
            return None;
        }
        if !is_hla4 && *tag == Tag::Encoding && stated.text == VariantFraming::Extendable.name() {
            self.losses.add(Loss::ExtendableVariant, stated.span);
        }
        if is_unchecked_row(item.tag()) && !matches!(tag, Tag::Semantics | Tag::OutputDataSemantics) {
            for other in item.all(tag).filter(|other| !other.is_na() && one_line(&other.text) != one_line(&stated.text))
            {
                self.losses.disagreement(item.name(), other, stated);
            }
        }
        let everywhere = item.elements().flat_map(|element| element.all(tag));
        Some(self.notes.cite(Node::leaf(tag.as_str(), &stated.text), everywhere))
    }

    /// A dimension has one `dataType` in 2010, and a list of `inputDataTypes` in 2025.
    fn dimension_input(&mut self, item: &'a Item<'a>, tag: &Tag) -> Option<Node> {
        let listed = item.get(&Tag::InputDataTypes).map(|list| &list.children[..]);
        let inputs = listed.or_else(|| item.get(&Tag::DataType).map(std::slice::from_ref)).unwrap_or_default();
        match (self.edition, tag) {
            (Edition::Evolved, Tag::DataType) => {
                if let Some(second) = inputs.get(1) {
                    self.losses.add(Loss::DimensionDetail, second.span);
                }
                inputs.first().map(|first| self.leaf("dataType", first))
            }
            (Edition::Hla4, Tag::InputDataTypes) => {
                Some(Node::branch(tag.as_str(), inputs.iter().map(|input| self.leaf("dataType", input))))
            }
            _ => None,
        }
    }

    fn leaf(&self, name: &str, element: &Element) -> Node {
        self.notes.cite(Node::leaf(name, &element.text), [element])
    }
}

/// Properties come before members, except in two places.
fn schema_order(kind: &Tag, grammar: Grammar) -> Vec<&'static Tag> {
    let mut order: Vec<_> = grammar.properties.iter().chain(grammar.members).collect();
    let first_member = grammar.properties.len();
    if matches!(kind, Tag::ObjectClass | Tag::VariantRecordData) {
        // Directed interactions and alternatives precede the last two properties.
        order[first_member - 2..=first_member].rotate_right(1);
    }
    order
}

fn distinct<'a>(elements: impl IntoIterator<Item = &'a Element>) -> impl Iterator<Item = &'a Element> {
    let mut seen = HashSet::new();
    elements.into_iter().filter(move |element| seen.insert(&element.text))
}

/// The schemas give these a few words or a number, and `NA` is none of them.
fn allows_na(tag: &Tag) -> bool {
    use Tag::{Endian, Order, Ownership, Rate, Reliable, Sharing, Size, UpperBound, Value};
    !matches!(tag, Sharing | Order | Ownership | Endian | Reliable | Size | UpperBound | Value | Rate)
}

/// Whether the union lets declarations of this kind of row differ.
fn is_unchecked_row(kind: &Tag) -> bool {
    use Tag::{Dimension, LogicalTime, LogicalTimeInterval, Other, SynchronizationPoint, UpdateRate};
    matches!(kind, Dimension | LogicalTime | LogicalTimeInterval | SynchronizationPoint | UpdateRate | Other(_))
}
