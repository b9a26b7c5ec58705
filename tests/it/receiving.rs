//! What a federate learns from the objects of its peers.

use std::panic::{AssertUnwindSafe, catch_unwind};

use fom::{AnyInteraction as _, AnyObject as _, Model};

use crate::ships::m::{FerryBase, ShipBase, Signal, YachtBase};
use crate::ships::{hla, prelude::*};
use crate::{Log, STEP};

#[test]
fn the_first_value_calls_back_even_if_it_is_the_default() {
    let (mut ship, log) = (ShipBase::discovered("ship"), Log::default());
    let _guards = [ship.on_crew_size_changed(log.recorder()), ship.on_label_changed(log.recorder())];
    for _ in 0..2 {
        ship.reflect([("CrewSize", [0; 4])]).unwrap();
        ship.set_next_label(String::new());
        ship.commit(STEP);
    }
    assert_eq!(log.take(), ["0", "\"\""]);
}

#[test]
fn an_attribute_tells_when_it_last_arrived_even_if_it_stayed() {
    let mut ship = ShipBase::discovered("ship");
    ship.reflect([("Kind", [0; 4]), ("CrewSize", [0; 4])]).unwrap();
    ship.commit(STEP);
    ship.reflect([("CrewSize", [0; 4])]).unwrap();
    ship.commit(STEP * 2);
    ship.reflect([("CrewSize", [0; 1])]).unwrap_err();
    ship.commit(STEP * 3);
    let times = [ShipBase::KIND, ShipBase::CREW_SIZE, ShipBase::DEPTH].map(|key| ship.commit_time_of(key));
    assert_eq!(times, [Some(STEP), Some(STEP * 2), None]);
}

#[test]
fn an_attribute_goes_by_its_key_and_by_either_spelling() {
    let mut ferry = FerryBase::discovered("ferry");
    ferry.set_next_crew_size(1);
    ferry.commit(STEP);
    assert_eq!([FerryBase::CREW_SIZE, "CrewSize", "crew_size"].map(|name| ferry.is_set(name)), [true; 3]);
    assert_eq!(FerryBase::META.attribute("doors").unwrap().name, FerryBase::DOORS);
}

#[test]
fn a_peers_attribute_is_never_taken_for_one_that_rust_spells_alike() {
    let mut ship = ShipBase::discovered("ship");
    ship.reflect([("kind", [0, 0, 0, 5])]).unwrap();
    ship.commit(STEP);
    assert!(!ship.is_set(ShipBase::KIND));
}

#[test]
fn an_attribute_reads_as_the_one_that_its_note_names_until_it_is_set() {
    let mut ship = ShipBase::new("ship", 3);
    assert_eq!((ship.disguise(), ship.next_disguise(), ship.is_set(ShipBase::DISGUISE)), (3, 3, false));
    ship.reflect([("Kind", [0, 0, 0, 4])]).unwrap();
    assert_eq!((ship.disguise(), ship.next_disguise()), (3, 4));
    ship.set_next_disguise(0);
    assert_eq!((ship.disguise(), ship.next_disguise()), (3, 0));
    ship.commit(STEP);
    assert_eq!((ship.kind(), ship.disguise()), (4, 0));
}

#[test]
fn any_object_is_viewed_as_its_class_or_an_ancestor() {
    let mut object = hla::AnyObject::discovered("Ship.Ferry", "ferry").unwrap();
    assert!(object.view::<YachtBase>().is_none() && object.view_mut::<YachtBase>().is_none());
    let mut ship = object.view_mut::<ShipBase>().unwrap();
    ship.set_next_crew_size(ship.crew_size() + 4);
    ship.commit(STEP);
    assert_eq!(object.view::<ShipBase>().unwrap().crew_size(), 4);
    assert_eq!(object.view::<FerryBase>().unwrap().meta().name, "Ferry");
}

#[test]
fn a_last_name_alone_finds_its_class_only_if_it_is_the_only_one() {
    let class = |name| hla::AnyObject::discovered(name, "x").map(|object| object.meta().path);
    assert_eq!(class("Ferry"), Some("HLAobjectRoot.Ship.Ferry"));
    assert_eq!(class("Ship.Buoy"), Some("HLAobjectRoot.Ship.Buoy"));
    assert_eq!(class("HLAobjectRoot.Buoy"), Some("HLAobjectRoot.Buoy"));
    assert_eq!(["Buoy", "erry", "HLAobjectRoot.Ferry", "Ferry.Foreign"].map(class), [None; 4]);

    let none: [(&str, &[u8]); 0] = [];
    let interaction = |name| Some(hla::AnyInteraction::from_parameters(name, none)?.unwrap().value.meta().path);
    assert_eq!((interaction("Mayday"), interaction("Test")), (Some("HLAinteractionRoot.Signal.Mayday"), None));
}

#[test]
fn a_namesake_that_is_not_generated_still_makes_a_name_ambiguous() {
    mod chosen {
        fom::fom!(dirs = ["tests/foms/ships"], only = ["Ship.Buoy"]);
    }
    assert!(chosen::hla::AnyObject::discovered("Buoy", "x").is_none());
}

#[test]
fn a_family_is_a_class_or_an_interaction_with_its_descendants() {
    let classes: Vec<_> = hla::AnyObject::family::<ShipBase>().map(|kind| kind.discovered("x").meta().name).collect();
    assert_eq!(classes, ["Ship", "Ferry", "Yacht", "Buoy"]);
    let interactions: Vec<_> = hla::AnyInteraction::family::<Signal>().map(|kind| kind.interaction().name).collect();
    assert_eq!(interactions, ["Signal", "Mayday", "Test"]);
}

#[test]
fn the_model_tells_its_tags_and_its_time() {
    let tags = fom::meta::Tags { update_reflect: Some("HLAASCIIstring"), send_receive: None, delete_remove: None };
    assert_eq!((hla::Model::TAGS, hla::Model::TIME, hla::Model::FOM), (tags, Some("HLAfloat64Time"), None));
}

#[test]
fn the_rti_id_is_no_attribute() {
    assert_eq!(
        (ShipBase::META.inherited, FerryBase::META.inherited, hla::ObjectRootBase::META.properties().len()),
        (0, 6, 0)
    );
}

#[test]
fn a_panicking_callback_costs_no_other_its_change_or_its_event() {
    use crate::lamps::{base::LampBase, prelude::*};

    let (mut lamp, log) = (LampBase::discovered("lamp"), Log::default());
    let bumps = log.clone();
    let _guards = [
        lamp.on_health_changed(|_| panic!("mine")),
        lamp.on_health_changed(log.recorder()),
        lamp.on_lit_changed(log.recorder()),
        lamp.on_bump(|_, _| panic!("later")),
        lamp.on_bump(move |force, _| bumps.push(force)),
    ];
    lamp.set_next_health(1);
    lamp.set_next_lit(true);
    lamp.emit_bump(2, None);
    let panic = catch_unwind(AssertUnwindSafe(|| lamp.commit(STEP))).unwrap_err();
    assert_eq!((panic.downcast_ref(), log.take()), (Some(&"mine"), ["1", "true", "2"].map(String::from).to_vec()));
    lamp.commit(STEP);
    assert_eq!((log.take().len(), lamp.encode_changes().unwrap().len()), (0, 2));
}
