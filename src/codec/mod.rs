//! Each encoding of HLA and RPR, written once. Generated code only says which applies where.
//!
//! A generic function is compiled again for every datatype that a program uses, and so is each iterator adaptor and
//! closure in it. So generic functions here are short and plain. The rules are in functions without type parameters
//! ([`stream`], [`layout`], [`framing`], [`header`]), which also serve a FOM that is known only at run time.

#![expect(clippy::missing_errors_doc, reason = "these are not public API, and fail as `wire::Codec` says")]

pub mod array;
pub mod contract;
pub mod count;
pub mod error;
pub mod framing;
pub mod header;
pub mod layout;
pub mod limits;
pub mod record;
pub mod scalar;
pub mod sequence;
pub mod special;
pub mod stream;
pub mod text;
pub mod variant;
