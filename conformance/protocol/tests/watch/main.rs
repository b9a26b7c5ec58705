//! `fom watch` against the test server.

mod rig;
mod tap;

use std::fs;
use std::time::Duration;

use fom_rti::{Callback, Envelope, Module, Time, exception};
use serde_json::json;

use crate::rig::{FEDERATION, Harbour};
use crate::tap::Tap;

const PLAIN: Envelope<'_> = Envelope { tag: &[], time: None };
/// 100 m east, and the first two bytes of north.
const SHORT_POSITION: [u8; 10] = [0x40, 0x59, 0, 0, 0, 0, 0, 0, 0x40, 0x69];

fn unicode(text: &str) -> Vec<u8> {
    let units: Vec<_> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
    [&u32::try_from(units.len() / 2).unwrap().to_be_bytes()[..], &units].concat()
}

#[test]
fn an_object_s_life_and_an_interaction_are_json_lines() {
    let mut harbour = Harbour::new("json");
    let mut watcher = harbour.watch(&["fleet", "--json"]);
    assert_eq!(watcher.greeting, "watching 2 object classes and 1 interaction in `Harbour`\n");

    let ferry = harbour.register("Vessel.Ferry", "Skylark", &["Passengers", "Position", "Status"]);
    assert_eq!(watcher.event(), json!({ "event": "discover", "class": "Vessel.Ferry", "object": "Skylark" }));

    let envelope = Envelope { tag: &[0xab, 1], time: Some(Time::Float(1.5)) };
    harbour.update(
        ferry,
        &[("Passengers", &[0, 0, 0, 112]), ("Position", &SHORT_POSITION), ("Status", &[2])],
        envelope,
    );
    let update = json!({
        "event": "update", "class": "Vessel.Ferry", "object": "Skylark", "sender": "pilot", "time": 1.5, "tag": "ab01",
        "values": { "Status": "AtAnchor", "Passengers": 112 },
        "faults": [{
            "member": "Position", "path": "North", "offset": 8, "error": "the bytes end too soon",
            "hex": "40590000000000004069",
        }],
    });
    assert_eq!(watcher.event(), update);

    harbour.send("Distress", &[("Sender", b"\0\0\0\x02AB"), ("Nature", &unicode("Féu"))]);
    let values = json!({ "Sender": "AB", "Nature": "Féu" });
    assert_eq!(
        watcher.event(),
        json!({ "event": "interaction", "class": "Distress", "sender": "pilot", "values": values })
    );

    harbour.pilot.delete_object(ferry.handle, PLAIN).unwrap();
    assert_eq!(watcher.event(), json!({ "event": "remove", "class": "Vessel.Ferry", "object": "Skylark" }));
}

#[test]
fn people_get_the_members_in_order_and_a_peer_s_text_as_text() {
    let mut harbour = Harbour::new("people");
    let mut watcher = harbour.watch(&["fleet"]);
    let ferry = harbour.register("Vessel.Ferry", "Sky\x1b[2J\nlark", &["Passengers", "Position"]);
    harbour.update(ferry, &[("Passengers", &[0, 0, 0, 112]), ("Position", &SHORT_POSITION)], PLAIN);
    harbour.send("Distress", &[("Nature", &unicode("\u{9b}31m\u{7f}\u{202e}é\r"))]);

    let lines = [(); 7].map(|()| watcher.line());
    let without_clock = lines.each_ref().map(|line| line.split_once("Z ").map_or(&**line, |(_, rest)| rest));
    let expected = [
        r#"discover Vessel.Ferry "Sky\u001b[2J\nlark""#,
        r#"update Vessel.Ferry "Sky\u001b[2J\nlark" from "pilot""#,
        "  Position breaks the FOM: `North` at byte 8: the bytes end too soon",
        "    bytes: 40590000000000004069",
        "  Passengers = 112",
        r#"interaction Distress from "pilot""#,
        r#"  Nature = "\u009b31m\u007f\u202eé\r""#,
    ];
    assert_eq!(without_clock, expected);
}

#[test]
fn only_takes_subclasses_and_no_ancestors() {
    for (only, expected) in [("Ferry", &["Skylark"][..]), ("Vessel", &["Barge", "Skylark"])] {
        let mut harbour = Harbour::new(only);
        let mut watcher = harbour.watch(&["fleet", "--json", "--only", only]);
        harbour.send("Distress", &[("Nature", &unicode("unseen"))]);
        harbour.register("Vessel", "Barge", &["Status"]);
        harbour.register("Vessel.Ferry", "Skylark", &["Status"]);
        let events: Vec<_> = expected.iter().map(|_| watcher.event()).collect();
        assert_eq!(events.iter().map(|event| &event["object"]).collect::<Vec<_>>(), expected);
        assert_eq!(events.last().unwrap()["class"], "Vessel.Ferry");
    }
}

#[test]
fn it_asks_for_the_values_of_earlier_objects_unless_it_is_passive() {
    let is_request = |callback: Callback<'_>| matches!(callback, Callback::UpdateRequested { .. });
    let mut harbour = Harbour::new("requests");
    harbour.register("Vessel", "Barge", &["Callsign"]);

    let mut passive = harbour.watch(&["fleet", "--json", "--passive"]);
    assert_eq!(passive.event()["object"], "Barge");
    passive.signal("INT");
    assert_eq!(passive.end().0, Some(0));
    assert!(!harbour.hears(Duration::ZERO, is_request));

    let _active = harbour.watch(&["fleet"]);
    harbour.awaits(is_request);
}

