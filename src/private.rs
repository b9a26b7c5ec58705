//! What generated code names. None of it is public API.
//!
//! The standard library's names are here too, because a FOM may have types called `String` or `Option`.

// From `core` where they can be: without `std`'s own dependencies, rust-analyzer cannot follow its re-exports.
pub use core::convert::{From, Into};
pub use core::fmt::{Debug, Display, Formatter, Result as FmtResult};
pub use core::hash::{Hash, Hasher};
pub use core::ops::{Deref, FnMut};
pub use core::option::Option::{self, None, Some};
pub use core::prelude::v1::{AsRef, Clone, Copy, Default, Eq, IntoIterator, PartialEq, Send, Sized};
pub use core::result::Result::{self, Err, Ok};
pub use core::str::FromStr;
pub use std::prelude::v1::{String, Vec};

pub use crate::bounded::BoundedVec;
pub use crate::call::{CallError, Promise, Reply};
pub use crate::codec::array::Array;
pub use crate::codec::contract::{Codec, Datatype};
pub use crate::codec::count::Count;
pub use crate::codec::error::Error;
pub use crate::codec::framing::{Counted, Fixed, Lengthless, NullTerminated};
pub use crate::codec::record::{Fields, Record, Visit, VisitMut, debug_fields};
pub use crate::codec::run::{Run, RunMut};
pub use crate::codec::scalar::{Big, Bool, Enum, Little, Measured};
pub use crate::codec::special::{Nothing, Optional, Padding, Unencodable};
pub use crate::codec::text::{Ascii, Text, Utf16};
pub use crate::codec::variant::{AlternativeReader, AlternativeWriter, Alternatives, Variant};
pub use crate::enumeration::{
    Enumerated, Enumeration, Table, UnknownEnumerator, debug, display, equal_values, hash_value, listed_number, parse,
};
pub use crate::interaction::any::{
    Content, InteractionKind, ListsInteractions, interaction_kind, interactions, interactions_below, receive_named,
};
pub use crate::interaction::declared::{
    DeclaredInteraction, VisitParameters, debug_parameters, decode, interaction, interaction_of,
};
pub use crate::interaction::outgoing::{Outgoing, to_parameters};
pub use crate::meta::class::{Attribute, ClassDeclaration};
pub use crate::meta::interaction::InteractionDeclaration;
pub use crate::meta::{
    Delivery, Event, Method, Mode, Order, Ownership, Parameter, Property, Sharing, Tags, Transport, UpdateType,
};
pub use crate::model::Model;
pub use crate::object::access::{Callback, emit, get, init, next, on_change, on_event, rti_id_index, stage};
pub use crate::object::any::{ListsClasses, ObjectKind, classes, classes_below, find_class, object_kind};
pub use crate::object::base::{AnyBase, Base, DeclaredClass, Extends, OwnedBy, assert_owned, lend_state};
pub use crate::object::listeners::Subscription;
pub use crate::object::state::{State, StateMut};
pub use crate::object::traits::{Object, OfClass, Stateful};
pub use crate::object::view::{View, ViewMut};
pub use crate::packed::Packed;
pub use crate::quantity::Quantity;
pub use crate::slot::{slot, slot_starting_as};
pub use crate::variant_of::VariantOf;
pub use crate::{meta, units, wire};

/// Serde, and the helpers for it.
#[cfg(feature = "serde")]
pub mod serde {
    pub use crate::serde::*;
}

/// `Default::default()` in fewer tokens.
#[inline]
pub fn default<T: Default>() -> T {
    T::default()
}
