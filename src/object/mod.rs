//! Objects: their state, their listeners, and the traits that tie generated classes to both.

pub mod access;
pub mod any;
pub mod base;
pub mod listeners;
mod outgoing;
mod slots;
pub mod state;
pub mod traits;
pub mod view;
