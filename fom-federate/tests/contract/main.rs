//! One contract for every back end: scenarios of two or three federates, on the RTI at `FOM_TEST_RTI`.
//!
//! Without that variable they run on `local://`. A scenario that the RTI is known to fail is reported as ignored, with
//! the reason; `--include-ignored` runs it anyway.

mod faults;
mod federation;
mod interactions;
mod known_failures;
mod models;
mod objects;
mod ownership;
mod points;
mod processes;
mod stage;
mod time;

use std::process::ExitCode;

use libtest_mimic::{Arguments, Completion, Trial};
use stage::{Scenario, Stage};

fn main() -> ExitCode {
    let address = std::env::var("FOM_TEST_RTI").ok().filter(|address| !address.is_empty());
    if let Ok(federation) = std::env::var(processes::VICTIM) {
        processes::wait_to_be_killed(&Stage::new(address.as_deref(), federation));
    }
    let mut arguments = Arguments::from_args();
    if address.is_some() {
        // Not every RTI's library bears many threads, and the last scenario kills the server.
        arguments.test_threads = Some(1);
    }
    let runs_known_failures = arguments.ignored || arguments.include_ignored;
    let groups = [
        federation::SCENARIOS,
        objects::SCENARIOS,
        interactions::SCENARIOS,
        points::SCENARIOS,
        time::SCENARIOS,
        ownership::SCENARIOS,
        faults::SCENARIOS,
        processes::SCENARIOS,
    ];
    let trials = groups.into_iter().flatten().enumerate().map(|(number, &Scenario { name, run })| {
        let name = name.trim_start_matches("contract::");
        let stage = Stage::new(address.as_deref(), format!("Contract{}x{number}", std::process::id()));
        let known_failure = known_failures::reason(stage.address(), name).filter(|_| !runs_known_failures);
        Trial::ignorable_test(name, move || match known_failure.or(processes::obstacle(&stage, name)) {
            Some(reason) => Ok(Completion::ignored_with(reason)),
            None => run(&stage).map(|()| Completion::Completed).map_err(Into::into),
        })
    });
    libtest_mimic::run(&arguments, trials.collect()).exit_code()
}
