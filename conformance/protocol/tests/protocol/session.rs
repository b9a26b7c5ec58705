//! Starting, keeping, resuming and ending a session.

use std::sync::mpsc;
use std::time::Duration;

use fom_protocol_conformance::Listener;
use fom_rti::{Error, Module, Options, Service, TimeKind};

use crate::capture::{Row, rows};
use crate::peer::{
    CALL, CALLBACK, CALLBACK_RESULT, END, HEARTBEAT, NONE, RESUME, SESSION, STUCK, field, frame, play, reason,
    until_lost, with_object, with_timeout,
};

const SHORT: Duration = Duration::from_secs(3);

#[test]
fn the_captured_session_replays_byte_for_byte() {
    let (heard, heartbeat) = mpsc::channel();
    play(
        move |door| {
            let (mut peer, mut unsent) = (door.accept(), Vec::new());
            for row in rows("pitch-session.tsv") {
                match row {
                    Row::Mock(line) => unsent.extend(line.frame.0),
                    Row::Pitch(line) => {
                        peer.write(&std::mem::take(&mut unsent));
                        assert_eq!(hex::encode(peer.receive().0), hex::encode(&line.frame.0), "{}", line.text);
                        if line.frame.code() == HEARTBEAT {
                            heard.send(()).unwrap();
                        }
                    }
                    Row::Cut => {
                        drop(peer);
                        peer = door.accept();
                    }
                }
            }
            peer.write(&unsent);
            assert_eq!(peer.ignore_to_the_end(), []);
        },
        |address| {
            let mut rti = fom_rti::connect(address, &with_timeout(Duration::from_secs(18))).unwrap();
            rti.create_federation("Fed", &[Module::new("Tiny.xml", b"<objectModel/>")], TimeKind::Float).unwrap();
            assert_eq!(rti.join("Fed", Some("me"), "type", &[]), Ok(Some(TimeKind::Float)));
            // A long step, in which the federate calls nothing.
            heartbeat.recv().unwrap();
            rti.object_class("one-callback").unwrap();
            rti.object_class("before-evoke").unwrap();
            let mut callbacks = Vec::new();
            rti.poll(Duration::ZERO, &mut |callback| callbacks.push(format!("{callback:?}"))).unwrap();
            assert_eq!(callbacks, ["TimeGranted { time: Float(2.5) }"]);
            let missing = Error::exception(Service::ObjectClass, "NameNotFound", "missing");
            assert_eq!(rti.object_class("missing"), Err(missing));
            rti.object_class("lose-call").unwrap();
            rti.object_class("lose-reply").unwrap();
            rti.resign().unwrap();
        },
    );
}

#[test]
fn heartbeats_go_on_during_a_long_callback() {
    let (heard, heartbeats) = mpsc::channel();
    play(
        move |door| {
            let mut peer = door.start_with_object();
            peer.send(CALLBACK, &field(26, field(1, "name")));
            for _ in 0..2 {
                let heartbeat = peer.receive();
                assert_eq!(heartbeat.code(), HEARTBEAT, "the callback is answered only once it is handled");
                peer.oblige(&heartbeat);
            }
            heard.send(()).unwrap();
            peer.expect(CALLBACK_RESULT);
            peer.oblige_to_the_end();
        },
        |address| {
            with_object(address, &with_timeout(SHORT)).0.poll(STUCK, &mut |_| heartbeats.recv().unwrap()).unwrap()
        },
    );
}

