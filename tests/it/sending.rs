//! What an object or an interaction sends, and that nothing is lost or invented on the way.

use std::convert::Infallible;

use fom::wire::{Encoded, Error, ErrorKind, Handles};

use crate::STEP;
use crate::ships::m::{FerryBase, Mayday, ShipBase};
use crate::ships::{hla, prelude::*};

fn names(encoded: &Encoded) -> Vec<&str> {
    encoded.iter().map(|(name, _)| name).collect()
}

fn paths(errors: &[Error]) -> Vec<String> {
    errors.iter().map(Error::path).collect()
}

/// With one change that the FOM can carry and one that it cannot.
fn mislabelled() -> ShipBase {
    let mut ship = ShipBase::discovered("ship");
    ship.set_next_crew_size(7);
    ship.set_next_label("Größe".into());
    ship.commit(STEP);
    ship
}

#[test]
fn a_change_is_pending_until_it_is_handed_over() {
    let mut ship = ShipBase::new("ship", 3);
    ship.set_next_crew_size(1);
    ship.commit(STEP);
    ship.set_next_depth(2.0);
    ship.commit(STEP);
    ship.commit(STEP);
    assert_eq!(ship.encode_all().unwrap().len(), 3);
    assert!(ship.has_pending_changes());
    assert_eq!(names(ship.encode_changes().unwrap()), ["Kind", "CrewSize", "Depth"]);
    assert!(!ship.has_pending_changes() && ship.encode_changes().unwrap().is_empty());

    ship.mark_pending([ShipBase::DEPTH, ShipBase::LABEL]);
    assert_eq!(names(ship.encode_changes().unwrap()), ["Depth"]);
}

#[test]
fn after_an_error_every_change_is_still_pending() {
    let mut ship = mislabelled();
    assert_eq!(ship.encode_changes().unwrap_err().path(), "Label[2]");
    assert_eq!(ship.encode_all().unwrap_err().path(), "Label[2]");
    ship.set_next_label("Groesse".into());
    ship.commit(STEP);
    assert_eq!(names(ship.encode_changes().unwrap()), ["CrewSize", "Label"]);
}

#[test]
fn the_good_attributes_go_while_the_bad_one_is_reported() {
    let (mut ship, mut out) = (mislabelled(), Encoded::default());
    assert_eq!(paths(&ship.encode_all_into(&mut out)), ["Label[2]"]);
    assert_eq!(out.iter().collect::<Vec<_>>(), [("CrewSize", &[0, 0, 0, 7][..])]);
    assert_eq!(paths(&ship.encode_attributes_into(["label", "crew_size", "CrewSize"], &mut out)), ["Label[2]"]);
    assert_eq!(names(&out), ["CrewSize"]);

    assert_eq!(paths(&ship.encode_changes_into(&mut out)), ["Label[2]"]);
    assert_eq!((ship.name(), out.get("crew_size")), ("ship", Some(&[0, 0, 0, 7][..])));
    assert_eq!((ship.encode_changes_into(&mut out).len(), out.len()), (1, 0));
    ship.set_next_label("Groesse".into());
    ship.commit(STEP);
    assert_eq!((ship.encode_changes_into(&mut out), names(&out)), (vec![], vec!["Label"]));
}

#[test]
fn what_came_from_a_peer_is_not_echoed_but_can_be_forwarded() {
    let mut ship = ShipBase::discovered("ship");
    ship.set_next_crew_size(1);
    ship.set_next_depth(1.0);
    ship.commit(STEP);
    ship.reflect([("Kind", [0, 0, 0, 5]), ("CrewSize", [0, 0, 0, 6])]).unwrap();
    ship.commit(STEP);
    assert_eq!(names(ship.encode_changes().unwrap()), ["Depth"]);
    assert_eq!(names(ship.encode_received().unwrap()), ["Kind", "CrewSize"]);
    assert!(ship.encode_received().unwrap().is_empty());
}

#[test]
fn floats_change_by_their_bits() {
    let mut ship = ShipBase::discovered("ship");
    let sent = [f64::NAN, f64::NAN, 0.0, -0.0, -0.0].map(|depth| {
        ship.set_next_depth(depth);
        ship.commit(STEP);
        ship.encode_changes().unwrap().len()
    });
    assert_eq!(sent, [1, 0, 1, 1, 0]);
}

#[test]
fn taking_a_value_back_is_an_error_and_not_a_silent_difference() {
    let mut ship = ShipBase::discovered("ship");
    let outcomes = [None, Some(4), None, None, Some(4)].map(|pilot| {
        ship.set_next_pilot(pilot);
        ship.commit(STEP);
        ship.encode_changes().map(Encoded::len).map_err(|error| error.kind())
    });
    assert_eq!(outcomes, [Ok(0), Ok(1), Err(ErrorKind::Withdrawn), Err(ErrorKind::Withdrawn), Ok(1)]);
}

#[test]
fn a_table_may_hold_some_attributes() {
    let mut ferry = FerryBase::new("ferry", 3);
    ferry.set_next_doors(5);
    ferry.commit(STEP);
    let published = Handles::new([FerryBase::DOORS], |_| Ok::<_, Infallible>(9)).unwrap();
    let in_federation = |name| Ok::<_, Infallible>((name == "Doors").then_some(9));
    for handles in [published, Handles::of_some_attributes(FerryBase::META, in_federation).unwrap()] {
        let sent: Vec<_> = handles.outgoing(ferry.encode_all().unwrap()).unwrap().collect();
        assert_eq!(sent, [(9, &[0, 0, 0, 5][..])]);
    }
    let whole = Handles::of_attributes(FerryBase::META, Ok::<_, Infallible>).unwrap();
    assert_eq!(whole.handle("crew_size"), Some(&"CrewSize"));
}

#[test]
fn a_received_interaction_leaves_with_what_it_came_with() {
    let arrived = [("Souls", [0, 0, 0, 9])];
    let typed = Mayday::from_parameters(arrived).unwrap().to_parameters().unwrap();
    let any = hla::AnyInteraction::from_parameters("Signal.Mayday", arrived).unwrap().unwrap().to_parameters().unwrap();
    for forwarded in [typed, any] {
        assert_eq!(forwarded.iter().collect::<Vec<_>>(), [("Souls", &[0, 0, 0, 9][..])]);
    }
}

#[test]
fn a_sender_leaves_parameters_out() {
    let mayday = Mayday { call_sign: "ü".into(), souls: 9, ..Mayday::default() };
    assert_eq!(names(&mayday.without(&["call_sign", "Latitude"]).to_parameters().unwrap()), ["Souls"]);
    let any = hla::AnyInteraction::Mayday(mayday);
    assert_eq!(names(&any.without(&["CallSign"]).to_parameters().unwrap()), ["Latitude", "Souls"]);

    let typo = any.without(&["CallSign", "Lattitude"]).to_parameters().unwrap_err();
    assert_eq!((typo.kind(), typo.path()), (ErrorKind::UnknownMember, "Lattitude".into()));
    assert!(any == any.clone() && any != hla::AnyInteraction::Mayday(Mayday::default()));
}
