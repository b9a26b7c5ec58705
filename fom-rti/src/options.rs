//! What a connection needs beside its address.

use std::fmt;
use std::time::Duration;

/// How to connect. A back end uses the options that apply to it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// The longest wait for an answer from the RTI, after which the connection counts as lost. It is 30 seconds.
    pub timeout: Duration,
    /// What proves to the RTI who is connecting.
    pub credentials: Option<Credentials>,
    /// Certificates in PEM form. If there are any, the server's must come from one of them, not from the usual roots.
    pub tls_roots: Vec<u8>,
    /// The RTI's own settings, each as `name=value`.
    pub settings: Vec<String>,
}

impl Default for Options {
    fn default() -> Self {
        Self { timeout: Duration::from_secs(30), credentials: None, tls_roots: Vec::new(), settings: Vec::new() }
    }
}

/// A secret that the RTI checks on connecting. `Debug` does not show it.
#[derive(Clone, PartialEq, Eq)]
pub enum Credentials {
    /// The standard's `HLAplainTextPassword`.
    Password(String),
    /// A type that the RTI defines.
    Other {
        /// The type's name.
        kind: String,
        /// The secret, encoded as that type asks.
        data: Vec<u8>,
    },
}

impl fmt::Debug for Credentials {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("Credentials(..)")
    }
}
