//! Runs a command, such as the contract suite, with the Federate Protocol in front of a back end.

use std::error::Error;
use std::process::{Command, ExitCode};
use std::{env, fs};

use fom_protocol_conformance::{Identity, Relay, Server};

const USAGE: &str = "usage: behind-protocol [--tls] [--cut SEED] BACK_END COMMAND...
COMMAND finds the server's address in FOM_TEST_RTI, and the root of its certificate in SSL_CERT_FILE.";

fn main() -> ExitCode {
    run().unwrap_or_else(|error| {
        eprintln!("{error}");
        ExitCode::FAILURE
    })
}

fn run() -> Result<ExitCode, Box<dyn Error>> {
    let mut arguments = env::args().skip(1).peekable();
    let (mut identity, mut seed) = (None, None);
    while let Some(option) = arguments.next_if(|argument| argument.starts_with('-')) {
        match option.as_str() {
            "--tls" => identity = Some(Identity::new("127.0.0.1")?),
            "--cut" => seed = Some(arguments.next().ok_or(USAGE)?.parse()?),
            _ => return Err(USAGE.into()),
        }
    }
    let server = Server::start(&arguments.next().ok_or(USAGE)?, identity.as_ref());
    let mut command = Command::new(arguments.next().ok_or(USAGE)?);

    let root = tempfile::NamedTempFile::new()?;
    let (mut scheme, mut spared) = ("fedpro", Relay::SPARED);
    if let Some(identity) = &identity {
        fs::write(&root, &identity.root)?;
        command.env("SSL_CERT_FILE", root.path());
        (scheme, spared) = ("fedpros", Relay::SPARED_WITH_TLS);
    }
    let relay = seed.map(|seed| Relay::start(server.address(), seed, spared));
    let address = relay.as_ref().map_or(server.address(), Relay::address);

    let status = command.args(arguments).env("FOM_TEST_RTI", format!("{scheme}://{address}")).status()?;
    match relay.map(|relay| relay.cuts()) {
        Some(0) => return Err("the relay cut no connection".into()),
        Some(cuts) => eprintln!("the relay cut {cuts} connections"),
        None => {}
    }
    Ok(if status.success() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
