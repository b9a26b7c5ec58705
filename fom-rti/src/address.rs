//! Where an RTI is.

use std::fmt;
use std::str::FromStr;

use crate::error::Error;

const PROTOCOL_PORT: u16 = 15164;
const PROTOCOL_TLS_PORT: u16 = 15165;

/// Where an RTI is, and which back end reaches it.
///
/// ```
/// use fom_rti::Address;
///
/// let address: Address = "fedpro://rti.example".parse()?;
/// assert_eq!(address, Address::Protocol { host: "rti.example".into(), port: 15164, tls: false });
/// # Ok::<(), fom_rti::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Address {
    /// `local://name`: the RTI of that name in this process.
    Local(String),
    /// `evolved:designator`: the IEEE 1516-2010 RTI that the program was built with. The designator is the RTI's own.
    Evolved(String),
    /// `fedpro://host[:port]` or `fedpros://host[:port]`: a server of the Federate Protocol.
    Protocol {
        /// A name or an IP address, without brackets.
        host: String,
        /// By default 15164, or 15165 with TLS.
        port: u16,
        /// Whether the scheme was `fedpros`.
        tls: bool,
    },
}

impl FromStr for Address {
    type Err = Error;

    fn from_str(address: &str) -> Result<Self, Error> {
        let (scheme, rest) = address.trim().split_once(':').unwrap_or_default();
        match (scheme.to_ascii_lowercase().as_str(), rest.strip_prefix("//")) {
            ("local", Some(name)) => Ok(Self::Local(name.to_owned())),
            ("evolved", _) => Ok(Self::Evolved(rest.to_owned())),
            ("fedpro", Some(server)) => protocol(server, false),
            ("fedpros", Some(server)) => protocol(server, true),
            _ => Err(malformed("it must start with `local://`, `evolved:`, `fedpro://` or `fedpros://`")),
        }
    }
}

fn protocol(server: &str, tls: bool) -> Result<Address, Error> {
    let server = server.strip_suffix('/').unwrap_or(server);
    if server.contains(['@', '/', '?', '#']) {
        return Err(malformed("only a host and a port may follow `//`; credentials go in the options"));
    }
    let (host, port) = match server.strip_prefix('[') {
        Some(bracketed) => bracketed.split_once(']').ok_or_else(|| malformed("the `[` has no `]`"))?,
        None => server.split_at(server.find(':').unwrap_or(server.len())),
    };
    if host.is_empty() {
        return Err(malformed("it has no host; an IPv6 address goes in brackets"));
    }
    let port = match port {
        "" if tls => PROTOCOL_TLS_PORT,
        "" => PROTOCOL_PORT,
        _ => (port.strip_prefix(':').and_then(|digits| digits.parse().ok()).filter(|port| *port != 0))
            .ok_or_else(|| malformed("the port must be a number from 1 to 65535"))?,
    };
    Ok(Address::Protocol { host: host.to_owned(), port, tls })
}

fn malformed(reason: &str) -> Error {
    Error::Address { reason: reason.to_owned() }
}

impl fmt::Display for Address {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Local(name) => write!(formatter, "local://{name}"),
            Self::Evolved(designator) => write!(formatter, "evolved:{designator}"),
            Self::Protocol { host, port, tls } => {
                let scheme = if *tls { "fedpros" } else { "fedpro" };
                let (open, close) = if host.contains(':') { ("[", "]") } else { ("", "") };
                write!(formatter, "{scheme}://{open}{host}{close}:{port}")
            }
        }
    }
}
