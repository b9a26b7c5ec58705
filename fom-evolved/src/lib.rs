//! The binding to the C++ API of IEEE 1516.1-2010, which is known as HLA Evolved.
//!
//! This is a part of `fom-rti`, whose feature `evolved` turns it on, and is not meant to be used by itself. It is a
//! crate of its own so that all others can forbid `unsafe` code.
//!
//! With the feature `bridge`, it is built against the RTI in `FOM_RTI_HOME`. If `DOCS_RS` is set, the C++ side is left
//! out, so that the Rust side can be checked and documented where there is no RTI.

#[cfg(feature = "bridge")]
mod bridge;
mod vendor;

#[cfg(feature = "bridge")]
pub use {bridge::ffi::*, cxx::Exception, cxx::UniquePtr};

pub use vendor::{Quirk, Vendor};

/// The RTI that this crate was built against.
#[cfg(feature = "bridge")]
pub fn vendor() -> &'static Vendor {
    Vendor::KNOWN.iter().find(|vendor| vendor.name == env!("FOM_RTI_VENDOR")).unwrap_or(&Vendor::OTHER)
}

/// What a C++ compiler needs, after the source files, to build a federate against the same RTI.
#[cfg(feature = "bridge")]
pub fn compiler_arguments() -> impl Iterator<Item = &'static str> {
    env!("FOM_RTI_ARGUMENTS").split('\t')
}
