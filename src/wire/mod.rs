//! Values, objects and interactions as the bytes that any RTI carries.
//!
//! | To | Use |
//! |---|---|
//! | encode or decode a record, variant or enum | [`Encode`], [`Decode`] |
//! | encode or decode an alias | [`Codec`], from the package's `codec` module |
//! | send and receive attributes | [`Attributes`] |
//! | send and receive interactions | [`Interaction`] |
//! | go by an RTI's handles instead of names | [`Handles`] |
//!
//! The generated `prelude` has all these traits.

mod attributes;
mod handles;
pub(crate) mod interaction;
mod value;

pub use attributes::Attributes;
pub use handles::{Handles, NoHandle};
pub use interaction::{Damaged, Interaction, Received};
pub use value::{Decode, Encode};

pub use crate::codec::contract::Codec;
pub use crate::codec::error::{Error, ErrorKind};
pub use crate::encoded::{Encoded, Pairs, Rejected};
