//! The services of an HLA run-time infrastructure (RTI) as one trait, [`Rti`], over handles and bytes.
//!
//! [`connect`] picks a back end by its [`Address`]. This crate knows no generated type: simulations use the typed
//! federate of `fom-federate`, which is written over it.

mod address;
mod callback;
mod connect;
mod error;
#[cfg(feature = "evolved")]
pub mod evolved;
pub mod exception;
mod handle;
mod local;
mod module;
mod options;
#[cfg(feature = "protocol")]
#[doc(hidden)]
pub mod protocol;
mod rti;
mod service;
mod time;
mod values;

pub use address::Address;
pub use callback::Callback;
pub use connect::connect;
pub use error::{Error, Result};
pub use handle::{
    AttributeHandle, FederateHandle, InteractionClassHandle, ObjectClassHandle, ObjectHandle, ParameterHandle,
};
pub use module::Module;
pub use options::{Credentials, Options};
pub use rti::Rti;
pub use service::Service;
pub use time::{Time, TimeKind};
pub use values::{Envelope, ValueBuffer, Values};
