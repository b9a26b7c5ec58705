//! Our federate and `cpp/peer.cpp`, which uses the RTI's encoding classes, read each other's values and tags.

use std::time::{Duration, SystemTime};

use fom_evolved_conformance::model::{hla, netn, prelude::*, rpr};
use fom_evolved_conformance::{Process, compile, federation, join};
use fom_federate::{Arrival, Event, Federate};

const HOUR: f64 = 3600.0;

fn entity_type(
    [entity_kind, domain, category, subcategory, specific, extra]: [u8; 6],
    country_code: u16,
) -> rpr::EntityTypeStruct {
    rpr::EntityTypeStruct { entity_kind, domain, country_code, category, subcategory, specific, extra }
}

fn location([x, y, z]: [f64; 3]) -> rpr::WorldLocationStruct {
    rpr::WorldLocationStruct { x: x.into(), y: y.into(), z: z.into() }
}

fn spatial(at: [f64; 3], is_frozen: bool, vectors: [f32; 12]) -> rpr::SpatialVariantStruct {
    let mut motion = rpr::SpatialRvStruct { world_location: location(at), is_frozen, ..Default::default() };
    motion.orientation =
        rpr::OrientationStruct { psi: vectors[0].into(), theta: vectors[1].into(), phi: vectors[2].into() };
    motion.velocity_vector = rpr::VelocityVectorStruct {
        x_velocity: vectors[3].into(),
        y_velocity: vectors[4].into(),
        z_velocity: vectors[5].into(),
    };
    motion.acceleration_vector = rpr::AccelerationVectorStruct {
        x_acceleration: vectors[6].into(),
        y_acceleration: vectors[7].into(),
        z_acceleration: vectors[8].into(),
    };
    motion.angular_velocity = rpr::AngularVelocityVectorStruct {
        x_angular_velocity: vectors[9].into(),
        y_angular_velocity: vectors[10].into(),
        z_angular_velocity: vectors[11].into(),
    };
    rpr::SpatialVariantStruct::DrmRvw(motion)
}

fn next<T>(federate: &mut Federate<hla::Model>, pick: impl Fn(Event<hla::Model>) -> Option<T>) -> T {
    loop {
        let mut events = federate.step_waiting(Duration::from_secs(60)).unwrap();
        assert_ne!(events.len(), 0, "the peer is silent");
        if let Some(picked) = events.find_map(&pick) {
            return picked;
        }
    }
}

fn tagged_milliseconds(arrival: &Arrival) -> u128 {
    // The stamp is rounded down to its unit, which is below two microseconds.
    (arrival.tag.dis_time().unwrap().past_the_hour() + Duration::from_micros(2)).as_millis()
}

fn past_the_hour() -> f64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs_f64() % HOUR
}

#[test]
fn a_cpp_federate_and_ours_understand_each_other_until_it_is_killed() {
    let program = compile("peer", env!("CARGO_TARGET_TMPDIR"));
    let federation = federation("peer");
    let mut federate = join(&federation);
    federate.subscribe::<netn::NetnAircraftBase>().unwrap();
    federate.subscribe_interaction::<rpr::MunitionDetonation>().unwrap();

    // A second early, because the peer prints times with six digits.
    let start = past_the_hour() - 1.0;
    let (kind, (identifier, unique)) = (entity_type([1, 2, 3, 4, 5, 6], 78), Default::default());
    let jet = netn::NetnAircraftBase::new("jet", kind, identifier, kind, unique, "Fähre".to_owned());
    let jet = federate.register(jet).unwrap();
    let vectors = [0.5, 1.5, 2.5, 3.5, 4.5, 5.5, 6.5, 7.5, 8.5, 9.5, 10.5, -11.5];
    federate[jet].set_next_spatial(spatial([100.25, -200.0, 300.0], false, vectors));
    federate.step().unwrap();

    // The peer joins late, so each side has only the values that it asks for.
    let peer = Process::start(&program, &federation, &[]);
    let theirs = next(&mut federate, |event| if let Event::Updated(object) = event { Some(object) } else { None });
    let seen = federate.view::<netn::NetnAircraftBase>(theirs).unwrap();
    assert_eq!(*seen.entity_type(), entity_type([1, 2, 4, 5, 6, 7], 225));
    assert_eq!(seen.callsign(), "Möwe");
    let vectors = [1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0, 10.0, 11.0, -12.5];
    assert_eq!(*seen.spatial(), spatial([-1.5, 2.25e6, 3.0], true, vectors));
    assert_eq!(tagged_milliseconds(seen.arrival("Spatial").unwrap()), 1_234_500);

    let munition_type = entity_type([2, 9, 8, 7, 6, 5], 300);
    federate.send(&rpr::WeaponFire { quantity_fired: 258, munition_type, ..Default::default() }).unwrap();
    let answer = next(&mut federate, |event| if let Event::Interaction(answer) = event { Some(answer) } else { None });
    let hla::AnyInteraction::MunitionDetonation(detonation) = &answer.value else { panic!("{answer:?}") };
    assert_eq!((detonation.quantity_fired, detonation.detonation_location), (258, location([7.0, -8.0, 9.5])));
    assert_eq!(tagged_milliseconds(&answer.arrival), 3_599_250);

    let printed = peer.kill();
    let after = |word: &str| printed.iter().find_map(|line| line.strip_prefix(word)?.strip_prefix(' ')).unwrap();
    assert_eq!(after("type"), "1 2 78 3 4 5 6");
    assert_eq!(after("callsign"), "70 228 104 114 101");
    assert_eq!(after("spatial"), "4 0 100.25 -200 300 0.5 1.5 2.5 3.5 4.5 5.5 6.5 7.5 8.5 9.5 10.5 -11.5");
    assert_eq!(after("fire"), "258 2 9 300 8 7 6 5");
    let since_start = |time: f64| (time - start).rem_euclid(HOUR);
    for word in ["spatial-time", "fire-time"] {
        assert!(since_start(after(word).parse().unwrap()) <= since_start(past_the_hour() + 1.0), "{printed:?}");
    }

    let removal = next(&mut federate, |event| if let Event::Removed(removal) = event { Some(removal) } else { None });
    assert_eq!(removal.view::<netn::NetnAircraftBase>().unwrap().callsign(), "Möwe");
    federate.resign().unwrap();
}
