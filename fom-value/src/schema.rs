//! A model, made ready for values.

use fom_model::NotFound;
use fom_model::model::{Model, TypeId};

use crate::datatype::Datatype;
use crate::node::{Node, Nodes};

/// The datatypes of a model, ready to decode and encode. Make one and keep it; threads can share it.
#[derive(Debug)]
pub struct Schema<'m> {
    model: &'m Model,
    nodes: Nodes<'m>,
}

impl<'m> Schema<'m> {
    /// Prepares every datatype of `model`.
    pub fn new(model: &'m Model) -> Self {
        Self { model, nodes: model.types.ids().map(|id| Node::new(model, id)).collect() }
    }

    /// The datatype with this id, such as the `datatype` of one of the model's attributes or parameters.
    pub fn datatype(&self, id: TypeId) -> Datatype<'_> {
        // One that is left out may stand on itself.
        let id = if self.model.types[id].left_out { id } else { self.model.underlying(id) };
        Datatype { nodes: &self.nodes, id }
    }

    /// The datatype of this name, or that of an attribute or a parameter, as in `Aircraft.Spatial`.
    ///
    /// # Errors
    /// If the name means nothing, or more than one thing.
    pub fn find(&self, name: &str) -> Result<Datatype<'_>, NotFound> {
        self.model.find_value_type(name).map(|id| self.datatype(id))
    }
}
