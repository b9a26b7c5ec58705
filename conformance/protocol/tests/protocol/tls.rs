//! A server is trusted only if a known root vouches for its name.

use fom_protocol_conformance::{Identity, Server};
use fom_rti::{Options, Result};

use crate::peer::reason;

fn connect(scheme: &str, identity: Option<&Identity>, roots: &str) -> Result<()> {
    let server = Server::start("local://tls", identity);
    let mut options = Options::default();
    options.tls_roots = roots.into();
    fom_rti::connect(&format!("{scheme}://{}", server.address()), &options).map(drop)
}

#[test]
fn a_server_with_one_of_the_users_roots_is_trusted() {
    let [identity, other] = [(); 2].map(|()| Identity::new("127.0.0.1").unwrap());
    let from_windows = format!("\u{FEFF}{}", identity.root.replace('\n', "\r\n"));
    for roots in [identity.root.clone(), format!("Bundle\n{}\n{}", other.root, identity.root), from_windows] {
        assert_eq!(connect("fedpros", Some(&identity), &roots), Ok(()), "{roots}");
    }
}

#[test]
fn any_other_server_is_not() {
    let [identity, other] = [(); 2].map(|()| Identity::new("127.0.0.1").unwrap());
    let misnamed = Identity::new("rti.invalid").unwrap();
    for (identity, roots) in [(&identity, ""), (&identity, &other.root), (&misnamed, &misnamed.root)] {
        let reason = reason(connect("fedpros", Some(identity), roots).unwrap_err());
        assert!(reason.contains("invalid peer certificate") || reason.contains("no root certificates"), "{reason}");
    }
}

#[test]
fn roots_that_are_no_certificates_do_not_fall_back_on_the_systems() {
    for roots in ["roots.pem", "-----BEGIN CERTIFICATE-----\nAAAA\n-----END CERTIFICATE-----\n"] {
        assert_eq!(
            reason(connect("fedpros", None, roots).unwrap_err()),
            "`tls_roots` must hold certificates in PEM form"
        );
    }
}

#[test]
fn the_wrong_scheme_is_an_error_that_names_the_other() {
    let identity = Identity::new("127.0.0.1").unwrap();
    let reason = reason(connect("fedpro", Some(&identity), "").unwrap_err());
    assert!(reason.contains("`fedpros://`"), "{reason}");
}
