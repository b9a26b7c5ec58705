//! The one merge: the union of all modules and extensions, with every declaration kept.

mod agreement;
mod fom;
mod item;
mod unite;

pub use fom::{Counts, Fom};
pub use item::{Declaration, Item};
