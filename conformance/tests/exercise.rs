//! The flyer and the late tracker meet on the RTI at `FOM_TEST_RTI`, or else on a local one.

#[path = "../examples/flyer.rs"]
#[expect(dead_code, reason = "its `main` reads the command line")]
mod flyer;
#[path = "../examples/tracker.rs"]
#[expect(dead_code, reason = "its `main` reads the command line")]
mod tracker;

use std::thread;
use std::time::Duration;

use fom_federate::rti::exception::NO_SUCH_FEDERATION;

#[test]
fn the_tracker_sees_the_aircraft_fire_and_shoots_it_down() {
    let address = std::env::var("FOM_TEST_RTI").ok().filter(|address| !address.is_empty());
    let address = address.unwrap_or_else(|| "local://exercise".to_owned());
    let flying = thread::spawn({
        let address = address.clone();
        move || flyer::fly(&address).unwrap()
    });
    let mut seen = Vec::new();
    while let Err(error) = tracker::track(&address, &mut seen) {
        assert!(error.to_string().contains(NO_SUCH_FEDERATION) && !flying.is_finished(), "{error}");
        thread::sleep(Duration::from_millis(200));
    }
    flying.join().unwrap();
    let seen = String::from_utf8(seen).unwrap();
    assert!(seen.starts_with("Aircraft jet-1 of country 225 fires, "), "{seen}");
    assert!(seen.ends_with("jet-1 is gone: Destroyed\n"), "{seen}");
}
