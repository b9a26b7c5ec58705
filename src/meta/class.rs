//! A class's metadata, with the interactions that are mapped to it.

use super::interaction::Interaction;
use super::keywords::{Sharing, Transport};
use super::member::{Property, PropertyCells, PropertyRow};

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
    /// How many properties it inherits.
    pub inherited: usize,
    pub(crate) rows: &'static [PropertyCells],
    pub(crate) extras: &'static Extras,
}

/// What most classes do without.
#[derive(Debug)]
#[expect(missing_docs, reason = "as the methods of `Class`")]
pub struct Extras {
    pub dimensions: &'static [&'static str],
    pub directed_interactions: &'static [&'static str],
    pub methods: &'static [Method],
    pub events: &'static [Event],
}

/// Those of most classes.
pub const NO_EXTRAS: &Extras = &Extras { dimensions: &[], directed_interactions: &[], methods: &[], events: &[] };

impl Class {
    /// The properties that it declares.
    pub fn properties(&self) -> impl ExactSizeIterator<Item = Property> + use<> {
        self.rows.iter().map(|cells| PropertyRow(cells).property())
    }

    /// The methods that the mappings give it.
    pub const fn methods(&self) -> &'static [Method] {
        self.extras.methods
    }

    /// The events that the mappings give it.
    pub const fn events(&self) -> &'static [Event] {
        self.extras.events
    }

    /// HLA 4's dimensions of the class.
    pub const fn dimensions(&self) -> &'static [&'static str] {
        self.extras.dimensions
    }

    /// The paths of HLA 4's directed interactions.
    pub const fn directed_interactions(&self) -> &'static [&'static str] {
        self.extras.directed_interactions
    }

    /// The class, then its ancestors up to the root.
    pub fn lineage(&'static self) -> impl Iterator<Item = &'static Self> {
        std::iter::successors(Some(self), |class| class.parent)
    }

    /// Whether it is `other` or a descendant of it.
    pub fn is_a(&'static self, other: &Self) -> bool {
        self.lineage().any(|class| class.path == other.path)
    }

    /// Its HLA attributes, the inherited ones first.
    pub fn attributes(&'static self) -> impl Iterator<Item = Property> {
        (Self::FIRST_ATTRIBUTE..self.property_count()).map(|index| self.row(index).property())
    }

    /// The attribute of that name, its own or inherited.
    pub fn attribute(&'static self, name: &str) -> Option<Property> {
        self.attribute_index(name).map(|index| self.row(index).property())
    }

    /// The root's `rtiId` comes before it, and is no HLA attribute.
    pub(crate) const FIRST_ATTRIBUTE: usize = 1;

    pub(crate) const fn property_count(&self) -> usize {
        self.inherited + self.rows.len()
    }

    #[inline]
    pub(crate) fn row(&'static self, index: usize) -> PropertyRow {
        let declaring = self.lineage().find(|class| class.inherited <= index).unwrap_or(self);
        PropertyRow(&declaring.rows[index - declaring.inherited])
    }

    /// Ancestors go first, because the attributes that change in every frame are near the root.
    pub(crate) fn attribute_index(&self, name: &str) -> Option<usize> {
        self.parent.and_then(|parent| parent.attribute_index(name)).or_else(|| {
            let mut own = (self.inherited..).zip(self.rows);
            own.find(|&(index, cells)| PropertyRow(cells).name() == name && index >= Self::FIRST_ATTRIBUTE)
                .map(|(index, _)| index)
        })
    }
}

/// An interaction mapped to a method.
#[derive(Debug)]
pub struct Method {
    /// The interaction.
    pub interaction: &'static Interaction,
    /// The parameters that are not ignored.
    pub arguments: &'static [&'static str],
    /// The name of the interaction or datatype that it returns.
    pub returns: Option<&'static str>,
    /// Whether the caller gets the result directly.
    pub local: bool,
    /// How it travels.
    pub transport: Transport,
}

/// An interaction mapped to an event.
#[derive(Debug)]
pub struct Event {
    /// The interaction.
    pub interaction: &'static Interaction,
    /// The parameters that are not ignored.
    pub arguments: &'static [&'static str],
    /// How it travels.
    pub transport: Transport,
}
