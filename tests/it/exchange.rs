//! Objects and interactions between federates.

use std::collections::HashMap;
use std::convert::Infallible;

use fom::wire::{Encoded, ErrorKind, Handles, NoHandle};

use crate::lamps::{base, derived, hla, prelude::*};
use crate::{Log, STEP};

fn names(encoded: &Encoded) -> Vec<&str> {
    encoded.iter().map(|(name, _)| name).collect()
}

#[test]
fn changes_are_what_commits_changed_or_first_set() {
    let mut lamp = base::LampBase::new("lamp", 7, 60);
    lamp.set_next_lit(false);
    lamp.set_next_colour(None);
    assert!(lamp.encode_changes().unwrap().is_empty());
    lamp.commit(STEP);
    let expected: [(&str, &[u8]); 3] = [("Serial", &[0, 0, 0, 7]), ("Watts", &[0, 0, 0, 60]), ("Lit", &[0; 4])];
    assert_eq!(lamp.encode_changes().unwrap().iter().collect::<Vec<_>>(), expected);

    lamp.set_next_lit(false);
    lamp.set_next_colour(Some(3));
    lamp.commit(STEP);
    assert_eq!(names(lamp.encode_changes().unwrap()), ["Colour"]);
    lamp.commit(STEP);
    assert!(lamp.encode_changes().unwrap().is_empty());
}

#[test]
fn nothing_is_encoded_that_nobody_set() {
    let mut lamp = base::LampBase::new("lamp", 7, 60);
    assert_eq!(lamp.health(), 100);
    lamp.set_next_label("staged".into());
    assert_eq!(names(lamp.encode_all().unwrap()), ["Serial", "Watts"]);
    assert_eq!(names(lamp.encode_attributes(["Watts", "Health", "Unknown"]).unwrap()), ["Watts"]);
}

#[test]
fn reflected_attributes_wait_for_the_commit_and_then_notify() {
    let (mut seen, log) = (base::LampBase::discovered("lamp"), Log::default());
    let _guard = seen.on_health_changed(log.recorder());
    seen.reflect([("Serial", [0, 0, 0, 7]), ("Health", [0, 0, 0, 9]), ("Foreign", [1; 4]), ("rtiId", [0; 4])]).unwrap();
    assert!(!seen.is_set("Serial"));
    seen.commit(STEP);
    assert_eq!((seen.serial(), seen.is_set("Serial"), seen.is_set("Watts")), (7, true, false));
    assert_eq!(log.take(), ["9"]);
}

#[test]
fn a_bad_attribute_is_reported_and_costs_no_other_value() {
    let mut seen = base::LampBase::discovered("lamp");
    seen.set_next_label("waiting".into());
    let update: [(&str, &[u8]); 3] = [("Label", &[0, 0, 0, 2, b'a']), ("Lit", &[0, 0, 0, 1]), ("Health", &[1])];
    let rejected = seen.reflect(update).unwrap_err();
    let faults: Vec<_> = rejected.errors().iter().map(|error| (error.path(), error.kind())).collect();
    assert_eq!(faults, [("Label".into(), ErrorKind::Truncated), ("Health".into(), ErrorKind::Truncated)]);
    seen.commit(STEP);
    assert_eq!(
        (seen.label().as_str(), seen.lit(), seen.health(), seen.is_set("Health")),
        ("waiting", true, 100, false)
    );
}

#[test]
fn a_value_that_the_fom_cannot_carry_names_its_attribute() {
    let mut lamp = base::LampBase::discovered("lamp");
    lamp.set_next_label("é".into());
    lamp.commit(STEP);
    assert_eq!(lamp.encode_changes().unwrap_err().path(), "Label[0]");
}

#[test]
fn an_absent_parameter_is_none_or_its_default_and_is_listed() {
    let sent = base::Bump { event_id: 1, force: 2, other: None }.to_parameters().unwrap();
    assert_eq!((names(&sent), sent.get("Force")), (vec!["EventId", "Force"], Some(&[0, 0, 0, 2][..])));

    let received = base::Bump::from_parameters([("Force", [0, 0, 0, 2]), ("Foreign", [9; 4])]).unwrap();
    assert_eq!(received.value, base::Bump { event_id: 0, force: 2, other: None });
    assert_eq!(received.absent, ["EventId", "Other"]);
}

#[test]
fn a_damaged_interaction_keeps_its_good_parameters() {
    let parameters: [(&str, &[u8]); 2] = [("Other", &[0, 0, 0, 9]), ("Force", &[0, 0, 0, 2])];
    let damaged = base::Bump::from_parameters(parameters).unwrap_err();
    assert_eq!(damaged.to_string(), "`Other` at byte 4: the bytes end too soon");
    assert_eq!(damaged.rest.value, base::Bump { event_id: 0, force: 2, other: None });
}

