//! Peers in other processes, and processes that are killed.

use std::process::{Child, Command, Stdio};
use std::time::Duration;

use fom_federate::Error;

use crate::models::fleet::FerryBase;
use crate::models::harbour::prelude::*;
use crate::models::{ferry, hla};
use crate::stage::{Outcome, PATIENCE, Stage, builder, scenarios, until};

scenarios![a_killed_peer_loses_its_objects, a_killed_server_is_an_error_and_no_hang];

/// The variable that makes this program a peer in the federation that it names.
pub const VICTIM: &str = "FOM_TEST_VICTIM";

/// The variable with the process id of a server that was started for this run, and that the suite may kill.
const SERVER: &str = "FOM_TEST_SERVER_PID";

/// Why a scenario cannot be set up here.
pub fn obstacle(stage: &Stage, scenario: &str) -> Option<&'static str> {
    let is_in_process = ["local:", "evolved:thread:"].iter().any(|scheme| stage.address().starts_with(scheme));
    if scenario.starts_with("processes::") && is_in_process {
        Some("this RTI is inside one process")
    } else if scenario.contains("killed_server") && server().is_none() {
        Some("FOM_TEST_SERVER_PID names no server to kill")
    } else {
        None
    }
}

/// Zero and negative numbers would name whole groups of processes.
fn server() -> Option<u32> {
    std::env::var(SERVER).ok()?.parse().ok().filter(|id| *id > 1)
}

/// Keeps a ferry in the federation, and ends without resigning.
pub fn wait_to_be_killed(stage: &Stage) -> ! {
    let mut owner = stage.join().unwrap();
    let key = owner.register(ferry("Skylark")).unwrap();
    owner[key].set_next_passengers(112);
    while owner.elapsed() < PATIENCE * 2 && owner.step_waiting(PATIENCE).is_ok() {}
    std::process::exit(1)
}

/// Dropping it kills it.
struct Victim(Child);

impl Victim {
    fn start(stage: &Stage) -> Outcome<Self> {
        let mut command = Command::new(std::env::current_exe()?);
        Ok(Self(command.env(VICTIM, &stage.federation).stdout(Stdio::null()).spawn()?))
    }
}

impl Drop for Victim {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

fn a_killed_peer_loses_its_objects(stage: &Stage) -> Outcome {
    let mut tracker = stage.join()?;
    tracker.subscribe::<FerryBase>()?;
    let victim = Victim::start(stage)?;
    until!([tracker], tracker.passengers("Skylark") == Some(112));
    drop(victim);
    until!([tracker], tracker.removals().len() == 1);
    assert_eq!(tracker.removals()[0].view::<FerryBase>().unwrap().passengers(), 112);
    tracker.register(ferry("Osprey"))?;
    Ok(())
}

fn a_killed_server_is_an_error_and_no_hang(stage: &Stage) -> Outcome {
    let mut options = fom_federate::Options::default();
    options.timeout = Duration::from_secs(5);
    let mut peer = stage.join_as(builder::<hla::Model>().patience(options.timeout).options(options))?;
    let key = peer.register(ferry("Skylark"))?;
    peer.step()?;
    let server = server().ok_or("no server")?.to_string();
    assert!(Command::new("kill").args(["-KILL", &server]).status()?.success());

    // An RTI that does not notice leaves the federate to run out of patience.
    let mut names = 0..;
    let mut error;
    until!([], {
        error = peer.register(ferry(&format!("Ferry{:?}", names.next()))).err();
        error.is_some()
    });
    let error = error.unwrap();
    assert!(error.is_disconnected() || matches!(error, Error::TimedOut { .. }), "{error}");
    if error.is_disconnected() {
        peer[key].set_next_passengers(5);
        until!([], peer.step().is_err_and(|error| error.is_disconnected()));
        assert!(peer[key].has_pending_changes());
    }
    Ok(())
}
