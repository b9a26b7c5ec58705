//! Object classes and interactions, with what the mappings and settings add.

use std::fmt;

use super::datatype::Literal;
use super::decl::{Affixes, Decl, RustName};
use super::id::{ClassId, InteractionId, PackageId, PropertyId, ReducedId, TypeId};
use crate::vocabulary::{Order, Ownership, Sharing, UpdateType};

/// An object class.
#[derive(Clone, Debug, PartialEq)]
pub struct Class {
    /// Its names. The Rust one is its trait's.
    pub decl: Decl,
    /// Its ancestors' names and its own, with dots and without the root. Empty for the root.
    pub path: String,
    /// The package that holds it.
    pub package: PackageId,
    /// Only the root has none.
    pub parent: Option<ClassId>,
    /// Whether code is generated for it.
    pub selected: bool,
    /// Its variant of `hla::AnyObject`.
    pub variant: RustName,
    /// Whether it is published or subscribed to.
    pub sharing: Sharing,
    /// HLA 4's dimensions of the class.
    pub dimensions: Vec<String>,
    /// The paths of HLA 4's directed interactions.
    pub directed_interactions: Vec<String>,
    /// The properties that it declares. The root's first is `rti_id`, which is no HLA attribute.
    pub properties: Vec<Property>,
    /// The events that the mappings give it.
    pub events: Vec<Event>,
    /// The methods that the mappings give it.
    pub methods: Vec<Method>,
}

impl Class {
    /// The struct with its state.
    pub const BASE: Affixes = ("", "Base");
    /// The trait that its owner writes.
    pub const IMPL: Affixes = ("", "Impl");

    /// The HLA attributes that it declares: its properties without the root's `rti_id`.
    pub fn attributes(&self) -> impl Iterator<Item = &Property> + Clone {
        self.properties.iter().filter(|property| !property.local)
    }

    /// Whether its owner has anything to write.
    pub fn needs_impl(&self) -> bool {
        !self.methods.is_empty() || self.properties.iter().any(|property| property.checked)
    }
}

/// An attribute, as a property of its class.
#[derive(Clone, Debug, PartialEq)]
pub struct Property {
    /// Its names. The Rust one is its getter's.
    pub decl: Decl,
    /// Its type.
    pub datatype: TypeId,
    /// Whether it is an `Option`.
    pub optional: bool,
    /// The default that a note states.
    pub default: Option<Literal>,
    /// The attribute that a note names as its default, whose value it has until it is set.
    ///
    /// That one is of the same class or an ancestor, has the same datatype, and is not optional. It may
    /// follow a third, but the chain ends.
    pub follows: Option<PropertyId>,
    /// Who may write it, and when.
    pub mode: Mode,
    /// Whether the owner is asked before an outside write.
    pub checked: bool,
    /// Whether it is the root's `rti_id`, which is no HLA attribute and is never sent.
    pub local: bool,
    /// When it is updated.
    pub update_type: UpdateType,
    /// The condition for an update, or nothing.
    pub update_condition: String,
    /// Whether it can change owner.
    pub ownership: Ownership,
    /// Whether it is published or subscribed to.
    pub sharing: Sharing,
    /// How it is delivered.
    pub transportation: Transportation,
    /// In which order it is delivered.
    pub order: Order,
    /// Its dimensions or, in HLA 4, those of its class.
    pub dimensions: Vec<String>,
}

impl Property {
    /// `set_x`
    pub const SET: Affixes = ("set_", "");
    /// `set_next_x`
    pub const SET_NEXT: Affixes = ("set_next_", "");
    /// `next_x`
    pub const NEXT: Affixes = ("next_", "");
    /// `on_x_changed`
    pub const ON_CHANGED: Affixes = ("on_", "_changed");
    /// `check_x`
    pub const CHECK: Affixes = ("check_", "");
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

impl Mode {
    /// Whether it changes over time.
    pub fn is_dynamic(self) -> bool {
        matches!(self, Self::DynamicReadOnly | Self::DynamicReadWrite)
    }
}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::StaticReadWrite => "static read-write",
            Self::StaticReadOnly => "static read-only",
            Self::DynamicReadOnly => "dynamic read-only",
            Self::DynamicReadWrite => "dynamic read-write",
        })
    }
}

