//! What generated code names. None of it is public API.
//!
//! The standard library's names are here too, because a FOM may have types called `String` or `Option`.

pub use std::convert::{From, Into};
pub use std::fmt::{Debug, Display, Formatter, Result as FmtResult};
pub use std::hash::{Hash, Hasher};
pub use std::ops::{Deref, DerefMut, FnMut};
pub use std::option::Option::{self, None, Some};
pub use std::prelude::v1::{AsRef, Clone, Copy, Default, Eq, IntoIterator, PartialEq, Send, Sized, String, Vec};
pub use std::result::Result::{self, Err, Ok};
pub use std::str::FromStr;

pub use crate::bounded::BoundedVec;
pub use crate::call::{CallError, Promise, Reply};
pub use crate::codec::array::Array;
pub use crate::codec::contract::{Codec, Datatype, Layout};
pub use crate::codec::count::Count;
pub use crate::codec::error::Error;
pub use crate::codec::framing::{Counted, Fixed, Lengthless, NullTerminated};
pub use crate::codec::record::{Fields, Framed, Record, Visit, VisitMut, debug_fields, lend, show};
pub use crate::codec::scalar::{Big, Bool, Enum, Little, Measured};
pub use crate::codec::special::{Nothing, Optional, Padding, Unencodable};
pub use crate::codec::text::{Ascii, Text, Utf16};
pub use crate::codec::variant::{AlternativeReader, AlternativeWriter, Alternatives, Variant, VariantFraming};
pub use crate::enumeration::{Enumeration, Table, UnknownEnumerator, debug, display, from_value, name, parse};
pub use crate::meta::{
    Class, Event, Interaction as InteractionMeta, Method, Mode, Ownership, Parameter, Property, Sharing, Transport,
    UpdateType,
};
pub use crate::object::access::{Callback, discovered, emit, find_class, get, init, next, on_change, on_event, stage};
pub use crate::object::listeners::Subscription;
pub use crate::object::state::State;
pub use crate::object::traits::{Base, Extends, HasBase, Layer, Object, OwnedBy, assert_owned};
pub use crate::quantity::Quantity;
pub use crate::slot::{default_slot, slot};
pub use crate::wire::Interaction;
pub use crate::wire::interaction::{Parameters, find_interaction, receive, to_parameters};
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
