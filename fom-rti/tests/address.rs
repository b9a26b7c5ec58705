//! Addresses as people type them.

use fom_rti::{Address, Error};

fn server(host: &str, port: u16, tls: bool) -> Address {
    Address::Protocol { host: host.into(), port, tls }
}

#[test]
fn each_scheme_is_read_and_printed() {
    let cases = [
        ("local://demo", Address::Local("demo".into())),
        ("evolved:", Address::Evolved(String::new())),
        ("evolved:rti://127.0.0.1:14321", Address::Evolved("rti://127.0.0.1:14321".into())),
        ("fedpro://rti.example", server("rti.example", 15164, false)),
        (" FedPros://rti.example/\n", server("rti.example", 15165, true)),
        ("fedpro://[::1]:9", server("::1", 9, false)),
    ];
    for (text, address) in cases {
        assert_eq!(text.parse().as_ref(), Ok(&address));
        assert_eq!(address.to_string().parse(), Ok(address));
    }
}

#[test]
fn a_malformed_address_is_refused_and_not_repeated() {
    for text in ["", "secret", "local:secret", "fedpro://", "fedpro://::1", "fedpro://a:0", "fedpro://me:secret@host"] {
        let error = text.parse::<Address>().unwrap_err();
        assert!(matches!(error, Error::Address { .. }) && !error.to_string().contains("secret"), "{error}");
    }
}
