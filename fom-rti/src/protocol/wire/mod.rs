//! The protocol's frames and messages, for either side of a connection.
//!
//! Only the messages and fields that [`Rti`](crate::Rti) needs are declared, and those of one shape share a type.
//! Their numbers and layouts are the standard's: Reprinted with permission from IEEE 1516.1(TM)-2025.

pub mod alternatives;
pub mod call;
pub mod callback;
pub mod data;
mod frame;
mod reader;
pub mod result;
pub mod sending;
mod sequence;

pub use frame::{ACCEPTED, Body, Frame, HEADER, Malformed, VERSION};
pub use reader::FrameReader;
pub use sequence::Sequence;
