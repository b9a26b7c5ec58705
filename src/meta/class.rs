//! A class's metadata, with the interactions that are mapped to it.

use super::interaction::Interaction;
use super::keywords::{Sharing, Transport};
use super::member::Property;
use crate::codec::list::Codecs;
use crate::packed::{Entries, Packed};
use crate::slot::Slot;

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
    property_count: usize,
    names: Entries,
    details: Entries,
    default_slot: fn(usize) -> Box<dyn Slot>,
    extras: &'static Extras,
}

/// What most classes do without.
#[derive(Debug)]
pub struct Extras {
    /// As [`Class::dimensions`].
    pub dimensions: Names,
    /// As [`Class::directed_interactions`].
    pub directed_interactions: Names,
    /// As [`Class::methods`].
    pub methods: &'static [Method],
    /// As [`Class::events`].
    pub events: &'static [Event],
    /// Of the properties that have any.
    pub property_dimensions: Sparse<Names>,
    /// What makes the slots of the properties that have a stated default.
    pub stated_slots: Sparse<fn() -> Box<dyn Slot>>,
}

type Names = &'static [&'static str];

/// Values for some of a class's own properties, each after its position, in order.
type Sparse<T> = &'static [(usize, T)];

impl Extras {
    pub(crate) const NONE: Self = Self {
        dimensions: &[],
        directed_interactions: &[],
        methods: &[],
        events: &[],
        property_dimensions: &[],
        stated_slots: &[],
    };
}

impl Class {
    /// The class that the macro wrote as `table`, whose own properties have the codecs `C`.
    pub(crate) const fn unpack<C: Codecs>(
        table: Packed,
        parent: Option<&'static Self>,
        extras: &'static Extras,
    ) -> Self {
        let mut entries = Entries::of(table);
        let inherited = if let Some(parent) = parent { parent.property_count } else { 0 };
        Self {
            name: entries.take(),
            path: entries.take(),
            parent,
            sharing: Sharing::unpack(entries.take()),
            inherited,
            property_count: inherited + C::LEN,
            names: entries.take_run(C::LEN),
            details: entries,
            default_slot: C::pick,
            extras,
        }
    }

    /// The properties that it declares.
    pub fn properties(&'static self) -> impl ExactSizeIterator<Item = Property> {
        (self.inherited..self.property_count).map(|index| self.row(index).property())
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
        self.property_count
    }

    #[inline]
    pub(crate) fn row(&'static self, index: usize) -> PropertyRow {
        let declaring = self.lineage().find(|class| class.inherited <= index).unwrap_or(self);
        PropertyRow(declaring, index - declaring.inherited)
    }

    /// Ancestors go first, because the attributes that change in every frame are near the root.
    pub(crate) fn attribute_index(&self, name: &str) -> Option<usize> {
        let inherited = self.parent.and_then(|parent| parent.attribute_index(name));
        let skipped = Self::FIRST_ATTRIBUTE.saturating_sub(self.inherited);
        inherited.or_else(|| Some(self.inherited + skipped + self.names.skip(skipped).position(name)?))
    }
}

/// A property, by its position among those that a class declares.
#[derive(Clone, Copy)]
pub(crate) struct PropertyRow(&'static Class, usize);

impl PropertyRow {
    #[inline]
    pub fn name(self) -> &'static str {
        self.0.names.get(self.1)
    }

    pub fn new_slot(self) -> Box<dyn Slot> {
        self.among(self.0.extras.stated_slots).map_or_else(|| (self.0.default_slot)(self.1), |stated| stated())
    }

    fn property(self) -> Property {
        let dimensions = self.among(self.0.extras.property_dimensions).unwrap_or_default();
        Property::unpack(self.name(), &mut self.0.details.row(self.1, self.0.names.len()), dimensions)
    }

    fn among<T: Copy>(self, values: Sparse<T>) -> Option<T> {
        values.binary_search_by_key(&self.1, |&(position, _)| position).ok().map(|found| values[found].1)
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
