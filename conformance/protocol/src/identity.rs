//! A certificate that is made afresh for each server.

use std::sync::Arc;

use rcgen::{BasicConstraints, CertificateParams, CertifiedIssuer, DnType, IsCa, KeyPair};
use rustls::ServerConfig;
use rustls::pki_types::PrivateKeyDer;

/// What a server proves its name with.
pub struct Identity {
    /// The certificate of the authority that vouches for it, in PEM form.
    pub root: String,
    pub(crate) config: Arc<ServerConfig>,
}

impl Identity {
    /// A new authority, and its certificate for `host`.
    ///
    /// # Errors
    /// If no certificate can have that name.
    pub fn new(host: &str) -> Result<Self, Box<dyn std::error::Error>> {
        let mut authority = CertificateParams::default();
        authority.distinguished_name.push(DnType::CommonName, "An authority for one test");
        authority.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
        let authority = CertifiedIssuer::self_signed(authority, KeyPair::generate()?)?;
        let key = KeyPair::generate()?;
        let certificate = CertificateParams::new([host.to_owned()])?.signed_by(&key, &authority)?;
        #[allow(deprecated, reason = "a test needs no post-quantum key exchange")]
        let provider = Arc::new(rustls::crypto::ring::default_provider());
        let config = ServerConfig::builder_with_provider(provider)
            .with_safe_default_protocol_versions()?
            .with_no_client_auth()
            .with_single_cert(vec![certificate.into()], PrivateKeyDer::Pkcs8(key.serialize_der().into()))?;
        Ok(Self { root: authority.pem(), config: Arc::new(config) })
    }
}
