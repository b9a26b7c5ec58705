//! Generated codecs beside hand-written ones, with buffers reused.

mod by_hand;
mod timing;
mod weapon_fire;

use std::fmt::Debug;
use std::hint::black_box;
use std::time::Duration;

use fom_benches::model::{hla, netn, prelude::*, rpr};

use self::timing::compare;

const AIRCRAFT: u32 = 10_000;

fn main() {
    println!("{:<52} {:>11} {:>11}", "", "generated", "baseline");
    let spatial = rpr::SpatialVariantStruct::DrmRvw(rpr::SpatialRvStruct {
        world_location: [3.1e6, 1.0e6, 5.4e6].into(),
        is_frozen: true,
        orientation: [0.1, 0.2, 0.3].into(),
        velocity_vector: [39.1, 4.4, 0.5].into(),
        acceleration_vector: [1.5, -9.8, 0.25].into(),
        angular_velocity: [0.01, 0.02, 0.03].into(),
    });
    both_ways(
        "`Spatial`, beside code by hand",
        &spatial,
        (|value, out| value.encode_into(out).ok(), |bytes, value| value.decode_in_place(bytes).ok()),
        (by_hand::encode_spatial, by_hand::decode_spatial),
    );

    both_ways(
        "`EntityTypeStruct`, beside code by hand",
        &rpr::EntityTypeStruct { entity_kind: 1, domain: 2, country_code: 225, category: 1, ..Default::default() },
        (|value, out| value.encode_into(out).ok(), |bytes, value| value.decode_in_place(bytes).ok()),
        (by_hand::encode_entity_type, by_hand::decode_entity_type),
    );

    both_ways(
        "`EventIdentifierStruct`, beside code by hand",
        &rpr::EventIdentifierStruct { event_count: 7, issuing_object_identifier: "HLAobject-1234".to_owned() },
        (|value, out| value.encode_into(out).ok(), |bytes, value| value.decode_in_place(bytes).ok()),
        (by_hand::encode_event, by_hand::decode_event),
    );

    both_ways(
        "1,000 locations, beside code by hand",
        &(0..1000).map(|step| [f64::from(step), 1.0, 2.0].into()).collect(),
        (
            |value, out| netn::codec::GeocentricPolygon::encode_into(value, out).ok(),
            |bytes, value| netn::codec::GeocentricPolygon::decode_in_place(value, bytes).ok(),
        ),
        (|value, out| by_hand::encode_locations(value, out), by_hand::decode_locations),
    );

    let texts = [
        ("ASCII text", "The ferry leaves the harbour at nine, and passes the light at 10"),
        ("Text with accents", "Überführung nach Tromsø, über Århus und Kraków; Ankunft früh €1 "),
        ("Cyrillic text", "Прибытие в порт завтра рано утром, затем разгрузка и заправка. 1"),
    ];
    for (name, text) in texts {
        both_ways(
            &format!("{name}, beside a plain loop"),
            &text.to_owned(),
            (
                |value, out| hla::codec::HlAunicodeString::encode_into(value, out).ok(),
                |bytes, value| hla::codec::HlAunicodeString::decode_in_place(value, bytes).ok(),
            ),
            (|value, out| by_hand::encode_unicode(value, out), by_hand::decode_unicode),
        );
    }

    weapon_fire::report();
    frame(spatial);
}

/// Checks that two pairs of an encoder and a decoder agree, and times them.
fn both_ways<T: Default + PartialEq + Debug>(
    name: &str,
    value: &T,
    (encode, decode): (impl Fn(&T, &mut Vec<u8>) -> Option<()>, impl Fn(&[u8], &mut T) -> Option<()>),
    (encode_by_hand, decode_by_hand): (impl Fn(&T, &mut Vec<u8>) -> Option<()>, impl Fn(&[u8], &mut T) -> Option<()>),
) {
    let (mut ours, mut theirs) = (Vec::new(), Vec::new());
    compare(
        &format!("{name}: encode"),
        1,
        || {
            ours.clear();
            black_box(encode(black_box(value), black_box(&mut ours)));
        },
        || {
            theirs.clear();
            black_box(encode_by_hand(black_box(value), black_box(&mut theirs)));
        },
    );
    assert_eq!(ours, theirs);

    let (bytes, mut ours, mut theirs) = (&ours[..], T::default(), T::default());
    compare(
        &format!("{name}: decode"),
        1,
        || _ = black_box(decode(black_box(bytes), black_box(&mut ours))),
        || _ = black_box(decode_by_hand(black_box(bytes), black_box(&mut theirs))),
    );
    assert_eq!([&ours, &theirs], [value; 2]);
}

/// Each aircraft moves, commits and is encoded; its twin in another federate reflects that and commits. The baseline
/// only encodes and decodes as many values.
fn frame(mut spatial: rpr::SpatialVariantStruct) {
    let fleet = || -> Vec<_> {
        let (kind, identifier) = Default::default();
        (0..AIRCRAFT).map(|number| rpr::AircraftBase::new(format!("jet-{number}"), kind, identifier, kind)).collect()
    };
    let (mut owned, mut seen, mut time) = (fleet(), fleet(), Duration::ZERO);
    let (bare, mut bytes, mut decoded) = (spatial, Vec::new(), spatial);
    compare(
        "A frame, beside the bare encode and decode",
        AIRCRAFT,
        || {
            time += Duration::from_millis(20);
            if let Some(location) = spatial.world_location_mut() {
                location.x += 1.0.into();
            }
            for (jet, twin) in owned.iter_mut().zip(&mut seen) {
                jet.set_next_spatial(spatial);
                jet.commit(time);
                twin.reflect(jet.encode_changes().unwrap()).unwrap();
                twin.commit(time);
            }
        },
        || {
            for _ in 0..AIRCRAFT {
                bytes.clear();
                black_box(&bare).encode_into(black_box(&mut bytes)).unwrap();
            }
            // Apart, because reading bytes that were only just written stalls, which would flatter the ratio.
            for _ in 0..AIRCRAFT {
                black_box(&mut decoded).decode_in_place(black_box(&bytes)).unwrap();
            }
        },
    );
    assert!(owned.iter().zip(&seen).all(|(jet, twin)| jet.spatial() == twin.spatial()));
}
