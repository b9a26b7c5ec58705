//! What generated code names. None of it is public API.
//!
//! The standard library's names are here too, because a FOM may have types called `String` or `Option`.

// From `core` where they can be: without `std`'s own dependencies, rust-analyzer cannot follow its re-exports.
pub use core::cmp::{Ord, Ordering, PartialOrd};
pub use core::convert::{From, Into};
pub use core::fmt::{Debug, Display, Formatter, Result as FmtResult};
pub use core::hash::{Hash, Hasher};
pub use core::ops::{Deref, FnMut};
pub use core::option::Option::{self, None, Some};
pub use core::prelude::v1::{AsRef, Clone, Copy, Default, Eq, IntoIterator, PartialEq, Send, Sized};
pub use core::result::Result::{self, Err, Ok};
pub use core::str::FromStr;
pub use std::prelude::v1::{String, Vec};

pub use crate::bounded::{BoundedVec, FixedArray};
pub use crate::call::{CallError, Promise, Reply};
pub use crate::codec::array::Array;
pub use crate::codec::contract::{Codec, Datatype};
pub use crate::codec::count::Count;
pub use crate::codec::error::{Error, in_member};
pub use crate::codec::framing::{ArrayFormat, Counted, Fixed, Framing, Lengthless, NullTerminated};
pub use crate::codec::header::{Header, VariantFraming};
pub use crate::codec::layout::Layout;
pub use crate::codec::record::{FixedFields, FixedRecord, VaryingFields, VaryingRecord};
pub use crate::codec::scalar::{Big, Bool, Little, Measured};
pub use crate::codec::sequence::WithLength;
pub use crate::codec::special::{NoPayload, Optional, Padding, Unencodable};
pub use crate::codec::stream::{Reader, Writer};
pub use crate::codec::text::{Ascii, Text, Utf16};
pub use crate::codec::variant::{Alternatives, PayloadReader, PayloadWriter, Variant};
pub use crate::enumeration::{
    Enum, Enumeration, Enumerators, Sorting, Table, UnknownEnumerator, debug_enumerator, display_enumerator,
    parse_enumerator,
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
pub use crate::object::access::{Callback, emit, get, next, on_change, on_event, rti_id_index, stage};
pub use crate::object::any::{ListsClasses, ObjectKind, classes, classes_below, find_class, object_kind};
pub use crate::object::base::{
    AnyBase, BareBase, Base, Construction, DeclaredClass, Extends, OwnedBy, assert_owned, lend_state,
};
pub use crate::object::listeners::Subscription;
pub use crate::object::state::{State, StateMut};
pub use crate::object::traits::{Object, OfClass, Stateful};
pub use crate::object::view::{View, ViewMut};
pub use crate::quantity::Quantity;
pub use crate::slot::{slot, slot_starting_as};
pub use crate::variant_of::VariantOf;
pub use crate::{meta, units, wire};

/// Serde, and the helpers for it.
#[cfg(feature = "serde")]
pub mod serde {
    pub use crate::serde::*;
}
