//! Interactions: structs whose fields travel one by one, as parameters.

pub mod any;
pub mod declared;
pub mod outgoing;
pub mod received;
pub mod traits;
