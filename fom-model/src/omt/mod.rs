//! Modules as written: the whole Object Model Template, in one shape whatever the edition.

mod attributes;
mod element;
pub(crate) mod fed;
mod grammar;
pub(crate) mod mim;
mod module;
mod normalize;
mod slips;
pub(crate) mod standard_types;
mod tag;

pub use element::Element;
pub use grammar::{DATATYPE_TABLES, Grammar, INTERACTION_ROOT, OBJECT_ROOT};
pub use mim::{is_mom, is_privilege, is_reserved};
pub use module::{Edition, Module, Role};
pub use tag::Tag;

pub use crate::xml::{Attribute, Node};
