//! A typed HLA federate: it joins a federation, and keeps the objects of a [`fom!`](fom::fom) model in step with it.

mod arrival;
mod builder;
mod error;
mod event;
mod fault;
mod federate;
mod index_set;
mod key;
mod notice;
mod remote;
mod selection;
mod session;
mod tag;

pub use arrival::Arrival;
pub use builder::Builder;
pub use error::{Error, Result};
pub use event::{Event, Events, Incoming, Removal};
pub use fault::Fault;
pub use federate::Federate;
pub use fom_rti::{self as rti, Module, Options, Time, TimeKind};
pub use key::{Key, ObjectKey};
pub use notice::{Ownership, OwnershipChange};
pub use remote::Remote;
pub use selection::{Attributes, PRIVILEGE_TO_DELETE, Scope};
pub use tag::{DisTime, Tag};
