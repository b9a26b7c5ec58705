//! What `local://` does below the typed federate, whose contract suite covers the rest.

use std::time::Duration;

use fom_rti::{Callback, Envelope, Module, Options, Rti, Time, TimeKind, ValueBuffer, connect, exception};

const FOM: &str = "<?xml version='1.0'?><objectModel><objects><objectClass><name>HLAobjectRoot</name>
    <objectClass><name> Färja </name>
      <attribute><name>Timed</name><order>TimeStamp</order></attribute>
      <attribute><name>Untimed</name><order>Receive</order></attribute>
    </objectClass></objectClass></objects></objectModel>";

type Member = Box<dyn Rti>;
type Update = Box<dyn Fn(&mut dyn Rti, &[u8], i64) -> fom_rti::Result<()>>;

fn member(rti: &str, xml: impl Into<Vec<u8>>) -> Member {
    let mut rti = connect(&format!("local://{rti}"), &Options::default()).unwrap();
    let created = rti.create_federation("F", &[Module::new("m.xml", xml.into())], TimeKind::Integer);
    assert!(created.as_ref().err().is_none_or(|error| error.is(exception::FEDERATION_EXISTS)), "{created:?}");
    rti.join("F", None, "Test", &[]).unwrap();
    rti
}

/// The reflections, as their values, and the grants.
fn heard(rti: &mut dyn Rti) -> Vec<String> {
    let mut heard = Vec::new();
    let mut receive = |callback: Callback<'_>| match callback {
        Callback::Reflected { values, .. } => {
            heard.push(values.iter().map(|(_, v)| v.escape_ascii().to_string()).collect())
        }
        Callback::TimeGranted { time } => heard.push(format!("at {time}")),
        _ => {}
    };
    rti.poll(Duration::ZERO, &mut receive).unwrap();
    heard
}

/// A regulating owner with a lookahead of 1, a function that updates both attributes, and a subscriber.
fn pair(name: &str) -> (Member, Update, Member) {
    let (mut owner, mut reader) = (member(name, FOM), member(name, FOM));
    let class = owner.object_class("HLAobjectRoot.Färja").unwrap();
    let both = ["Timed", "Untimed"].map(|name| owner.attribute(class, name).unwrap());
    owner.enable_regulation(1.into()).unwrap();
    owner.publish_attributes(class, &both).unwrap();
    reader.subscribe_attributes(class, &both).unwrap();
    let object = owner.register_object(class, None).unwrap();
    let update = move |owner: &mut dyn Rti, value: &[u8], time: i64| {
        let values = ValueBuffer::from_iter([(both[0], [b"T", value].concat()), (both[1], b"U".to_vec())]);
        owner.update(object, values.values(), Envelope { tag: &[], time: Some(Time::Integer(time)) })
    };
    (owner, Box::new(update), reader)
}

#[test]
fn the_fom_decides_what_is_ordered_by_time() {
    let (mut owner, update, mut reader) = pair("order");
    reader.enable_constraint().unwrap();
    update(&mut *owner, b"5", 5).unwrap();
    update(&mut *owner, b"3", 3).unwrap();
    assert_eq!(heard(&mut *reader), [""; 0], "a constrained federate hears only while it advances");

    reader.request_advance(5.into()).unwrap();
    owner.request_advance(4.into()).unwrap();
    assert_eq!(heard(&mut *reader), ["U", "U"], "the owner can still send at 5");
    owner.request_advance(5.into()).unwrap();
    assert_eq!(heard(&mut *reader), ["T3", "T5", "at 5"]);
    assert!(update(&mut *owner, b"5", 5).unwrap_err().is(exception::INVALID_TIME));
}

#[test]
fn a_member_that_takes_nothing_stops_senders_and_loses_nothing() {
    let (mut owner, update, mut reader) = pair("full");
    let value = vec![0; 16 << 20];
    let accepted = (0..100).take_while(|_| update(&mut *owner, &value, 1).is_ok()).count();
    assert_eq!(accepted, 16, "256 MiB may wait");
    let mut bytes = 0;
    let mut count = |callback: Callback<'_>| {
        if let Callback::Reflected { values, .. } = callback {
            bytes += values.iter().map(|(_, value)| value.len()).sum::<usize>();
        }
    };
    reader.poll(Duration::ZERO, &mut count).unwrap();
    assert_eq!(bytes, 16 * (value.len() + 2));
    update(&mut *owner, &value, 1).unwrap();
}

#[test]
fn a_module_is_read_however_it_was_saved() {
    let declared = |encoding: &str| FOM.replace("'1.0'", &format!("'1.0' encoding='{encoding}'"));
    let utf16 = format!("\u{feff}{}", declared("UTF-16")).encode_utf16().flat_map(u16::to_le_bytes).collect();
    let latin1 = declared("ISO-8859-1").chars().map(|character| u8::try_from(character).unwrap()).collect();
    let texts = [format!("\u{feff}{FOM}"), FOM.replace('\n', "\r\n"), FOM.replace('ä', "&#228;"), declared("UTF-16")];
    for (number, xml) in texts.map(String::into_bytes).into_iter().chain([utf16, latin1]).enumerate() {
        assert!(member(&format!("saved-{number}"), xml).object_class("Färja").is_ok(), "variant {number}");
    }
}

#[test]
fn a_bad_module_is_refused_by_name() {
    let mut rti = connect("local://bad", &Options::default()).unwrap();
    for xml in ["", "<html/>", &FOM[..90], &"<a>".repeat(10_000), &FOM.replace("HLAobjectRoot", "Root")] {
        let error = rti.create_federation("F", &[Module::new("m.xml", xml.as_bytes().to_vec())], TimeKind::Float);
        let error = error.unwrap_err();
        assert!(error.is("ErrorReadingFDD") && error.to_string().contains("m.xml: "), "{error}");
    }
}