#[test]
fn the_model_and_the_federation_may_differ() {
    let fom = "<objectModel><objects><objectClass><name>HLAobjectRoot</name>
        <objectClass><name>Vessel</name><attribute><name>Status</name></attribute>
          <objectClass><name>Dredger</name></objectClass></objectClass></objectClass></objects>
        <interactions><interactionClass><name>HLAinteractionRoot</name><interactionClass><name>Distress</name>
          <parameter><name>Souls</name></parameter></interactionClass></interactionClass></interactions></objectModel>";
    let mut harbour = Harbour::with_fom("differ", Module::new("Other.xml", fom.as_bytes()));
    let mut watcher = harbour.watch(&["fleet", "--json"]);
    assert!(
        watcher.greeting.starts_with("warning: the federation does not have `Vessel.Callsign`, "),
        "{}",
        watcher.greeting
    );
    assert!(watcher.greeting.contains("and 5 more\nwatching 1 object class and"), "{}", watcher.greeting);

    harbour.register("Vessel.Dredger", "Mole", &["Status"]);
    assert_eq!(watcher.event(), json!({ "event": "discover", "class": "Vessel", "object": "Mole" }));
    harbour.send("Distress", &[("Souls", &[7])]);
    let fault =
        json!({ "member": null, "path": "", "offset": 0, "error": "the model does not have this member", "hex": "07" });
    assert_eq!(watcher.event()["faults"], json!([fault]));
}

#[test]
fn an_object_without_attributes_is_seen() {
    let fom = "<objectModel><objects><objectClass><name>HLAobjectRoot</name>
        <objectClass><name>Buoy</name></objectClass></objectClass></objects></objectModel>";
    let dir = tempfile::tempdir().unwrap();
    fs::write(dir.path().join("Buoys.xml"), fom).unwrap();
    let mut harbour = Harbour::with_fom("bare", Module::new("Buoys.xml", fom.as_bytes()));
    let mut watcher = harbour.watch(&[&format!("buoys={}", dir.path().display()), "--json"]);
    harbour.register("Buoy", "Red", &["HLAprivilegeToDeleteObject"]);
    assert_eq!(watcher.event()["object"], "Red");
}

#[test]
fn it_resigns_on_a_signal_and_on_a_closed_pipe() {
    let mut harbour = Harbour::new("resigns");
    for signal in [Some("INT"), Some("TERM"), None] {
        // The name is free again only if the one before has left.
        let mut watcher = harbour.watch(&["fleet", "--name", "lookout"]);
        let taken = harbour.visitor().join(FEDERATION, Some("lookout"), "Test", &[]).unwrap_err();
        assert!(taken.is(exception::FEDERATE_NAME_IN_USE));
        if let Some(signal) = signal {
            watcher.signal(signal);
        } else {
            watcher.stdout = None;
            harbour.send("Distress", &[("Nature", &unicode("unread"))]);
        }
        assert_eq!(watcher.end(), (Some(0), String::new()));
    }
    harbour.pilot.resign().unwrap();
    harbour.pilot.destroy_federation(FEDERATION).unwrap();
}

#[test]
fn a_reader_that_pauses_holds_nobody_up_and_loses_nothing() {
    const UPDATES: u32 = 5000;
    let mut harbour = Harbour::new("pauses");
    let mut watcher = harbour.watch(&["fleet", "--json"]);
    let ferry = harbour.register("Vessel.Ferry", "Skylark", &["Passengers"]);
    for count in 0..UPDATES {
        harbour.update(ferry, &[("Passengers", &count.to_be_bytes())], PLAIN);
    }
    harbour.pilot.register_point("Ready", &[]).unwrap();
    harbour.pilot.achieve_point("Ready").unwrap();
    harbour.awaits(|callback| matches!(callback, Callback::Synchronized { .. }));

    watcher.signal("INT");
    assert_eq!(watcher.event()["event"], "discover");
    for count in 0..UPDATES {
        assert_eq!(watcher.event()["values"]["Passengers"], count);
    }
    assert_eq!(watcher.end().0, Some(0));
}

#[test]
fn it_never_creates_a_federation_and_names_what_is_wrong() {
    let harbour = Harbour::new("wrong");
    let calls: [(&[&str], &str); 4] = [
        (&["Elsewhere", "fleet"], "FederationExecutionDoesNotExist"),
        (&[FEDERATION, "fleet", "--only", "Fery"], "did you mean `Vessel.Ferry`?"),
        (&[FEDERATION, "fleet", "--only", "Position"], "`Position` is a datatype"),
        (&[FEDERATION, "fleet", "port", "--only", "Tug"], "has none of the classes"),
    ];
    for (arguments, message) in calls {
        let output = harbour.command(arguments).output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(2) && said.contains(message), "{arguments:?}: {said}");
    }
    let absent = harbour.visitor().join("Elsewhere", None, "Test", &[]).unwrap_err();
    assert!(absent.is(exception::NO_SUCH_FEDERATION));
}

#[test]
fn the_password_is_the_first_line_of_its_file() {
    let mut harbour = Harbour::new("password");
    let tap = Tap::before(harbour.address);
    harbour.address = tap.address();
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "\u{feff}sesame\r\nmore\r\n").unwrap();
    let _watcher = harbour.watch(&["fleet", "--password-file", file.path().to_str().unwrap()]);
    assert!(tap.has_passed(&unicode("sesame")));
}

#[test]
fn a_lost_connection_is_an_error() {
    let mut harbour = Harbour::new("lost");
    let tap = Tap::before(harbour.address);
    harbour.address = tap.address();
    let watcher = harbour.watch(&["fleet"]);
    let restarted = Harbour::new("restarted");
    tap.divert(restarted.address);
    let (code, said) = watcher.end();
    assert!(code == Some(2) && said.starts_with("error: no connection to the RTI"), "{code:?} {said}");
}
