//! Why a service failed.

use std::fmt;

use crate::service::Service;

/// The result of a service.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a service failed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The address is malformed, or its back end is not in this program.
    Address {
        /// What is wrong with it. The address is not repeated, since one may hold a secret.
        reason: String,
    },
    /// The RTI refused the call. The connection is still good.
    Exception {
        /// What was called.
        service: Service,
        /// The standard's name for the exception, such as `NameNotFound`.
        name: String,
        /// The RTI's own words.
        text: String,
    },
    /// This RTI does not have the service, or has it broken. The connection is still good.
    Unsupported {
        /// What was called.
        service: Service,
        /// What is known about it.
        reason: String,
    },
    /// The connection could not be made, or is lost. Every later call fails too.
    Connection {
        /// What happened.
        reason: String,
    },
}

impl Error {
    /// An [`Error::Exception`].
    pub fn exception(service: Service, name: impl Into<String>, text: impl Into<String>) -> Self {
        Self::Exception { service, name: name.into(), text: text.into() }
    }

    /// An [`Error::Unsupported`].
    pub fn unsupported(service: Service, reason: impl Into<String>) -> Self {
        Self::Unsupported { service, reason: reason.into() }
    }

    /// An [`Error::Connection`].
    pub fn connection(reason: impl Into<String>) -> Self {
        Self::Connection { reason: reason.into() }
    }

    /// Whether this is the exception of that name. [`exception`](crate::exception) has the usual ones.
    pub fn is(&self, exception: &str) -> bool {
        matches!(self, Self::Exception { name, .. } if name == exception)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Address { reason } => write!(formatter, "cannot use the RTI's address: {reason}"),
            Self::Exception { service, name, text } => write!(formatter, "{service} failed with {name}: {text}"),
            Self::Unsupported { service, reason } => write!(formatter, "this RTI does not support {service}: {reason}"),
            Self::Connection { reason } => write!(formatter, "no connection to the RTI: {reason}"),
        }
    }
}

impl std::error::Error for Error {}
