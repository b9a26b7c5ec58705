//! A class's metadata.

use std::iter::successors;

use super::keywords::Sharing;
use super::mapped::{Event, Method};
use super::member::Property;
use crate::slot::NewSlot;

/// What the macro writes about a class, without what it inherits.
#[derive(Debug)]
pub struct ClassDeclaration {
    /// As [`Class::name`].
    pub name: &'static str,
    /// As [`Class::path`].
    pub path: &'static str,
    /// As [`Class::sharing`].
    pub sharing: Sharing,
    /// The attributes that it declares.
    pub attributes: &'static [Attribute],
    /// As [`Class::methods`].
    pub methods: &'static [Method],
    /// As [`Class::events`].
    pub events: &'static [Event],
    /// As [`Class::dimensions`].
    pub dimensions: &'static [&'static str],
    /// As [`Class::directed_interactions`].
    pub directed_interactions: &'static [&'static str],
}

impl ClassDeclaration {
    /// The lists of a class that has nothing in them.
    pub const EMPTY: Self = Self {
        name: "",
        path: "",
        sharing: Sharing::Unstated,
        attributes: &[],
        methods: &[],
        events: &[],
        dimensions: &[],
        directed_interactions: &[],
    };
}

/// What the macro writes about an attribute.
#[derive(Debug)]
pub struct Attribute {
    /// What the FOM says of it.
    pub property: Property,
    /// What makes the place for its value in an object.
    pub new_slot: NewSlot,
}

/// An object class.
#[derive(Debug)]
pub struct Class {
    /// Its name.
    pub name: &'static str,
    /// Its name as an RTI knows it, as in `HLAobjectRoot.BaseEntity`.
    pub path: &'static str,
    /// Only the root has none.
    pub parent: Option<&'static Class>,
    /// Whether it is published or subscribed to.
    pub sharing: Sharing,
    /// How many attributes it inherits.
    pub inherited: usize,
    declared: ClassDeclaration,
}

impl Class {
    pub(crate) const fn new(declared: ClassDeclaration, parent: Option<&'static Self>) -> Self {
        let inherited = if let Some(parent) = parent { parent.attribute_count() } else { 0 };
        Self { name: declared.name, path: declared.path, parent, sharing: declared.sharing, inherited, declared }
    }

    /// The attributes that it declares.
    pub fn properties(&'static self) -> impl ExactSizeIterator<Item = Property> {
        self.declared.attributes.iter().map(|attribute| attribute.property)
    }

    /// The methods that the mappings give it.
    pub const fn methods(&self) -> &'static [Method] {
        self.declared.methods
    }

    /// The events that the mappings give it.
    pub const fn events(&self) -> &'static [Event] {
        self.declared.events
    }

    /// HLA 4's dimensions of the class.
    pub const fn dimensions(&self) -> &'static [&'static str] {
        self.declared.dimensions
    }

    /// The paths of HLA 4's directed interactions.
    pub const fn directed_interactions(&self) -> &'static [&'static str] {
        self.declared.directed_interactions
    }

    /// The class, then its ancestors up to the root.
    pub fn lineage(&'static self) -> impl Iterator<Item = &'static Self> {
        successors(Some(self), |class| class.parent)
    }

    /// Whether it is `other` or a descendant of it.
    pub fn is_a(&'static self, other: &Self) -> bool {
        self.lineage().any(|class| class.path == other.path)
    }

    /// Its attributes, the inherited ones first. An attribute's position here is its *index*.
    pub fn attributes(&'static self) -> impl ExactSizeIterator<Item = Property> {
        (0..self.attribute_count()).map(|index| self.attribute_at(index).property)
    }

    /// How many attributes it has, the inherited ones too.
    #[inline]
    pub const fn attribute_count(&self) -> usize {
        self.inherited + self.declared.attributes.len()
    }

    /// The attribute of that name in the FOM or in Rust, its own or inherited.
    pub fn attribute(&'static self, name: &str) -> Option<Property> {
        self.attribute_index(name).map(|index| self.attribute_at(index).property)
    }

    /// The [index](Self::attributes) of the attribute of that name in the FOM or else in Rust.
    pub fn attribute_index(&self, name: &str) -> Option<usize> {
        self.index_on_wire(name).or_else(|| self.find(&|property| property.rust_name == name))
    }

    /// A peer's name counts only in the FOM's spelling: its `lit` may be another attribute than our `Lit`.
    #[inline]
    pub(crate) fn index_on_wire(&self, name: &str) -> Option<usize> {
        self.find(&|property| property.name == name)
    }

    /// Ancestors go first, because the attributes that change in every frame are near the root.
    fn find(&self, is_wanted: &impl Fn(&Property) -> bool) -> Option<usize> {
        let inherited = self.parent.filter(|_| self.inherited > 0).and_then(|parent| parent.find(is_wanted));
        let mut own = self.declared.attributes.iter();
        inherited.or_else(|| Some(self.inherited + own.position(|attribute| is_wanted(&attribute.property))?))
    }

    #[inline]
    pub(crate) fn attribute_at(&'static self, index: usize) -> &'static Attribute {
        let declaring = self.lineage().find(|class| class.inherited <= index).unwrap_or(self);
        &declaring.declared.attributes[index - declaring.inherited]
    }
}
