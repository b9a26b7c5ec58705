//! What the FOM and the mappings say about classes and interactions, as constants.
//!
//! A class's is `AircraftBase::META` or, from any object, [`meta()`](crate::Object::meta). An
//! interaction's is `WeaponFire::META`. Names are spelt as in the FOM.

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
    /// HLA 4's dimensions of the class.
    pub dimensions: &'static [&'static str],
    /// The paths of HLA 4's directed interactions.
    pub directed_interactions: &'static [&'static str],
    /// How many properties it inherits.
    pub inherited: usize,
    /// The properties that it declares.
    pub properties: &'static [Property],
    /// The methods that the mappings give it.
    pub methods: &'static [Method],
    /// The events that the mappings give it.
    pub events: &'static [Event],
}

impl Class {
    /// The class, then its ancestors up to the root.
    pub fn lineage(&'static self) -> impl Iterator<Item = &'static Self> {
        std::iter::successors(Some(self), |class| class.parent)
    }

    /// Whether it is `other` or a descendant of it.
    pub fn is_a(&'static self, other: &Self) -> bool {
        self.lineage().any(|class| class.path == other.path)
    }

    /// Its HLA attributes, the inherited ones first.
    pub fn attributes(&'static self) -> impl Iterator<Item = &'static Property> {
        (Self::FIRST_ATTRIBUTE..self.property_count()).map(|index| self.property_at(index))
    }

    /// The attribute of that name, its own or inherited.
    pub fn attribute(&'static self, name: &str) -> Option<&'static Property> {
        self.attribute_index(name).map(|index| self.property_at(index))
    }

    /// The root's `rtiId` comes before it, and is no HLA attribute.
    pub(crate) const FIRST_ATTRIBUTE: usize = 1;

    pub(crate) fn property_count(&self) -> usize {
        self.inherited + self.properties.len()
    }

    #[inline]
    pub(crate) fn property_at(&'static self, index: usize) -> &'static Property {
        let declaring = self.lineage().find(|class| class.inherited <= index).unwrap_or(self);
        &declaring.properties[index - declaring.inherited]
    }

    /// Ancestors go first, because the attributes that change in every frame are near the root.
    pub(crate) fn attribute_index(&self, name: &str) -> Option<usize> {
        self.parent.and_then(|parent| parent.attribute_index(name)).or_else(|| {
            let mut own = (self.inherited..).zip(self.properties);
            own.find(|&(index, property)| property.name == name && index >= Self::FIRST_ATTRIBUTE)
                .map(|(index, _)| index)
        })
    }
}

/// An attribute, as a property of its class.
#[derive(Debug)]
pub struct Property {
    /// Its name.
    pub name: &'static str,
    /// Its datatype's name, or `NA`.
    pub data_type: &'static str,
    /// Its unit as the FOM writes it.
    pub unit: Option<&'static str>,
    /// Whether it is an `Option`.
    pub optional: bool,
    /// Who may write it, and when.
    pub mode: Mode,
    /// When it is updated.
    pub update_type: UpdateType,
    /// The condition for an update, or nothing.
    pub update_condition: &'static str,
    /// Whether it can change owner.
    pub ownership: Ownership,
    /// How it is delivered.
    pub delivery: &'static Delivery,
    #[doc(hidden)]
    pub slot: fn() -> Box<dyn Slot>,
}

/// How an attribute or an interaction is delivered.
#[derive(Debug, PartialEq, Eq)]
pub struct Delivery {
    /// Whether it is published or subscribed to.
    pub sharing: Sharing,
    /// The name of its HLA transportation. `HLAreliable` where the FOM gives none.
    pub transportation: &'static str,
    /// What that means for a property or an event.
    pub transport: Transport,
    /// In which order.
    pub order: Order,
    /// Its dimensions.
    pub dimensions: &'static [&'static str],
}

/// An interaction.
#[derive(Debug)]
pub struct Interaction {
    /// Its name.
    pub name: &'static str,
    /// Its name as an RTI knows it, as in `HLAinteractionRoot.WeaponFire`.
    pub path: &'static str,
    /// Only the root has none.
    pub parent: Option<&'static Interaction>,
    /// How it is delivered.
    pub delivery: &'static Delivery,
    /// The parameters that it declares.
    pub parameters: &'static [Parameter],
}

impl Interaction {
    /// All its parameters, the inherited ones first.
    pub fn all_parameters(&'static self) -> impl Iterator<Item = &'static Parameter> {
        let lineage: Vec<_> = std::iter::successors(Some(self), |interaction| interaction.parent).collect();
        lineage.into_iter().rev().flat_map(|interaction| interaction.parameters)
    }
}

/// A parameter of an interaction.
#[derive(Debug, PartialEq, Eq)]
pub struct Parameter {
    /// Its name.
    pub name: &'static str,
    /// Its datatype's name, or `NA`.
    pub data_type: &'static str,
    /// Its unit as the FOM writes it.
    pub unit: Option<&'static str>,
    /// Whether it is an `Option`.
    pub optional: bool,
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

/// Who may write a property, and when.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mode {
    /// Given to the constructor.
    StaticReadWrite,
    /// Set by the owner, and not watched.
    StaticReadOnly,
    /// Set by the owner, and watched by anyone.
    DynamicReadOnly,
    /// Set and watched by anyone.
    DynamicReadWrite,
}

/// How a property, event or method travels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Transport {
    /// Reliably.
    Confirmed,
    /// At best effort, to every subscriber.
    Multicast,
    /// At best effort, to one receiver.
    Unicast,
}

macro_rules! keywords {
    ($($(#[$doc:meta])* $name:ident { $($word:ident),* })*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $name {
            /// The FOM does not say.
            Unstated,
            $(#[doc = concat!("`", stringify!($word), "`")] $word,)*
        }
    )*};
}

keywords! {
    /// Whether federates publish or subscribe to an item.
    Sharing { Publish, Subscribe, PublishSubscribe, Neither }
    /// The order in which messages are delivered.
    Order { Receive, TimeStamp }
    /// Whether an attribute can change owner.
    Ownership { Divest, Acquire, DivestAcquire, NoTransfer }
    /// When an attribute is updated.
    UpdateType { Static, Periodic, Conditional }
}

/// The position among `items`, whose first is the root, of the one at `path`. Failing that, of its
/// nearest ancestor below the root, as an RTI promotes a class that a federate does not know.
pub(crate) fn nearest_path<T>(path: &str, items: &[T], path_of: impl Fn(&T) -> &'static str) -> Option<usize> {
    let root = path_of(items.first()?);
    let mut wanted = match path.strip_prefix(root) {
        Some("") => return Some(0),
        rest => rest.and_then(|rest| rest.strip_prefix('.')).unwrap_or(path),
    };
    loop {
        if let Some(position) = items.iter().position(|item| path_of(item).get(root.len() + 1..) == Some(wanted)) {
            return Some(position);
        }
        wanted = wanted.rsplit_once('.')?.0;
    }
}
