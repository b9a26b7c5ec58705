//! Properties, commits, callbacks and events.

use std::sync::{Arc, Mutex, mpsc};
use std::time::Duration;

use fom::{Quantity, Subscription};

use crate::lamps::{base, derived, hla, prelude::*};
use crate::{Log, STEP};

fn lamp() -> base::LampBase {
    base::LampBase::new("lamp", 7, 60)
}

#[test]
fn the_constructor_takes_static_read_write_properties_ancestors_first() {
    let beacon = derived::BeaconBase::new("beacon", 7, 60, Quantity::new(9.0));
    assert_eq!((beacon.name(), beacon.serial(), beacon.watts(), beacon.range().value()), ("beacon", 7, 60, 9.0));
    assert_eq!((beacon.health(), beacon.colour(), beacon.label().as_str()), (100, None, ""));
    assert!(beacon.is_set("Serial") && !beacon.is_set("Health") && !beacon.is_set("Unknown"));
}

#[test]
fn nothing_is_visible_before_the_commit() {
    let (mut lamp, log) = (lamp(), Log::default());
    let _guards = [lamp.on_health_changed(log.recorder()), lamp.on_flash(log.recorder())];
    lamp.set_next_health(40);
    lamp.set_next_maker("Acme".into());
    lamp.set_lit(true).unwrap();
    lamp.emit_flash(base::Flash { millis: 5, times: 2 });
    assert_eq!((lamp.health(), lamp.next_health(), lamp.maker().as_str(), lamp.lit()), (100, 40, "", false));
    assert!(!lamp.is_set("Health") && log.take().is_empty());
    assert_eq!(lamp.last_commit_time(), Duration::ZERO);

    lamp.commit(STEP);
    assert_eq!((lamp.health(), lamp.next_health(), lamp.maker().as_str(), lamp.lit()), (40, 40, "Acme", true));
    assert_eq!(log.take(), ["40", "Flash { millis: 5, times: 2 }"]);
    assert_eq!(lamp.last_commit_time(), STEP);
}

#[test]
fn an_inherited_setter_takes_an_argument_that_reads_the_object() {
    let mut lamp = lamp();
    lamp.set_next_health(lamp.health() - 1);
    assert_eq!(lamp.next_health(), 99);
}

#[test]
fn an_equal_write_and_a_write_taken_back_notify_nobody() {
    let (mut lamp, log) = (lamp(), Log::default());
    lamp.set_next_health(100);
    lamp.commit(STEP);
    let _guard = lamp.on_health_changed(log.recorder());
    lamp.set_next_health(100);
    lamp.commit(STEP);
    lamp.set_next_health(5);
    lamp.set_next_health(100);
    lamp.commit(STEP);
    assert_eq!(log.take(), [""; 0]);
}

#[test]
fn properties_notify_in_the_foms_order_and_then_events_in_the_order_emitted() {
    let (mut lamp, log) = (lamp(), Log::default());
    let bumps = log.clone();
    lamp.on_bump(move |force, other| bumps.push(&(force, other))).detach();
    lamp.on_flash(log.recorder()).detach();
    lamp.on_lit_changed(log.recorder()).detach();
    lamp.on_health_changed(log.recorder()).detach();
    lamp.emit_bump(1, None);
    lamp.set_next_lit(true);
    lamp.emit_flash(base::Flash::default());
    lamp.set_next_health(3);
    lamp.emit_bump(2, Some("rock".into()));
    lamp.commit(STEP);
    lamp.commit(STEP);
    assert_eq!(log.take(), ["3", "true", "(1, None)", "Flash { millis: 0, times: 0 }", "(2, Some(\"rock\"))"]);
}

#[test]
fn a_dropped_guard_ends_the_subscription_and_frees_the_callback() {
    let mut lamp = lamp();
    let (sender, received) = mpsc::channel();
    let guard = lamp.on_health_changed(move |&health| sender.send(health).unwrap());
    lamp.set_next_health(1);
    lamp.commit(STEP);
    drop(guard);
    assert_eq!((received.try_recv(), received.try_recv()), (Ok(1), Err(mpsc::TryRecvError::Disconnected)));
}

