//! Decides what the diagram of a model shows.

use std::collections::{HashMap, HashSet};

use fom_model::Sources;
use fom_model::model::{
    Class, DataType, Decl, Interaction, InteractionId, ItemId, Kind, Model, PackageId, Payload, Returns, Table, TypeId,
};
use fom_model::vocabulary::Cardinality;

use super::diagram::{Argument, Arrow, Diagram, Member, Node, NodeId, NodeKind, Package, Relation, Shape, Type};
use crate::wording;

/// What to leave out.
#[derive(Clone, Copy, Debug, clap::Args)]
pub struct Scope {
    /// Draw classes and interactions, but no datatypes
    #[arg(long, conflicts_with = "types_only")]
    classes_only: bool,
    /// Draw datatypes, but no classes or interactions
    #[arg(long)]
    types_only: bool,
    /// Draw enumerations without their enumerators
    #[arg(long)]
    no_enumerators: bool,
}

pub fn diagram<'a>(model: &'a Model, sources: &'a Sources, scope: Scope) -> Diagram<'a> {
    let drawer = Drawer { model, sources, scope };
    let mut drawings = Vec::new();
    if !scope.types_only {
        let classes = model.selected_classes();
        drawings.extend(classes.filter_map(|(id, class)| Some((ItemId::Class(id), drawer.class(class)?))));
        let interactions = model.selected_interactions();
        drawings.extend(interactions.filter_map(|(id, i)| Some((ItemId::Interaction(id), drawer.interaction(i)?))));
    }
    if !scope.classes_only {
        let types = model.selected_types();
        drawings.extend(types.filter_map(|(id, datatype)| Some((ItemId::DataType(id), drawer.datatype(datatype)?))));
    }

    let arrows = arrows(model, &drawings);
    let mut nodes: Table<PackageId, Vec<Node<'_>>> = model.packages.iter().map(|_| Vec::new()).collect();
    for (_, drawing) in drawings {
        nodes[drawing.package].push(drawing.node);
    }
    let packages = model.packages.iter().zip(nodes.iter_mut()).filter(|(_, nodes)| !nodes.is_empty());
    let packages = packages.map(|(package, nodes)| Package { name: &package.name, nodes: std::mem::take(nodes) });
    Diagram { packages: packages.collect(), arrows }
}

/// An item's box, and what it has arrows to if that is drawn too.
struct Drawing<'a> {
    package: PackageId,
    node: Node<'a>,
    parent: Option<ItemId>,
    holds: Vec<TypeId>,
}

fn arrows<'a>(model: &Model, drawings: &[(ItemId, Drawing<'a>)]) -> Vec<Arrow<'a>> {
    let drawn: HashMap<_, _> = drawings.iter().map(|(item, drawing)| (*item, drawing.node.id)).collect();
    let mut arrows = Vec::new();
    for (_, Drawing { node, parent, holds, .. }) in drawings {
        if let Some(&from) = parent.and_then(|parent| drawn.get(&parent)) {
            arrows.push(Arrow { from, relation: Relation::ParentOf, to: node.id });
        }
        let mut seen = HashSet::new();
        for &held in holds {
            let (element, cardinality) = innermost(model, held);
            if let Some(&to) = drawn.get(&ItemId::DataType(element))
                && seen.insert((element, cardinality.map(|count| (count.min(), count.max()))))
            {
                let relation = cardinality.map_or(Relation::Contains, Relation::ContainsArray);
                arrows.push(Arrow { from: node.id, relation, to });
            }
        }
    }
    arrows
}

/// What a datatype holds once simple types and arrays are seen through, and how many if it is an array.
fn innermost(model: &Model, id: TypeId) -> (TypeId, Option<Cardinality>) {
    let Some(array) = model.array(id) else { return (model.underlying(id), None) };
    let (element, inner) = innermost(model, array.element);
    let (outer, inner) = (array.cardinality, inner.unwrap_or(Cardinality::Fixed(1)));
    let product = |bound: fn(Cardinality) -> u32| bound(outer).saturating_mul(bound(inner)).min(Cardinality::LIMIT);
    (element, Some(Cardinality::Range(product(Cardinality::min), product(Cardinality::max))))
}

struct Drawer<'a> {
    model: &'a Model,
    sources: &'a Sources,
    scope: Scope,
}

