//! A long run holds its memory steady, on the C++ side too.

use std::collections::VecDeque;
use std::fs;
use std::time::Duration;

use fom_evolved_conformance::model::{prelude::*, rpr};
use fom_evolved_conformance::{federation, join};
use fom_federate::Event;

const FLEET: usize = 200;
const REPLACED_IN_A_FRAME: usize = 20;
const FRAMES: u32 = 5_000;

fn resident_kilobytes() -> u64 {
    let status = fs::read_to_string("/proc/self/status").unwrap();
    let line = status.lines().find_map(|line| line.strip_prefix("RssAnon:")).unwrap();
    line.trim().trim_end_matches(" kB").parse().unwrap()
}

#[test]
fn a_million_updates_of_objects_that_come_and_go_take_no_more_memory() {
    let federation = federation("memory");
    let (mut flyer, mut tracker) = (join(&federation), join(&federation));
    tracker.subscribe::<rpr::AircraftBase>().unwrap();
    let (kind, identifier) = Default::default();
    let (mut fleet, mut motion, mut settled) = (VecDeque::new(), rpr::SpatialRvStruct::default(), 0);

    for frame in 0..FRAMES {
        while fleet.len() < FLEET {
            fleet.push_back(flyer.register(rpr::AircraftBase::new("", kind, identifier, kind)).unwrap());
        }
        motion.world_location.x += 1.0.into();
        for jet in &fleet {
            flyer[*jet].set_next_spatial(rpr::SpatialVariantStruct::DrmRvw(motion));
        }
        flyer.step().unwrap();
        for jet in fleet.drain(..REPLACED_IN_A_FRAME) {
            flyer.delete(jet).unwrap();
        }

        let mut removed = 0;
        while removed < REPLACED_IN_A_FRAME {
            let events = tracker.step_waiting(Duration::from_secs(60)).unwrap();
            assert_ne!(events.len(), 0, "frame {frame} did not arrive");
            removed += events.filter(|event| matches!(event, Event::Removed(_))).count();
        }
        if frame == FRAMES / 5 {
            settled = resident_kilobytes();
        }
    }

    let current = |jet: &rpr::AircraftBase| *jet.spatial() == rpr::SpatialVariantStruct::DrmRvw(motion);
    assert_eq!(tracker.remote::<rpr::AircraftBase>().filter(|jet| current(jet)).count(), fleet.len());
    // Since then 80,000 objects have come and gone, so this is less than the smallest block of memory for each.
    let end = resident_kilobytes();
    println!("{settled} kB after a fifth of the run, and {end} kB at its end");
    assert!(end < settled + 1_000);
}
