//! What the Federate Protocol's client is tested against. It listens on loopback only, and is no RTI for real use.
//!
//! - [`Server`] puts the protocol in front of any back end.
//! - [`Relay`] cuts connections at random bytes.
//! - [`acknowledge`] answers calls without running them, for benchmarks.

mod acknowledge;
mod callbacks;
mod calls;
mod handles;
mod identity;
mod listener;
mod relay;
mod server;
mod session;

pub use acknowledge::acknowledge;
pub use identity::Identity;
pub use listener::Listener;
pub use relay::Relay;
pub use server::Server;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/protocol.md")]
struct Manual;
