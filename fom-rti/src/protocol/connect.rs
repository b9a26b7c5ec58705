//! From an address to a connected client.

use std::net::IpAddr;

use super::channel::Channel;
use super::client::Client;
use super::link::Link;
use super::transport;
use super::wire::call::{self, Call, Configuration, Connect};
use super::wire::result::{Configured, Connected};
use crate::error::{Error, Result};
use crate::options::{Credentials, Options};
use crate::rti::Rti;
use crate::service::Service;

/// Connects to a server without TLS.
pub(crate) fn plain(host: &str, port: u16, options: &Options) -> Result<Box<dyn Rti>> {
    let link = Link::open(host, port, transport::plain(), options)?;
    let server = link.server().ip();
    let channel = Channel::new(link)?;
    check_exposure(server, options)?;
    connect(channel, options)
}

/// Connects to a server with TLS.
#[cfg(feature = "tls")]
pub(crate) fn encrypted(host: &str, port: u16, options: &Options) -> Result<Box<dyn Rti>> {
    let link = Link::open(host, port, super::tls::verifying(host, &options.tls_roots)?, options)?;
    connect(Channel::new(link)?, options)
}

fn check_exposure(server: IpAddr, options: &Options) -> Result<()> {
    if options.credentials.is_some() && !options.credentials_in_clear && !server.to_canonical().is_loopback() {
        let reason = "credentials would cross the network unencrypted; use `fedpros://`, or set `credentials_in_clear`";
        return Err(Error::Address { reason: reason.to_owned() });
    }
    Ok(())
}

fn connect(channel: Channel, options: &Options) -> Result<Box<dyn Rti>> {
    let call = if options.credentials.is_some() { Call::ConnectWithCredentials } else { Call::Connect };
    let call = call(Connect {
        configuration: Configuration { settings: options.settings.join("\n") },
        credentials: options.credentials.as_ref().map(credentials),
    });
    let Connected { configuration } = channel.call(Service::Connect, &call).map_err(|error| match error {
        // The RTI's own words may quote what it was given.
        Error::Exception { service, name, .. } if options.credentials.is_some() => {
            Error::exception(service, name, "the RTI did not accept a connection with these credentials")
        }
        error => error,
    })?;
    if !options.settings.is_empty() && configuration != Configured::SETTINGS_APPLIED {
        log::warn!("the RTI did not apply the settings that it was given");
    }
    Ok(Box::new(Client::new(channel)))
}

fn credentials(credentials: &Credentials) -> call::Credentials {
    match credentials {
        Credentials::Password(password) => {
            // An `HLAunicodeString`. One whose count does not fit makes too long a frame.
            let count = u32::try_from(password.encode_utf16().count()).unwrap_or(u32::MAX);
            let data = count.to_be_bytes().into_iter().chain(password.encode_utf16().flat_map(u16::to_be_bytes));
            call::Credentials { kind: "HLAplainTextPassword".to_owned(), data: data.collect() }
        }
        Credentials::Other { kind, data } => call::Credentials { kind: kind.clone(), data: data.clone() },
    }
}

#[cfg(test)]
mod tests {
    use super::{Credentials, Options, check_exposure};

    #[test]
    fn credentials_leave_the_machine_in_clear_only_when_asked() {
        let allowed = |server: &str, options: &Options| check_exposure(server.parse().unwrap(), options).is_ok();
        let mut options = Options::default();
        assert!(allowed("192.0.2.1", &options));
        options.credentials = Some(Credentials::Password("secret".to_owned()));
        assert!(!allowed("192.0.2.1", &options));
        assert!(allowed("127.0.0.1", &options) && allowed("::1", &options));
        options.credentials_in_clear = true;
        assert!(allowed("192.0.2.1", &options));
    }
}
