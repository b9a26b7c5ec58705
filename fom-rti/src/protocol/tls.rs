//! TLS around a socket. The server is always verified.

use std::io::{self, Read, Write};
use std::sync::Arc;

use rustls::crypto::{CryptoProvider, ring};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, ServerName};
use rustls::{ClientConfig, ClientConnection, RootCertStore};

use super::transport::{Socket, Wrap, ready};
use crate::error::{Error, Result};

/// Frames travel in TLS, to a server that proves to be `host` by the certificates in `roots`, or else the system's.
pub fn verifying(host: &str, roots: &[u8]) -> Result<Wrap> {
    let name = ServerName::try_from(host.to_owned())
        .map_err(|_| Error::Address { reason: "no certificate can name its host".to_owned() })?;
    let config = ClientConfig::builder_with_provider(provider())
        .with_safe_default_protocol_versions()
        .map_err(|error| Error::connection(error.to_string()))?
        .with_root_certificates(if roots.is_empty() { system_roots()? } else { own_roots(roots)? })
        .with_no_client_auth();
    let config = Arc::new(config);
    Ok(Box::new(move |socket| {
        let tls = ClientConnection::new(Arc::clone(&config), name.clone()).map_err(io::Error::other)?;
        Ok(Box::new(Encrypted { tls, socket }))
    }))
}

/// The provider that the program has installed, or else ring, which builds quickly and on most processors.
#[allow(deprecated, reason = "a program that wants post-quantum key exchange installs a provider that has it")]
fn provider() -> Arc<CryptoProvider> {
    CryptoProvider::get_default().map_or_else(|| Arc::new(ring::default_provider()), Arc::clone)
}

fn system_roots() -> Result<RootCertStore> {
    let found = rustls_native_certs::load_native_certs();
    let mut store = RootCertStore::empty();
    store.add_parsable_certificates(found.certs);
    if store.is_empty() {
        let cause = found.errors.first().map(|error| format!(" ({error})")).unwrap_or_default();
        return Err(Error::connection(format!("the system has no root certificates{cause}; set `tls_roots`")));
    }
    Ok(store)
}

fn own_roots(pem: &[u8]) -> Result<RootCertStore> {
    // The parser's own words may quote the text, which could be a private key given by mistake.
    let unusable = || Error::connection("`tls_roots` must hold certificates in PEM form");
    let mut store = RootCertStore::empty();
    for certificate in CertificateDer::pem_slice_iter(pem.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(pem)) {
        store.add(certificate.map_err(|_| unusable())?).map_err(|_| unusable())?;
    }
    if store.is_empty() { Err(unusable()) } else { Ok(store) }
}

/// Unlike [`rustls::StreamOwned`], this reads on while the socket takes no more, which a busy server waits for.
struct Encrypted {
    tls: ClientConnection,
    socket: Socket,
}

impl Read for Encrypted {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            if let Some(count) = ready(self.tls.reader().read(buffer))? {
                return Ok(count);
            }
            self.tls.read_tls(&mut self.socket)?;
            let processed = self.tls.process_new_packets();
            // The handshake's next step, or the alert that says why it failed.
            let flushed = ready(self.flush());
            processed.map_err(|error| io::Error::new(io::ErrorKind::InvalidData, format!("TLS: {error}")))?;
            flushed?;
        }
    }
}

impl Write for Encrypted {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.flush()?;
        match self.tls.writer().write(bytes)? {
            0 => Err(io::ErrorKind::WouldBlock.into()),
            count => Ok(count),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        while self.tls.wants_write() {
            self.tls.write_tls(&mut self.socket)?;
        }
        Ok(())
    }
}
