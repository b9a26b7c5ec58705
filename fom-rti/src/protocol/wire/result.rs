//! What the RTI answers to a call. Results that are one handle or name are in [`data`](super::data).

#![expect(missing_docs, reason = "the fields are the standard's")]

use prost::Message;

use super::data::{HandleSet, Opaque};

/// The number of [`Exception`] among the alternatives of `CallResponse`.
pub const EXCEPTION: usize = 1;

/// The number of the alternative that answers the call of number `call`.
pub const fn answering(call: usize) -> usize {
    call + 1
}

#[derive(Clone, PartialEq, Message)]
pub struct Exception {
    #[prost(string, tag = "1")]
    pub name: String,
    #[prost(string, tag = "2")]
    pub details: String,
}

#[derive(Clone, PartialEq, Message)]
pub struct Connected {
    #[prost(message, required, tag = "1")]
    pub configuration: Configured,
}

#[derive(Clone, PartialEq, Message)]
pub struct Configured {
    #[prost(int32, tag = "3")]
    pub settings: i32,
}

impl Configured {
    pub const SETTINGS_APPLIED: Self = Self { settings: 2 };
}

#[derive(Clone, PartialEq, Message)]
pub struct Joined {
    #[prost(message, required, tag = "1")]
    pub membership: Membership,
}

#[derive(Clone, PartialEq, Message)]
pub struct Membership {
    #[prost(message, required, tag = "1")]
    pub federate: Opaque,
    #[prost(string, tag = "2")]
    pub time: String,
}

#[derive(Clone, PartialEq, Message)]
pub struct Divested {
    #[prost(message, required, tag = "1")]
    pub attributes: HandleSet,
}
