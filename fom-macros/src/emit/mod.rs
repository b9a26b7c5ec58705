//! The model as tokens, one file for each kind of item.
//!
//! What rustc does with the output is most of a user's build time. So an item here is a declaration, a
//! table or one call into the `fom` crate, and every function is generic or `#[inline]`, which leaves
//! it uncompiled until it is used.
//!
//! `quote!` has the compiler lex each literal and doc comment in it, every time it runs. Where that is often, they are
//! interpolated instead. Bodies name their type, because rustc checks `Self::Variant` more slowly than a path.

mod access;
mod alias;
mod any;
mod base;
mod class;
mod code;
mod context;
mod deliveries;
mod docs;
mod enumeration;
mod expansion;
mod interaction;
mod keywords;
mod members;
mod metadata;
mod model_type;
mod package;
mod record;
mod serde;
mod serde_objects;
mod standard;
mod structure;
mod tokens;
mod variant;

pub use expansion::{Options, model};