#[test]
fn a_silent_connection_is_replaced_and_a_repeated_callback_is_dropped() {
    play(
        |door| {
            let mut silent = door.start_with_object();
            let first = silent.numbered(CALLBACK, &field(26, field(1, "first")));
            silent.write(&first);
            silent.ignore_to_the_end();

            let mut peer = door.accept();
            let resume = peer.receive();
            assert_eq!((resume.code(), resume.word(24)), (RESUME, silent.next - 1));
            peer.write(&frame(NONE, SESSION, 11, &[0, 0, 0, 0, 0, 0, 0, 5]));
            peer.write(&first);
            peer.next = silent.next;
            peer.send(CALLBACK, &field(26, field(1, "second")));
            peer.send(6, &[]);
            peer.ignore_to_the_end();
        },
        |address| {
            let (callbacks, reason) = until_lost(&mut *with_object(address, &with_timeout(SHORT)).0);
            assert_eq!(callbacks, [r#"NameReserved { name: "first" }"#, r#"NameReserved { name: "second" }"#]);
            assert_eq!(reason, "the session has ended");
        },
    );
}

#[test]
fn a_refused_resume_is_a_lost_connection() {
    play(
        |door| {
            drop(door.start_with_object());
            let mut peer = door.accept();
            peer.expect(RESUME);
            peer.write(&frame(NONE, SESSION, 11, &[0, 0, 0, 1, 0x80, 0, 0, 0]));
            peer.ignore_to_the_end();
        },
        |address| {
            let (mut rti, ..) = with_object(address, &Options::default());
            let (_, lost) = until_lost(&mut *rti);
            assert!(lost.ends_with("refused to resume: it does not know the session (status 1)"), "{lost}");
            assert_eq!(reason(rti.resign().unwrap_err()), lost, "every later call says the same");
        },
    );
}

#[test]
fn a_server_that_stays_away_is_a_lost_connection() {
    play(
        |door| drop(door.start_with_object()),
        |address| {
            let (_, lost) = until_lost(&mut *with_object(address, &with_timeout(SHORT)).0);
            assert!(lost.starts_with("the connection dropped, and could not be resumed within 1.5s"), "{lost}");
        },
    );
}

#[test]
fn so_is_one_that_resumes_only_to_hang_up() {
    play(
        |door| {
            drop(door.start_with_object());
            while let Some(mut peer) = door.accept_within(SHORT) {
                peer.expect(RESUME);
                peer.write(&frame(NONE, SESSION, 11, &[0, 0, 0, 0, 0, 0, 0, 5]));
            }
        },
        |address| {
            let (_, lost) = until_lost(&mut *with_object(address, &with_timeout(SHORT)).0);
            assert!(lost.starts_with("the connection dropped, and could not be resumed within 1.5s"), "{lost}");
        },
    );
}

#[test]
fn a_call_that_is_never_answered_times_out_although_heartbeats_are() {
    play(
        |door| {
            let mut peer = door.start_with_object();
            peer.expect(CALL);
            peer.expect(END);
        },
        |address| {
            let error = with_object(address, &with_timeout(SHORT)).0.resign().unwrap_err();
            assert_eq!(reason(error), "the server did not answer within 3s");
        },
    );
}

#[test]
fn a_session_that_is_refused_or_never_granted_is_an_error() {
    let cases = [
        (frame(0, 0, 2, &[0, 0, 0, 1]), "the server refused a session: it does not speak version 1 (status 1)"),
        (frame(0, 0, 2, &[0, 0, 0, 99]), "the server refused a session: it gave no reason (status 99)"),
        (frame(0, 0, CALLBACK, &[]), "the server sent a frame of type 22 out of place"),
        (b"HTTP/1.1 400".to_vec(), "the server sent a frame of 1213486160 bytes, where the limit is 67108864"),
        (Vec::new(), "the server did not answer within 3s"),
    ];
    for (greeting, expected) in cases {
        play(
            |door| {
                let mut peer = door.accept();
                peer.receive();
                peer.write(&greeting);
                peer.ignore_to_the_end();
            },
            |address| assert_eq!(reason(fom_rti::connect(address, &with_timeout(SHORT)).err().unwrap()), expected),
        );
    }
}

#[test]
fn a_server_that_hangs_up_at_once_is_an_error() {
    let listener = Listener::start(|_| Ok(()));
    let error = fom_rti::connect(&format!("fedpro://{}", listener.address()), &Options::default()).err().unwrap();
    assert!(reason(error).starts_with("cannot start a session: "));
}

#[test]
fn the_longest_timeout_overflows_nothing() {
    play(
        |door| {
            let mut peer = door.start_with_object();
            peer.send(CALLBACK, &field(26, field(1, "name")));
            peer.oblige_to_the_end();
        },
        |address| {
            let mut count = 0;
            with_object(address, &with_timeout(Duration::MAX)).0.poll(Duration::MAX, &mut |_| count += 1).unwrap();
            assert_eq!(count, 1);
        },
    );
}
