//! Order, conversions, and the fields that all alternatives share.

use std::collections::BTreeSet;

use fom::Quantity;

use crate::model::values::{Identifier, Location, Motion, Moving, Site, Team};

#[test]
fn records_order_field_by_field_and_enumerators_by_value() {
    let identifier = |site: [i16; 2], team, marking: &str| Identifier {
        site: site.into(),
        team,
        marking: marking.try_into().unwrap(),
        ..Identifier::default()
    };
    let ascending = [
        identifier([1, 9], Team::Green, ""),
        identifier([2, 0], Team::N9, "B"),
        identifier([2, 0], Team::Red, "A"),
        identifier([2, 0], Team::Unlisted(1), "AA"),
    ];
    assert!(ascending.is_sorted_by(|one, other| one < other));
    assert_eq!(Vec::from_iter(ascending.into_iter().rev().collect::<BTreeSet<_>>()), ascending);
}

#[test]
fn a_record_of_like_numbers_converts_to_and_from_an_array() {
    let location = Location { x: Quantity::new(1.0), y: Quantity::new(2.0), z: Quantity::new(3.0) };
    assert_eq!((Location::from([1.0, 2.0, 3.0]), <[f64; 3]>::from(location)), (location, [1.0, 2.0, 3.0]));
    assert_eq!(<[i16; 2]>::from(Site { site: 1, application: 2 }), [1, 2]);
}

#[test]
fn a_field_that_every_alternative_has_is_a_method() {
    let mut motion = Motion::Moving(Team::Blue, Moving { frozen: true, clone: 7, ..Moving::default() });
    motion.location_mut().unwrap().y = Quantity::new(2.0);
    assert_eq!(motion.location(), Some(&[0.0, 2.0, 0.0].into()));
    assert_eq!((motion.frozen(), motion.clone().clone_field()), (Some(true), Some(7)));
    assert_eq!(Motion::NoAlternative(Team::N9).location(), None);
}
