//! The federate's work, over metadata and `dyn` objects. It knows no model, so programs do not compile it again.
//!
//! An RTI cannot be called while it passes on callbacks. So a callback changes only the `State`, and leaves a duty
//! where a call is needed; the [`Session`], which has the RTI too, does those afterwards.

pub mod classes;
mod declaring;
mod interactions;
pub mod joining;
mod leaving;
mod members;
mod objects;
mod ownership;
mod points;
mod receiving;
mod sending;
pub mod stamps;
mod state;
mod stepping;
pub mod store;
mod time;

pub(crate) use state::Session;