impl<'a> Drawer<'a> {
    fn class(&self, class: &'a Class) -> Option<Drawing<'a>> {
        let attributes = class.properties.iter().filter(|property| !property.local);
        let properties = attributes
            .clone()
            .map(|p| self.member(&p.decl, Shape::Property(self.member_type(p.datatype, p.optional), p.mode)));
        let methods = class.methods.iter().map(|method| {
            let arguments = self.arguments(method.interaction, &method.payload);
            self.member(&method.decl, Shape::Method(arguments, self.result(method.returns)))
        });
        let events = class.events.iter();
        let events = events.map(|e| self.member(&e.decl, Shape::Event(self.arguments(e.interaction, &e.payload))));
        let members = properties.chain(methods).chain(events).collect();
        unless_bare_root(Drawing {
            parent: class.parent.map(ItemId::Class),
            holds: attributes.map(|property| property.datatype).collect(),
            ..self.drawing(NodeKind::Class, class.package, &class.decl, members)
        })
    }

    fn interaction(&self, interaction: &'a Interaction) -> Option<Drawing<'a>> {
        let parameters = interaction.parameters.iter();
        let members = parameters
            .clone()
            .map(|p| self.member(&p.decl, Shape::Field(Some(self.member_type(p.datatype, p.optional)))));
        unless_bare_root(Drawing {
            parent: interaction.parent.map(ItemId::Interaction),
            holds: parameters.map(|parameter| parameter.datatype).collect(),
            ..self.drawing(NodeKind::Interaction, interaction.package, &interaction.decl, members.collect())
        })
    }

    /// Nothing for what Rust makes an alias: arrows lead through those.
    fn datatype(&self, datatype: &'a DataType) -> Option<Drawing<'a>> {
        let drawing = |kind, members| self.drawing(kind, datatype.package, &datatype.decl, members);
        let field =
            |decl, id: Option<TypeId>| self.member(decl, Shape::Field(id.map(|id| self.member_type(id, false))));
        match &datatype.kind {
            Kind::Enumeration(enumeration) if !enumeration.is_boolean => {
                let shown = if self.scope.no_enumerators { &[] } else { &enumeration.enumerators[..] };
                let members = shown.iter().map(|e| self.member(&e.decl, Shape::Enumerator(wording::values(e))));
                Some(drawing(NodeKind::Enumeration, members.collect()))
            }
            Kind::Record(record) => {
                let own = self.model.own_fields(record);
                Some(Drawing {
                    parent: record.include.map(ItemId::DataType),
                    holds: own.clone().map(|field| field.datatype).collect(),
                    ..drawing(NodeKind::Record, own.map(|f| field(&f.decl, Some(f.datatype))).collect())
                })
            }
            Kind::Variant(variant) => {
                let shape = Shape::Discriminant(self.member_type(variant.discriminant, false));
                let discriminant = Member { name: &variant.discriminant_name, shape, from_extension: false };
                let alternatives = variant.alternatives.iter().map(|a| field(&a.decl, a.datatype));
                let members = std::iter::once(discriminant).chain(alternatives).collect();
                Some(Drawing { holds: datatype.kind.parts(), ..drawing(NodeKind::Variant, members) })
            }
            _ => None,
        }
    }

    fn drawing(&self, kind: NodeKind, package: PackageId, decl: &'a Decl, members: Vec<Member<'a>>) -> Drawing<'a> {
        let id = NodeId { package: &self.model.packages[package].name, name: &decl.rust };
        Drawing { package, node: Node { id, name: &decl.name, kind, members }, parent: None, holds: Vec::new() }
    }

    fn member(&self, decl: &'a Decl, shape: Shape<'a>) -> Member<'a> {
        Member { name: &decl.name, shape, from_extension: self.sources[decl.span.file].is_extension() }
    }

    fn member_type(&self, id: TypeId, optional: bool) -> Type<'a> {
        Type { name: &self.model.types[id].decl.name, optional }
    }

    fn arguments(&self, interaction: InteractionId, payload: &Payload) -> Vec<Argument<'a>> {
        let parameters = self.model.handed_over(interaction, payload).into_iter();
        parameters
            .map(|p| Argument { name: &p.decl.name, datatype: self.member_type(p.datatype, p.optional) })
            .collect()
    }

    fn result(&self, returns: Returns) -> Option<Type<'a>> {
        let decl = self.model.decl(self.model.returned(returns)?);
        Some(Type { name: &decl.name, optional: false })
    }
}

/// A root without members would only add an arrow to every top-level item.
fn unless_bare_root(drawing: Drawing<'_>) -> Option<Drawing<'_>> {
    (drawing.parent.is_some() || !drawing.node.members.is_empty()).then_some(drawing)
}
