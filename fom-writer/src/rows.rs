//! One merged item as one element of the chosen edition.

use std::collections::{HashMap, HashSet};

use fom_model::Span;
use fom_model::merge::{Fom, Item};
use fom_model::model::{Model, VariantFraming};
use fom_model::omt::{Edition, Element, Grammar, Tag};
use fom_model::vocabulary::{Sharing, single_spaced};

use crate::losses::{Loss, Losses};
use crate::node::Node;
use crate::notes::Notes;
use crate::standard;
use crate::values::{self, NA};

pub struct Rows<'a> {
    pub edition: Edition,
    pub notes: Notes<'a>,
    pub losses: Losses,
    /// The dimensions that the rows so far have used.
    pub dimensions: Vec<&'a Element>,
    datatypes: HashMap<&'a str, &'a Item<'a>>,
    unselected: Unselected,
}

/// The classes and interactions that are not written.
#[derive(Default)]
pub struct Unselected {
    /// Where each is named.
    places: HashSet<Span>,
    interaction_paths: HashSet<String>,
}

impl Unselected {
    /// Those that `only` leaves out.
    pub fn of(model: &Model) -> Self {
        let classes = model.classes.iter().filter(|class| !class.selected).map(|class| class.decl.span);
        let interactions = || model.interactions.entries().filter(|(_, interaction)| !interaction.selected);
        Self {
            places: classes.chain(interactions().map(|(_, interaction)| interaction.decl.span)).collect(),
            interaction_paths: interactions().map(|(id, _)| model.interaction_path(id)).collect(),
        }
    }
}

impl<'a> Rows<'a> {
    pub fn new(fom: &'a Fom<'a>, unselected: Unselected, edition: Edition) -> Self {
        Self {
            edition,
            notes: Notes::new(fom, edition),
            losses: Losses::default(),
            dimensions: Vec::new(),
            datatypes: fom.datatypes.iter().map(|datatype| (datatype.name(), datatype)).collect(),
            unselected,
        }
    }

    pub fn datatype(&self, name: &str) -> Option<&'a Item<'a>> {
        self.datatypes.get(name).copied()
    }

    pub fn is_selected(&self, class: &Item<'_>) -> bool {
        !self.unselected.places.contains(&class.span())
    }

    /// An item with its members, except that a class comes without attributes, parameters and subclasses.
    pub fn row(&mut self, item: &'a Item<'a>) -> Node {
        self.row_within(item, &[])
    }

    /// `inherited` are the dimensions of the classes above it.
    pub fn row_within(&mut self, item: &'a Item<'a>, inherited: &[&'a Element]) -> Node {
        let kind = item.tag();
        let grammar = Grammar::of(kind).unwrap_or(Grammar::TYPED_ROW);
        let mut children = Vec::new();
        for tag in schema_order(kind, grammar) {
            if grammar.members.contains(tag) {
                let members = self.members(item, tag);
                children.extend(members.into_iter().map(|member| self.row(member)));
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
        self.notes.cite(Node::branch(self.name_of(item), children), item.elements().chain(unwritten))
    }

    fn name_of(&self, item: &'a Item<'a>) -> &'a str {
        match (self.edition, item.tag()) {
            (Edition::Evolved, Tag::LogicalTime) => "timeStamp",
            (Edition::Evolved, Tag::LogicalTimeInterval) => "lookahead",
            (_, tag) => tag.as_str(),
        }
    }

    fn members(&mut self, item: &'a Item<'a>, tag: &Tag) -> Vec<&'a Item<'a>> {
        let own = item.members.iter().filter(|member| member.tag() == tag);
        match tag {
            Tag::ObjectClass | Tag::InteractionClass | Tag::Attribute | Tag::Parameter => Vec::new(),
            Tag::DirectedInteraction if self.edition == Edition::Evolved => {
                own.for_each(|member| self.losses.add(Loss::DirectedInteraction, member.span()));
                Vec::new()
            }
            Tag::DirectedInteraction => {
                own.filter(|to| !self.unselected.interaction_paths.contains(to.name())).collect()
            }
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
        self.dimensions.extend(&listed);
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
        let Some(stated) = item.applicable(tag).or_else(|| item.get(tag)) else { return self.unstated(item, tag) };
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
        if !is_hla4 && *tag == Tag::Encoding && VariantFraming::named(&stated.text) == Some(VariantFraming::Extendable)
        {
            self.losses.add(Loss::ExtendableVariant, stated.span);
        }
        if *tag == Tag::Sharing && stated.text.eq_ignore_ascii_case(Sharing::WRITEABLE) {
            self.losses.add(Loss::Writeable, stated.span);
        }
        if !is_hla4 && *tag == Tag::Transportation && !stated.is_na() && !standard::is_transportation(&stated.text) {
            self.losses.add(Loss::CustomTransportation, stated.span);
        }
        if is_unchecked_row(item.tag()) && !matches!(tag, Tag::Semantics | Tag::OutputDataSemantics) {
            for other in item
                .all(tag)
                .filter(|other| !other.is_na() && single_spaced(&other.text) != single_spaced(&stated.text))
            {
                self.losses.disagreement(item.name(), other, stated);
            }
        }
        let Some(text) = values::spelt(stated) else {
            if !stated.is_na() {
                self.losses.add(if is_unchecked_row(item.tag()) { Loss::Setting } else { Loss::Value }, stated.span);
            }
            return self.unstated(item, tag);
        };
        let everywhere = item.elements().flat_map(|element| element.all(tag));
        Some(self.notes.cite(Node::leaf(tag.as_str(), &text), everywhere))
    }

    fn unstated(&self, item: &Item<'_>, tag: &Tag) -> Option<Node> {
        use Tag::{InputDataDescription, Normalization, OutputDataSemantics, ReferenceClass, ReferencedAttribute};
        let text = match tag {
            InputDataDescription | Normalization | OutputDataSemantics | ReferenceClass | ReferencedAttribute => {
                (self.edition == Edition::Hla4).then_some(NA)
            }
            // The model names such an alternative after its enumerator.
            Tag::Name => Some(item.text_of(&Tag::Enumerator)),
            _ => values::unstated(item.tag(), tag),
        };
        Some(Node::leaf(tag.as_str(), text?))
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
        self.notes
            .cite(Node::leaf(name, if name == "dataType" && element.is_na() { NA } else { &element.text }), [element])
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

/// Whether the union lets declarations of this kind of row differ.
fn is_unchecked_row(kind: &Tag) -> bool {
    use Tag::{Dimension, LogicalTime, LogicalTimeInterval, Other, SynchronizationPoint, UpdateRate};
    matches!(kind, Dimension | LogicalTime | LogicalTimeInterval | SynchronizationPoint | UpdateRate | Other(_))
}
