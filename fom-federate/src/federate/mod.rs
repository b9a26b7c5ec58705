//! The typed face of a session. Programs compile what they call of it, so it is kept thin.

mod declarations;
mod objects;
mod ownership;
mod points;
mod stepping;
mod time;

pub use stepping::Federate;
