//! What a connection needs beside its address.

use std::fmt;
use std::time::Duration;

/// How to connect. A back end uses the options that apply to it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// The longest wait for an answer from a server of the Federate Protocol, after which the connection counts as
    /// lost. It is 30 seconds.
    pub timeout: Duration,
    /// What proves to the RTI who is connecting.
    pub credentials: Option<Credentials>,
    /// Whether `credentials` may go to another machine over `fedpro://`, where anybody on the way can read them.
    pub credentials_in_clear: bool,
    /// Certificates in PEM form. If there are any, the server's must come from one of them, not from the usual roots.
    pub tls_roots: Vec<u8>,
    /// The RTI's own settings, each as `name=value`.
    pub settings: Vec<String>,
    /// The most bytes in one frame of the Federate Protocol, sent or received. It is 64 MiB.
    pub max_frame: usize,
    /// How many calls of the Federate Protocol may await their results before the next one waits. It is 1,000, so that
    /// a server that keeps 2,000 frames for resuming, as Pitch's client does, still has every result.
    pub max_queued_calls: usize,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            timeout: Duration::from_secs(30),
            credentials: None,
            credentials_in_clear: false,
            tls_roots: Vec::new(),
            settings: Vec::new(),
            max_frame: 64 << 20,
            max_queued_calls: 1000,
        }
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
