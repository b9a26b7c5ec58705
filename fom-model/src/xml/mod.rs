//! XML text to a tree in which everything keeps its position.

mod parser;
mod tree;

pub(crate) use parser::parse;
pub use tree::{Attribute, Node};
pub(crate) use tree::{Document, Foreign};