/// An HLA transportation.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Transportation {
    /// Its name. `HLAreliable` where the FOM gives none.
    pub name: String,
    /// Whether delivery is guaranteed.
    pub reliable: bool,
}

impl Transportation {
    /// The transport of a property or an event.
    pub fn to_many(&self) -> Transport {
        if self.reliable { Transport::Confirmed } else { Transport::Multicast }
    }

    /// The transport of a method.
    pub fn to_one(&self) -> Transport {
        if self.reliable { Transport::Confirmed } else { Transport::Unicast }
    }
}

/// How a property, event or method travels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transport {
    /// Reliably.
    Confirmed,
    /// At best effort, to every subscriber.
    Multicast,
    /// At best effort, to one receiver.
    Unicast,
}

/// An interaction.
#[derive(Clone, Debug, PartialEq)]
pub struct Interaction {
    /// Its names. The Rust one is that of the struct with every parameter.
    pub decl: Decl,
    /// Its ancestors' names and its own, with dots and without the root. Empty for the root.
    pub path: String,
    /// The package that holds it.
    pub package: PackageId,
    /// Only the root has none.
    pub parent: Option<InteractionId>,
    /// Whether code is generated for it.
    pub selected: bool,
    /// Its variant of `hla::AnyInteraction`.
    pub variant: RustName,
    /// Whether it is published or subscribed to.
    pub sharing: Sharing,
    /// How it is delivered.
    pub transportation: Transportation,
    /// In which order it is delivered.
    pub order: Order,
    /// Its dimensions.
    pub dimensions: Vec<String>,
    /// The parameters that it declares.
    pub parameters: Vec<Parameter>,
}

/// A parameter of an interaction.
#[derive(Clone, Debug, PartialEq)]
pub struct Parameter {
    /// Its names.
    pub decl: Decl,
    /// Its type.
    pub datatype: TypeId,
    /// Whether it is an `Option`.
    pub optional: bool,
    /// The default that a note states.
    pub default: Option<Literal>,
}

/// The struct of an interaction's parameters without those that a mapping ignores.
#[derive(Clone, Debug, PartialEq)]
pub struct Reduced {
    /// The struct's name, in the interaction's package.
    pub rust: RustName,
    /// The interaction.
    pub interaction: InteractionId,
    /// The parameters left, as positions in [`Model::parameters`](super::Model::parameters).
    pub kept: Vec<usize>,
}

/// How an interaction's parameters are handed over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Payload {
    /// One by one: positions in [`Model::parameters`](super::Model::parameters).
    Arguments(Vec<usize>),
    /// As the interaction's own struct.
    Whole,
    /// As a struct without the ignored ones.
    Reduced(ReducedId),
}

/// An interaction mapped to an event of a class.
#[derive(Clone, Debug, PartialEq)]
pub struct Event {
    /// The interaction's name, the stem of `on_x` and `emit_x`, and the place of the mapping.
    pub decl: Decl,
    /// The interaction.
    pub interaction: InteractionId,
    /// What listeners get.
    pub payload: Payload,
}

impl Event {
    /// `on_x`
    pub const ON: Affixes = ("on_", "");
    /// `emit_x`
    pub const EMIT: Affixes = ("emit_", "");
}

/// An interaction mapped to a method of a class.
#[derive(Clone, Debug, PartialEq)]
pub struct Method {
    /// The interaction's name, the method's, and the place of the mapping.
    pub decl: Decl,
    /// The interaction.
    pub interaction: InteractionId,
    /// What the caller passes.
    pub payload: Payload,
    /// What the caller gets.
    pub returns: Returns,
    /// Whether the caller gets the result directly instead of a reply.
    pub local: bool,
    /// Whether the owner gets a promise to answer when it chooses.
    pub deferred: bool,
}

impl Method {
    /// `x_impl`
    pub const IMPL: Affixes = ("", "_impl");
}

/// What a method gives back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Returns {
    /// `()`
    Nothing,
    /// A datatype.
    DataType(TypeId),
    /// An interaction's own struct.
    Whole(InteractionId),
    /// An interaction's struct without the ignored parameters.
    Reduced(ReducedId),
}
