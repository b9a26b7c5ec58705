//! Objects: their state, their listeners, and the traits that tie generated classes to both.

pub mod access;
mod index_set;
pub mod listeners;
pub mod state;
pub mod traits;
