//! `local://`: an RTI inside this process.
//!
//! A federation is plain data behind one lock. A service runs on its caller's thread and leaves callbacks in the
//! members' inboxes, so there is no thread, socket or timer here.

mod catalog;
mod clock;
mod connection;
mod declarations;
mod federation;
mod inbox;
mod instances;
mod interactions;
mod mailbox;
mod member;
mod membership;
mod objects;
mod ownership;
mod points;
mod refusal;
mod registry;
mod timing;
mod xml;

pub(crate) use connection::Connection;
