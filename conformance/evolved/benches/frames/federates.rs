//! Our side of the benchmark. It is driven as `cpp/frames.cpp` is.

use std::io;
use std::time::Duration;

use fom_evolved_conformance::join;
use fom_evolved_conformance::model::{prelude::*, rpr};
use fom_federate::{Event, Scope};

/// The RTI keeps a record of each declared attribute of each object, so both languages declare the same.
const DECLARED: &[&str] = &["EntityType", "EntityIdentifier", "AlternateEntityType", "Spatial"];

/// More than it takes to answer the request for values that follows an aircraft's discovery.
const ANSWERING: Duration = Duration::from_micros(100);

pub fn publish(federation: &str, count: u32) {
    let mut federate = join(federation);
    federate.publish_with::<rpr::AircraftBase>(Scope::Class, DECLARED).unwrap();
    let (kind, identifier) = Default::default();
    let mut register = || federate.register(rpr::AircraftBase::new("", kind, identifier, kind)).unwrap();
    let mut fleet: Vec<_> = (0..count).map(|_| (register(), rpr::SpatialRvStruct::default())).collect();

    for (frame, _) in io::stdin().lines().enumerate() {
        if frame == 1 {
            federate.step_waiting(ANSWERING * count).unwrap();
        }
        for (jet, motion) in &mut fleet {
            motion.world_location.x += 1.0.into();
            federate[*jet].set_next_spatial(rpr::SpatialVariantStruct::DrmRvw(*motion));
        }
        assert_eq!(federate.step().unwrap().len(), 0);
    }
}

pub fn subscribe(federation: &str) {
    let mut federate = join(federation);
    federate.subscribe_with::<rpr::AircraftBase>(Scope::Class, DECLARED).unwrap();
    println!();

    let (mut last, mut frames) = (None, 0.0);
    loop {
        for event in federate.step_waiting(Duration::from_secs(1)).unwrap() {
            match event {
                Event::Discovered(jet) => last = Some(jet),
                Event::Updated(_) => {}
                Event::Removed(jet) => return assert_eq!(flown(jet.view().unwrap()), Some(frames)),
                other => panic!("{other:?}"),
            }
        }
        // The first frame comes after all discoveries, and the last aircraft ends each frame.
        let arrived = last.and_then(|jet| flown(federate.view::<rpr::AircraftBase>(jet)?.base()));
        while arrived > Some(frames) {
            frames += 1.0;
            println!();
        }
    }
}

fn flown(jet: &rpr::AircraftBase) -> Option<f64> {
    let rpr::SpatialVariantStruct::DrmRvw(motion) = jet.spatial() else { return None };
    Some(motion.world_location.x.value())
}
