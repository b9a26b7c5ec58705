//! What generated code names. None of it is public API.
//!
//! The standard library's names are here too, because a FOM may have types called `String` or `Option`.
//!
//! # Lazy tables
//!
//! rustc evaluates and validates each constant that has no type parameter, whether or not it is used. So a constant that
//! is costly, or leads to one, has the parameter `Lazy`. Generated code allows any type there, and only `()` is asked for.

// From `core` where they can be: without `std`'s own dependencies, rust-analyzer cannot follow its re-exports.
pub use core::any::Any;
pub use core::convert::{From, Into};
pub use core::fmt::{Debug, Display, Formatter, Result as FmtResult};
pub use core::hash::{Hash, Hasher};
pub use core::ops::{Deref, DerefMut, FnMut};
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
pub use crate::meta::class::Extras;
pub use crate::meta::{Event, Method, Transport};
pub use crate::object::access::{Callback, construct, emit, find_class, get, next, on_change, on_event, stage};
pub use crate::object::listeners::Subscription;
pub use crate::object::state::State;
pub use crate::object::traits::{Base, Extends, HasBase, Layer, Object, OwnedBy, Wrapper, assert_owned, blank};
pub use crate::packed::Packed;
pub use crate::parameters::{
    Message, Meta, NO_FIELD, Parameters, Source, build, clone_message, clone_parameters, debug_parameters,
    equal_parameters, hash_parameters, take, take_or,
};
pub use crate::quantity::Quantity;
pub use crate::slot::slot;
pub use crate::wire::interaction::{find_interaction, receive, to_parameters};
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