#[test]
fn a_callback_may_drop_its_own_guard_and_a_later_one() {
    let (mut lamp, log) = (lamp(), Log::default());
    let guards: Arc<Mutex<Vec<Subscription>>> = Arc::default();
    let (inside, first) = (Arc::clone(&guards), log.clone());
    let own = lamp.on_health_changed(move |_| {
        first.push(&"first");
        inside.lock().unwrap().clear();
    });
    guards.lock().unwrap().extend([own, lamp.on_health_changed(log.recorder())]);
    let _kept = lamp.on_health_changed(log.recorder());
    for health in [1, 2] {
        lamp.set_next_health(health);
        lamp.commit(STEP);
    }
    assert_eq!(log.take(), ["\"first\"", "1", "2"]);
}

#[test]
fn a_dyn_object_reads_watches_commits_and_upcasts() {
    let mut beacon: Box<dyn derived::Beacon> = Box::new(derived::BeaconBase::new("beacon", 7, 60, Quantity::new(9.0)));
    let log = Log::default();
    let _guard = beacon.on_lit_changed(log.recorder());
    beacon.set_lit(true).unwrap();
    let mut entity: Box<dyn base::Entity> = beacon;
    entity.commit(STEP);
    assert_eq!(log.take(), ["true"]);
    assert_eq!((entity.serial(), entity.meta().name), (7, "Beacon"));
}

#[test]
fn every_object_has_an_id_and_an_rti_id_that_only_users_fill() {
    let (mut first, second) = (lamp(), lamp());
    assert_ne!(first.id(), second.id());
    let root: &mut dyn hla::ObjectRoot = &mut first;
    assert_eq!(root.rti_id(), "");
    root.set_rti_id("42".into()).unwrap();
    root.commit(STEP);
    assert_eq!(root.rti_id(), "42");
    assert_eq!(root.encode_all().unwrap().iter().map(|(name, _)| name).collect::<Vec<_>>(), ["Serial", "Watts"]);
}

#[test]
fn a_base_moves_to_another_thread() {
    let mut lamp = lamp();
    lamp.set_next_health(1);
    let lamp = std::thread::spawn(move || {
        lamp.commit(STEP);
        lamp
    });
    assert_eq!(format!("{:?}", lamp.join().unwrap()), r#"Lamp { name: "lamp", Serial: 7, Health: 1, Watts: 60, .. }"#);
}

#[test]
fn an_extension_adds_members_last_and_renames_nothing() {
    use crate::extended::{base, prelude::*};

    let track: base::TrackNumber = 11;
    let mut lamp = base::LampBase::new("lamp", 7, track, 60);
    let log = Log::default();
    let bumps = log.clone();
    lamp.on_bump(move |force, _, witness| bumps.push(&(force, witness))).detach();
    lamp.emit_bump(1, None, 2);
    lamp.set_next_lit(true);
    lamp.set_next_lit_2(5);
    lamp.commit(STEP);
    assert_eq!((lamp.track(), lamp.lit(), lamp.lit_2()), (11, true, 5));
    assert_eq!(log.take(), ["(1, 2)"]);
}

#[test]
fn each_set_of_ignores_has_its_struct_and_the_whole_converts_to_it() {
    let whole = base::FlashFull { event_id: 1, millis: 2, times: 3 };
    assert_eq!(base::Flash::from(whole), base::Flash { millis: 2, times: 3 });

    let (mut rock, log) = (derived::RockBase::new("rock", 1), Log::default());
    let _guards = [rock.on_flash(log.recorder()), rock.on_rock_bump(log.recorder())];
    rock.emit_flash(base::RockFlash::from(whole));
    rock.emit_bump(9, None);
    rock.emit_rock_bump(base::Bump { event_id: 4, force: 5, other: None });
    rock.commit(STEP);
    assert_eq!(log.take(), ["RockFlash { millis: 2 }", "Bump { event_id: 4, force: 5, other: None }"]);
}
