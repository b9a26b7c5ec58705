//! A typed HLA federate: it joins a federation, and keeps the objects of a [`fom!`](fom::fom) model in step with it.
//!
//! Start at [`Federate::builder`]. The manual's page `docs/federation.md` explains the terms.
//!
//! ```
//! mod model {
//!     fom::fom!(dirs = ["../examples/foms/fleet"], embed = true);
//! }
//! use fom_federate::Federate;
//! use model::{fleet, hla, prelude::*};
//!
//! # fn main() -> Result<(), Box<dyn std::error::Error>> {
//! let mut federate = Federate::<hla::Model>::builder("Sailor").join("local://demo", "Harbour")?;
//! federate.subscribe::<fleet::VesselBase>()?;
//! let ferry = federate.register(fleet::FerryBase::new("Skylark", "MSKY3".try_into()?, fleet::Distance::new(48.0)))?;
//! federate[ferry].set_next_passengers(112);
//! for event in federate.step()? {
//!     println!("{event:?}");
//! }
//! for vessel in federate.remote::<fleet::VesselBase>() {
//!     println!("{} is {:?}", vessel.name(), vessel.status());
//! }
//! # Ok(())
//! # }
//! ```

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

/// Runs the samples of the manual as tests.
#[cfg(doctest)]
#[doc = include_str!("../../docs/federation.md")]
mod manual {}
