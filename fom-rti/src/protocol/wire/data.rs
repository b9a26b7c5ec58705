//! What calls, results and callbacks have in common.

#![expect(missing_docs, reason = "the fields are the standard's")]

use prost::Message;
use prost::bytes::Bytes;

use crate::time::{Time, TimeKind};

/// A handle, a time or an interval.
#[derive(Clone, PartialEq, Message)]
pub struct Opaque {
    #[prost(bytes = "bytes", tag = "1")]
    pub data: Bytes,
}

impl Opaque {
    /// A copy of `data`.
    pub fn new(data: &[u8]) -> Self {
        Self { data: Bytes::copy_from_slice(data) }
    }

    /// The time that this holds, unless it has the wrong length.
    pub fn time(&self, kind: TimeKind) -> Option<Time> {
        let bytes = self.data[..].try_into().ok()?;
        Some(match kind {
            TimeKind::Float => Time::Float(f64::from_be_bytes(bytes)),
            TimeKind::Integer => Time::Integer(i64::from_be_bytes(bytes)),
        })
    }
}

/// How a time or an interval travels.
pub fn time_bytes(time: Time) -> [u8; 8] {
    match time {
        Time::Float(time) => time.to_be_bytes(),
        Time::Integer(time) => time.to_be_bytes(),
    }
}

#[derive(Clone, PartialEq, Message)]
pub struct Empty {}

/// A message whose one field is a name, a label or a description.
#[derive(Clone, PartialEq, Message)]
pub struct Text {
    #[prost(string, tag = "1")]
    pub text: String,
}

/// A message whose one field is a handle or a time.
#[derive(Clone, PartialEq, Message)]
pub struct Single {
    #[prost(message, required, tag = "1")]
    pub value: Opaque,
}

#[derive(Clone, PartialEq, Message)]
pub struct HandleSet {
    #[prost(message, repeated, tag = "1")]
    pub handles: Vec<Opaque>,
}

/// Some attributes of an object or a class, with a tag where the service has one.
#[derive(Clone, PartialEq, Message)]
pub struct Attributes {
    #[prost(message, required, tag = "1")]
    pub of: Opaque,
    #[prost(message, required, tag = "2")]
    pub attributes: HandleSet,
    #[prost(bytes = "bytes", tag = "3")]
    pub tag: Bytes,
}

/// An attribute or a parameter.
#[derive(Clone, PartialEq, Message)]
pub struct Value {
    #[prost(message, required, tag = "1")]
    pub handle: Opaque,
    #[prost(bytes = "bytes", tag = "2")]
    pub bytes: Bytes,
}

#[derive(Clone, PartialEq, Message)]
pub struct ValueMap {
    #[prost(message, repeated, tag = "1")]
    pub values: Vec<Value>,
}

/// A synchronization point.
#[derive(Clone, PartialEq, Message)]
pub struct Point {
    #[prost(string, tag = "1")]
    pub label: String,
    #[prost(bytes = "bytes", tag = "2")]
    pub tag: Bytes,
}
