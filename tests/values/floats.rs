//! NaN, the infinities and the two zeros.

use fom::Quantity;
use serde_json::json;

use crate::model::prelude::*;
use crate::model::values::{Location, Motion, Moving, Still, Team, codec};

/// A list of variants, with `value` in each place where they can have a float.
fn places(value: f32) -> [Vec<Motion>; 4] {
    let location = Location { z: Quantity::new(value.into()), ..Location::default() };
    [
        Motion::Red(Still { location, ..Still::default() }),
        Motion::Moving(Team::Blue, Moving { location, ..Moving::default() }),
        Motion::Moving(Team::Blue, Moving { speeds: vec![1.0, value], ..Moving::default() }),
        Motion::Moving(Team::Blue, Moving { speeds: vec![1.0], heading: value.into(), ..Moving::default() }),
    ]
    .map(|motion| vec![motion])
}

#[test]
fn values_are_the_same_just_when_their_bytes_are() {
    let floats = [0.0, -0.0, 1.0, f32::NAN, -f32::NAN].into_iter().flat_map(places);
    let others = [
        Motion::Moving(Team::Green, Moving::default()),
        Motion::NoAlternative(Team::Unlisted(8)),
        Motion::NoAlternative(Team::Unlisted(9)),
        Motion::UnknownAlternative(Team::Unlisted(9), vec![1]),
        Motion::UnknownAlternative(Team::Unlisted(9), vec![2]),
    ];
    let values: Vec<_> = floats.chain(others.map(|motion| vec![motion])).chain([Vec::new()]).collect();
    for one in &values {
        for other in &values {
            let same_bytes = codec::Motions::to_bytes(one).unwrap() == codec::Motions::to_bytes(other).unwrap();
            assert_eq!(codec::Motions::same(one, other), same_bytes, "{one:?} and {other:?}");
        }
    }
}

#[test]
fn json_gives_back_what_is_not_finite() {
    let location = Location::from([f64::NAN, f64::INFINITY, f64::NEG_INFINITY]);
    assert_eq!(json!(location), json!({"X": "NaN", "Y": "Infinity", "Z": "-Infinity"}));
    for value in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, -0.0, f32::MIN_POSITIVE, 7.038_531e-26] {
        for motions in places(value) {
            let read: Vec<Motion> = serde_json::from_str(&serde_json::to_string(&motions).unwrap()).unwrap();
            assert!(codec::Motions::same(&read, &motions), "{motions:?} came back as {read:?}");
        }
    }
}

#[test]
fn json_takes_a_whole_number_for_a_float_and_no_other_text() {
    let read = |z| serde_json::from_value::<Location>(json!({"X": 1, "Y": -2, "Z": z}));
    assert_eq!(read(json!(0.5)).unwrap(), [1.0, -2.0, 0.5].into());
    assert!(read(json!("high")).unwrap_err().to_string().ends_with(r#"a number, "NaN", "Infinity" or "-Infinity""#));
}
