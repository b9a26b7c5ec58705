//! The model as a whole, and the questions that span its tables.

use std::sync::Arc;

use super::class::{Class, Interaction, Mode, Parameter, Payload, Property, Reduced, Returns};
use super::datatype::DataType;
use super::decl::{Decl, RustName};
use super::id::{ClassId, InteractionId, PackageId, PropertyId, ReducedId, Table, TypeId};
use super::note::Note;
use crate::omt::{INTERACTION_ROOT, OBJECT_ROOT};

/// A FOM, resolved.
///
/// Its ids are indices into its own tables, and mean nothing to another model.
#[derive(Clone, Debug, PartialEq)]
pub struct Model {
    /// `hla`, then one for each directory.
    pub packages: Table<PackageId, Package>,
    /// Every datatype, the unused standard ones included.
    pub types: Table<TypeId, DataType>,
    /// The root first, and each class before its descendants.
    pub classes: Table<ClassId, Class>,
    /// The root first, and each interaction before its descendants.
    pub interactions: Table<InteractionId, Interaction>,
    /// The structs of packed interactions with ignored parameters.
    pub reduced: Table<ReducedId, Reduced>,
    /// The notes of all modules, cited or not.
    pub notes: Vec<Arc<Note>>,
}

/// A Rust module of the expansion.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Package {
    /// The module's name.
    pub name: RustName,
}

/// A class, an interaction or a datatype.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ItemId {
    /// A class.
    Class(ClassId),
    /// An interaction.
    Interaction(InteractionId),
    /// A datatype.
    DataType(TypeId),
}

impl Model {
    /// The start of a model, still without its roots.
    pub(crate) fn empty() -> Self {
        let (packages, types, classes, interactions, reduced, notes) = Default::default();
        Self { packages, types, classes, interactions, reduced, notes }
    }

    /// The classes that code is generated for.
    pub fn selected_classes(&self) -> impl Iterator<Item = (ClassId, &Class)> {
        self.classes.entries().filter(|(_, class)| class.selected)
    }

    /// The interactions that code is generated for.
    pub fn selected_interactions(&self) -> impl Iterator<Item = (InteractionId, &Interaction)> {
        self.interactions.entries().filter(|(_, interaction)| interaction.selected)
    }

    /// The datatypes that code is generated for, without the anonymous ones.
    pub fn selected_types(&self) -> impl Iterator<Item = (TypeId, &DataType)> {
        self.types.entries().filter(|(_, datatype)| datatype.selected && !datatype.anonymous)
    }

    /// What an item's code names directly.
    pub fn reached_by(&self, item: ItemId) -> Vec<ItemId> {
        match item {
            ItemId::DataType(id) => self.types[id].kind.parts().into_iter().map(ItemId::DataType).collect(),
            ItemId::Interaction(id) => {
                let interaction = &self.interactions[id];
                let types = interaction.parameters.iter().map(|parameter| ItemId::DataType(parameter.datatype));
                interaction.parent.map(ItemId::Interaction).into_iter().chain(types).collect()
            }
            ItemId::Class(id) => {
                let class = &self.classes[id];
                let mapped =
                    class.events.iter().map(|e| e.interaction).chain(class.methods.iter().map(|m| m.interaction));
                let results = class.methods.iter().filter_map(|method| self.returned(method.returns));
                let types = class.properties.iter().map(|property| ItemId::DataType(property.datatype));
                class
                    .parent
                    .map(ItemId::Class)
                    .into_iter()
                    .chain(types)
                    .chain(mapped.map(ItemId::Interaction))
                    .chain(results)
                    .collect()
            }
        }
    }

    /// An item's declaration.
    pub fn decl(&self, item: ItemId) -> &Decl {
        match item {
            ItemId::Class(id) => &self.classes[id].decl,
            ItemId::Interaction(id) => &self.interactions[id].decl,
            ItemId::DataType(id) => &self.types[id].decl,
        }
    }