#[test]
fn parameters_may_come_in_any_order() {
    let parameters: [(&str, &[u8]); 3] =
        [("Other", &[0, 0, 0, 1, b'x']), ("EventId", &[0, 0, 0, 1]), ("Force", &[0, 0, 0, 2])];
    let received = base::Bump::from_parameters(parameters).unwrap();
    assert_eq!((received.value.event_id, received.value.force), (1, 2));
    assert_eq!((received.value.other.as_deref(), received.absent), (Some("x"), vec![]));
}

#[test]
fn every_parameter_counts_in_an_interactions_standard_traits() {
    let bump = |event_id, force, other: Option<&str>| base::Bump { event_id, force, other: other.map(str::to_owned) };
    // The last two cannot be encoded.
    let all = [(1, 2, None), (2, 1, None), (1, 3, None), (1, 2, Some("")), (1, 2, Some("é")), (1, 2, Some("ü"))];
    let all = all.map(|(event_id, force, other)| bump(event_id, force, other));
    let positions: HashMap<_, _> = all.iter().cloned().zip(0..).collect();
    assert_eq!(all.each_ref().map(|bump| positions[bump]), [0, 1, 2, 3, 4, 5]);

    let copy = all[4].clone();
    assert_eq!(format!("{copy:?}"), r#"Bump { event_id: 1, force: 2, other: Some("é") }"#);
    assert!(matches!(hla::AnyInteraction::Bump(copy).clone(), hla::AnyInteraction::Bump(again) if again == all[4]));
}

#[test]
fn a_path_picks_the_class_or_its_nearest_known_ancestor() {
    let class = |path| hla::AnyObject::discovered(path, "x").map(|object| object.meta().name);
    assert_eq!(class("HLAobjectRoot.Entity.Lamp.Beacon"), Some("Beacon"));
    assert_eq!(class("Entity.Lamp"), Some("Lamp"));
    assert_eq!(class("HLAobjectRoot.Entity.Lamp.Foreign.Deeper"), Some("Lamp"));
    assert_eq!(class("HLAobjectRoot"), Some("HLAobjectRoot"));
    assert_eq!((class("HLAobjectRoot.Foreign"), class("")), (None, None));

    let mut object = hla::AnyObject::discovered("Entity.Rock", "x").unwrap();
    object.reflect([("Serial", [0, 0, 0, 7])]).unwrap();
    object.commit(STEP);
    assert!(matches!(object, hla::AnyObject::Rock(rock) if rock.serial() == 7));
}

#[test]
fn a_path_picks_the_interaction() {
    let parameters = [("Millis", [0, 0, 0, 5])];
    let received =
        hla::AnyInteraction::from_parameters("HLAinteractionRoot.Message.Flash", parameters).unwrap().unwrap();
    assert!(matches!(received.value, hla::AnyInteraction::Flash(base::FlashFull { millis: 5, .. })));
    assert_eq!(names(&received.value.to_parameters().unwrap()), ["EventId", "Millis", "Times"]);
    assert!(hla::AnyInteraction::from_parameters("Foreign", parameters).is_none());
}

#[test]
fn the_same_calls_go_by_handle() {
    let mut next = 100..;
    let handles = Handles::of_attributes(base::LampBase::META, |_| Ok::<_, Infallible>(next.next().unwrap())).unwrap();
    let mut lamp = base::LampBase::new("lamp", 7, 60);
    let mut update: HashMap<u32, Vec<u8>> =
        handles.outgoing(lamp.encode_all().unwrap()).unwrap().map(|(handle, bytes)| (handle, bytes.to_vec())).collect();
    assert_eq!(update, HashMap::from([(100, vec![0, 0, 0, 7]), (105, vec![0, 0, 0, 60])]));

    update.insert(999, vec![1]);
    let mut seen = base::LampBase::discovered("lamp");
    seen.reflect(handles.incoming(&update)).unwrap();
    seen.commit(STEP);
    assert_eq!((seen.serial(), seen.watts()), (7, 60));
}

#[test]
fn the_table_of_another_class_drops_nothing_silently() {
    let handles = Handles::of_attributes(derived::RockBase::META, Ok::<_, Infallible>).unwrap();
    let mut lamp = base::LampBase::new("lamp", 7, 60);
    assert_eq!(handles.outgoing(lamp.encode_all().unwrap()).err(), Some(NoHandle { name: "Watts" }));
    assert_eq!(Handles::<u8>::of_parameters(base::Bump::META, Err).err(), Some("EventId"));
}
