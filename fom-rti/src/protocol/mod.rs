//! The back end for `fedpro://` and `fedpros://`: a client of the Federate Protocol of IEEE 1516.1-2025.
//!
//! Each layer uses the next: `services` and `delivery` translate the trait, `channel` makes calls, `link` moves bytes
//! over a `transport`, `session` keeps the protocol's rules, and [`wire`] has the frames and messages.
//!
//! [`wire`] is public only for this project's test server and fuzzer, and may change in any release.

mod backlog;
mod channel;
mod client;
pub(crate) mod connect;
mod delivery;
mod fault;
mod handles;
mod link;
mod outbox;
mod services;
mod session;
#[cfg(feature = "tls")]
mod tls;
mod transport;
pub mod wire;
