//! The resolved model: everything that a code generator or a report needs, already decided.

mod class;
mod datatype;
mod decl;
mod enumeration;
mod id;
mod layout;
mod note;
mod offsets;
mod queries;
mod resolved;
mod shape;

pub use class::{
    Class, Event, Interaction, Method, Mode, Parameter, Payload, Property, Reduced, Returns, Transport, Transportation,
};
pub use datatype::{
    Alternative, Array, Basic, Charset, Container, Count, DataType, Field, Kind, Literal, Record, Selector, Simple,
    Variant,
};
pub(crate) use decl::affixed;
pub use decl::{Affixes, Decl, RustName};
pub use enumeration::{Enumeration, Enumerator};
pub use id::{ClassId, Id, InteractionId, PackageId, PropertyId, ReducedId, Table, TypeId};
pub use layout::{Layout, Traits};
pub use note::Note;
pub use offsets::Header;
pub(crate) use offsets::align;
pub use resolved::{ItemId, Model, Package};
pub use shape::{Bound, Case, RustType, SharedField, serde_keys};

pub use crate::vocabulary::{Framing, VariantFraming};
