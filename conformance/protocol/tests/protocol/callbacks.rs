//! The captured callbacks reach the federate with the values that their text shows.

use fom_rti::{Callback, Envelope, FederateHandle, Options, Time, ValueBuffer};

use crate::capture::{Line, Row, rows};
use crate::peer::{CALLBACK, CALLBACK_RESULT, NONE, STUCK, play, until_lost, with_object};

const DISMISSALS: [&str; 2] = ["federateResigned", "connectionLost"];

/// Each callback, with the result that Pitch's client gave for it.
fn captured() -> Vec<(Line, Line)> {
    let (mut callbacks, mut results) = (Vec::new(), Vec::new());
    for row in rows("pitch-services.tsv") {
        match row {
            Row::Mock(line) if line.frame.code() == CALLBACK => callbacks.push(line),
            Row::Pitch(line) if line.frame.code() == CALLBACK_RESULT => results.push(line),
            _ => {}
        }
    }
    assert_eq!((callbacks.len(), results.len()), (62, 62));
    callbacks.into_iter().zip(results).collect()
}

#[test]
fn every_callback_is_understood_and_answered_as_pitch_does() {
    let mut captured = captured();
    captured.retain(|(callback, _)| !DISMISSALS.contains(&callback.name()));
    play(
        |door| {
            let mut peer = door.start();
            // The numbers start again before the captured ones.
            peer.next = NONE - 2000;
            peer.oblige_calls(5 + 5 * 256);
            peer.write(&captured.iter().flat_map(|(callback, _)| callback.frame.0.clone()).collect::<Vec<_>>());
            peer.next = 1000;
            for (callback, result) in &captured {
                assert_eq!(peer.expect(CALLBACK_RESULT).payload(), result.frame.payload(), "{}", callback.text);
            }
            peer.oblige_to_the_end();
        },
        receive,
    );
}

/// Handles and bytes are in octal, as in the capture.
fn receive(address: &str) {
    let (mut rti, ..) = with_object(address, &Options::default());
    let names = || (0..256).map(|number| number.to_string());
    let classes: Vec<_> = names().map(|name| rti.object_class(&name).unwrap()).collect();
    let interactions: Vec<_> = names().map(|name| rti.interaction_class(&name).unwrap()).collect();
    let attributes: Vec<_> = names().map(|name| rti.attribute(classes[0], &name).unwrap()).collect();
    let parameters: Vec<_> = names().map(|name| rti.parameter(interactions[0], &name).unwrap()).collect();
    let objects: Vec<_> = names().map(|name| rti.register_object(classes[0], Some(&name)).unwrap()).collect();

    let (mut received, mut senders) = (Vec::new(), Vec::<FederateHandle>::new());
    while received.len() < 22 {
        let before = received.len();
        let mut receive = |mut callback: Callback<'_>| {
            if let Callback::Reflected { sender, .. } | Callback::Interaction { sender, .. } = &mut callback {
                senders.extend(sender.take());
            }
            received.push(format!("{callback:?}"));
        };
        rti.poll(STUCK, &mut receive).unwrap();
        assert!(received.len() > before, "only these came: {received:#?}");
    }

    let time = Time::Float(2.5);
    let (plain, timed) = (|tag| Envelope { tag, time: None }, |tag| Envelope { tag, time: Some(time) });
    let reflected =
        [(0o202, 0o203), (0o212, 0o213)].map(|(at, byte)| ValueBuffer::from_iter([(attributes[at], [0, 0, 0, byte])]));
    let sent =
        [(0o225, 0o226), (0o235, 0o236)].map(|(at, byte)| ValueBuffer::from_iter([(parameters[at], [0, 0, 0, byte])]));
    let (one, sender) = (|at: usize| &attributes[at..=at], None);
    let expected = [
        Callback::PointRegistered { label: "r96" },
        Callback::PointRefused { label: "r97" },
        Callback::PointAnnounced { label: "r99", tag: b"\0\0\0d" },
        Callback::Synchronized { label: "r101" },
        Callback::NameReserved { name: "r121" },
        Callback::NameRefused { name: "r122" },
        Callback::Discovered { object: objects[0o175], class: classes[0o176], name: "r127" },
        Callback::Reflected {
            object: objects[0o201],
            values: reflected[0].values(),
            envelope: plain(&[0, 0, 0, 0o204]),
            sender,
        },
        Callback::Reflected {
            object: objects[0o211],
            values: reflected[1].values(),
            envelope: timed(&[0, 0, 0, 0o214]),
            sender,
        },
        Callback::Interaction {
            class: interactions[0o224],
            values: sent[0].values(),
            envelope: plain(&[0, 0, 0, 0o227]),
            sender,
        },
        Callback::Interaction {
            class: interactions[0o234],
            values: sent[1].values(),
            envelope: timed(&[0, 0, 0, 0o237]),
            sender,
        },
        Callback::Removed { object: objects[0o266], envelope: plain(&[0, 0, 0, 0o267]) },
        Callback::Removed { object: objects[0o271], envelope: timed(&[0, 0, 0, 0o272]) },
        Callback::UpdateRequested { object: objects[0o303], attributes: one(0o304) },
        Callback::OwnershipOffered { object: objects[0o324], attributes: one(0o325), tag: &[0, 0, 0, 0o326] },
        Callback::OfferAccepted { object: objects[0o327], attributes: one(0o330) },
        Callback::OwnershipAcquired { object: objects[0o332], attributes: one(0o333), tag: &[0, 0, 0, 0o334] },
        Callback::OwnershipUnavailable { object: objects[0o335], attributes: one(0o336) },
        Callback::ReleaseRequested { object: objects[0o340], attributes: one(0o341), tag: &[0, 0, 0, 0o342] },
        Callback::RegulationEnabled { time },
        Callback::ConstraintEnabled { time },
        Callback::TimeGranted { time },
    ];
    assert_eq!(received, expected.map(|callback| format!("{callback:?}")));
    let senders: Vec<_> = senders.into_iter().map(|sender| rti.federate_name(sender).unwrap()).collect();
    assert_eq!(senders, [0o205, 0o215, 0o230, 0o240].map(|handle| handle.to_string()));
}

#[test]
fn a_dismissal_is_a_lost_connection_with_the_rtis_words() {
    let captured = captured();
    for (name, words) in DISMISSALS.into_iter().zip(["r95", "r237"]) {
        let (callback, _) = captured.iter().find(|(callback, _)| callback.name() == name).unwrap();
        play(
            |door| {
                let mut peer = door.start_with_object();
                peer.write(&callback.frame.0);
                peer.ignore_to_the_end();
            },
            |address| {
                let (_, reason) = until_lost(&mut *with_object(address, &Options::default()).0);
                assert_eq!(reason, format!("the RTI dismissed this federate: {words}"));
            },
        );
    }
}
