//! From an address to a back end.

use crate::address::Address;
use crate::error::Result;
use crate::options::Options;
use crate::rti::Rti;

/// Connects to the RTI at an [`Address`]. Dropping the connection disconnects.
///
/// # Errors
///
/// If the address is malformed, its back end's cargo feature is off, or the RTI cannot be reached.
pub fn connect(address: &str, options: &Options) -> Result<Box<dyn Rti>> {
    let address: Address = address.parse()?;
    log::debug!("connecting, with a timeout of {:?}", options.timeout);
    match &address {
        Address::Local(name) => Ok(Box::new(crate::local::Connection::new(name))),

        #[cfg(feature = "evolved")]
        Address::Evolved(designator) => Ok(Box::new(crate::evolved::Evolved::connect(designator)?)),
        #[cfg(not(feature = "evolved"))]
        Address::Evolved(_) => Err(needs_feature("evolved")),

        #[cfg(feature = "tls")]
        Address::Protocol { host, port, tls: true } => crate::protocol::connect::encrypted(host, *port, options),
        #[cfg(not(feature = "tls"))]
        Address::Protocol { tls: true, .. } => Err(needs_feature("tls")),
        #[cfg(feature = "protocol")]
        Address::Protocol { host, port, .. } => crate::protocol::connect::plain(host, *port, options),
        #[cfg(not(feature = "protocol"))]
        Address::Protocol { .. } => Err(needs_feature("protocol")),
    }
}

#[cfg(not(all(feature = "evolved", feature = "tls")))]
fn needs_feature(feature: &str) -> crate::error::Error {
    crate::error::Error::Address { reason: format!("the program was built without the cargo feature `{feature}`") }
}