    /// The item that a method answers with.
    pub fn returned(&self, returns: Returns) -> Option<ItemId> {
        match returns {
            Returns::Nothing => None,
            Returns::DataType(id) => Some(ItemId::DataType(id)),
            Returns::Whole(id) => Some(ItemId::Interaction(id)),
            Returns::Reduced(id) => Some(ItemId::Interaction(self.reduced[id].interaction)),
        }
    }

    /// A class's ancestors from the root down, then the class.
    pub fn lineage(&self, class: ClassId) -> Vec<ClassId> {
        root_first(class, |id| self.classes[id].parent)
    }

    /// A class's ancestors from the root down.
    pub fn ancestors(&self, class: ClassId) -> Vec<ClassId> {
        self.classes[class].parent.map_or_else(Vec::new, |parent| self.lineage(parent))
    }

    /// An interaction's ancestors from the root down, then the interaction.
    pub fn interaction_lineage(&self, interaction: InteractionId) -> Vec<InteractionId> {
        root_first(interaction, |id| self.interactions[id].parent)
    }

    /// A class's HLA attributes, its ancestors' first. The root's `rti_id` is not one.
    pub fn properties(&self, class: ClassId) -> impl Iterator<Item = &Property> {
        self.lineage(class).into_iter().flat_map(|id| self.classes[id].attributes())
    }

    /// What an object of a class stores: the root's `rti_id`, then its [`properties`](Self::properties).
    pub fn stored_properties(&self, class: ClassId) -> impl Iterator<Item = &Property> {
        self.lineage(class).into_iter().flat_map(|id| &self.classes[id].properties)
    }

    /// The property with that id.
    pub fn property(&self, id: PropertyId) -> &Property {
        &self.classes[id.class].properties[id.position]
    }

    /// The arguments of a class's constructor, each with its position in [`properties`](Self::properties).
    pub fn constructor(&self, class: ClassId) -> impl Iterator<Item = (usize, &Property)> {
        self.properties(class).enumerate().filter(|(_, property)| property.mode == Mode::StaticReadWrite)
    }

    /// An interaction's parameters, its ancestors' first.
    pub fn parameters(&self, interaction: InteractionId) -> Vec<&Parameter> {
        let mut parameters = Vec::new();
        for id in self.interaction_lineage(interaction) {
            parameters.extend(&self.interactions[id].parameters);
        }
        parameters
    }

    /// The parameters that a mapping of `interaction` hands over.
    pub fn handed_over(&self, interaction: InteractionId, payload: &Payload) -> Vec<&Parameter> {
        let all = self.parameters(interaction);
        let kept = match payload {
            Payload::Whole => return all,
            Payload::Arguments(kept) => kept,
            Payload::Reduced(reduced) => &self.reduced[*reduced].kept,
        };
        kept.iter().map(|&position| all[position]).collect()
    }

    /// A class's name as an RTI knows it, with the root.
    pub fn class_path(&self, class: ClassId) -> String {
        rooted(OBJECT_ROOT, &self.classes[class].path)
    }

    /// An interaction's name as an RTI knows it, with the root.
    pub fn interaction_path(&self, interaction: InteractionId) -> String {
        rooted(INTERACTION_ROOT, &self.interactions[interaction].path)
    }

    /// An item's path from the module that invokes the macro, as in `rpr::Aircraft`.
    pub fn rust_path(&self, package: PackageId, name: &RustName) -> String {
        format!("{}::{name}", self.packages[package].name)
    }

    /// The key of a class in a settings file, as in `rpr.Aircraft`.
    pub fn settings_key(&self, class: ClassId) -> String {
        let class = &self.classes[class];
        format!("{}.{}", self.packages[class.package].name.bare(), class.decl.rust.bare())
    }
}

fn root_first<I: Copy>(leaf: I, parent: impl Fn(I) -> Option<I>) -> Vec<I> {
    let mut lineage: Vec<I> = std::iter::successors(Some(leaf), |&id| parent(id)).collect();
    lineage.reverse();
    lineage
}

fn rooted(root: &str, path: &str) -> String {
    if path.is_empty() { root.to_owned() } else { format!("{root}.{path}") }
}
