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
//! The generated `prelude` has all these traits. [`Indexed`] and [`Outgoing`] are for those who write a federate layer.

mod attributes;
mod codec;
mod handles;
mod indexed;
mod value;

pub use attributes::Attributes;
pub use codec::Codec;
pub use handles::{Handles, NoHandle};
pub use indexed::Indexed;
pub use value::{Decode, Encode};

pub use crate::codec::error::{Error, ErrorKind};
pub use crate::encoded::{Encoded, Pairs, Rejected};
pub use crate::interaction::outgoing::{Outgoing, Partial};
pub use crate::interaction::received::{Damaged, Received};
pub use crate::interaction::traits::Interaction;
