//! What a server must not send ends the session with an error that says what it was.

use fom_rti::{Envelope, Error, Module, Options, Time, TimeKind, ValueBuffer};

use crate::peer::{
    CALL, CALLBACK, END, NONE, RESULT, SESSION, field, frame, handle, play, reason, until_lost, with_object,
};

#[test]
fn a_bad_frame_is_named_after_what_came_before_it_is_delivered() {
    let next = |code, payload: &[u8]| frame(7, SESSION, code, payload);
    let cases = [
        (vec![0, 0, 0, 23], "a frame of 23 bytes, which is shorter than its header"),
        (vec![4, 0, 0, 1], "a frame of 67108865 bytes, where the limit is 67108864"),
        (vec![0xFF; 4], "a frame of 4294967295 bytes, where the limit is 67108864"),
        (next(99, &[]), "a frame of the unknown type 99"),
        (next(CALL, &[]), "a frame of type 20 out of place"),
        (next(2, &[0; 4]), "a frame of type 2 out of place"),
        (next(RESULT, &[0; 3]), "a frame of type 21 with a bad payload of 3 bytes"),
        (next(4, &[0; 5]), "a frame of type 4 with a bad payload of 5 bytes"),
        (frame(NONE, SESSION, CALLBACK, &[]), "a frame of type 22 with no number"),
        (frame(7, 0xAB, CALLBACK, &[]), "a frame of session 0xab, but this is session 0x1122334455667788"),
        (next(RESULT, &[0, 0, 0, 5]), "answered frame 5, which awaits no answer"),
        (next(CALLBACK, &[]), "a message that is empty or cut short"),
        (next(CALLBACK, &field(26, field(1, "name"))[..6]), "a message that is empty or cut short"),
        (next(CALLBACK, &field(26, field(1, [0xFF]))), "a bad message number 26"),
        (next(CALLBACK, &field(61, field(1, field(1, [0; 7])))), "a time of 7 bytes, not 8"),
    ];
    for (bad, expected) in cases {
        play(
            |door| {
                let mut peer = door.start_with_object();
                let good = peer.numbered(CALLBACK, &field(26, field(1, "good")));
                peer.write(&[good, bad].concat());
                assert!(peer.ignore_to_the_end().contains(&END), "the client says that it leaves");
            },
            |address| {
                let (callbacks, reason) = until_lost(&mut *with_object(address, &Options::default()).0);
                assert_eq!(callbacks, [r#"NameReserved { name: "good" }"#]);
                assert!(reason.starts_with("the server ") && reason.contains(expected), "{reason}");
            },
        );
    }
}

#[test]
fn a_flipped_bit_causes_no_panic_and_hides_no_refused_update() {
    for seed in 0..300 {
        let mut random = fastrand::Rng::with_seed(seed);
        play(
            |door| {
                let mut peer = door.start_with_object();
                let updates = [(); 2].map(|()| peer.expect(CALL).number().to_be_bytes());
                let values = field(2, field(1, [field(1, handle(8)), field(2, [1])].concat()));
                let mut frames = [
                    peer.numbered(RESULT, &[&updates[0], &field(63, [])[..]].concat()),
                    peer.numbered(CALLBACK, &field(31, [field(1, handle(13)), values].concat())),
                    peer.numbered(RESULT, &[&updates[1], &field(1, field(1, "AttributeNotOwned"))[..]].concat()),
                    peer.numbered(CALLBACK, &field(37, field(1, handle(13)))),
                ];
                // A longer length would only make the client wait, so lengths stay.
                let damaged = &mut frames[random.usize(..4)][4..];
                damaged[random.usize(..damaged.len())] ^= 1 << random.u8(..8);
                let ended = peer.numbered(6, &[]);
                peer.write(&[frames.concat(), ended].concat());
                peer.ignore_to_the_end();
            },
            |address| {
                let (mut rti, object, _) = with_object(address, &Options::default());
                for _ in 0..2 {
                    rti.update(object, ValueBuffer::new().values(), Envelope::default()).unwrap();
                }
                let (callbacks, _) = until_lost(&mut *rti);
                let failed = callbacks.iter().filter(|callback| callback.starts_with("UpdateFailed")).count();
                assert!((1..=2).contains(&failed), "with seed {seed}: {callbacks:?}");
            },
        );
    }
}

#[test]
fn a_bad_result_is_named() {
    let cases = [
        (field(128, []), "the server answered call 126 with result 128"),
        (field(127, [0x0A, 9]), "the server sent a bad result of getObjectClassHandle"),
        (field(1, [0x0A, 9]), "the server sent a bad message number 1"),
        (Vec::new(), "the server sent a message that is empty or cut short"),
    ];
    for (result, expected) in cases {
        play(
            |door| {
                let mut peer = door.start_with_object();
                let call = peer.expect(CALL);
                peer.answer(&call, &result);
                peer.ignore_to_the_end();
            },
            |address| {
                let reason = reason(with_object(address, &Options::default()).0.object_class("C").unwrap_err());
                assert!(reason.starts_with(expected), "{reason}");
            },
        );
    }
}

#[test]
fn a_call_that_cannot_be_sent_is_refused_and_the_session_goes_on() {
    play(
        |door| {
            let mut peer = door.start_with_object();
            let call = peer.expect(CALL);
            assert_eq!((call.number(), call.payload()), (6, &field(91, [])[..]), "nothing else was sent");
            peer.oblige(&call);
            peer.oblige_to_the_end();
        },
        |address| {
            let mut options = Options::default();
            options.max_frame = 1000;
            let (mut rti, object, _) = with_object(address, &options);
            let long = rti.create_federation("Fed", &[Module::new("Long.xml", vec![0; 1000])], TimeKind::Float);
            assert!(matches!(long, Err(Error::Unsupported { reason, .. }) if reason.contains("the limit is 1000")));
            assert!(rti.request_advance(Time::Integer(1)).unwrap_err().is("InvalidLogicalTime"));
            assert!(rti.divest(object, &[fom_rti::AttributeHandle(99)]).unwrap_err().is("AttributeNotDefined"));
            assert!(rti.object_name(fom_rti::ObjectHandle(99)).unwrap_err().is("ObjectInstanceNotKnown"));
            rti.enable_constraint().unwrap();
        },
    );
}

#[test]
fn callbacks_that_bury_a_result_end_the_session_before_memory_does() {
    play(
        |door| {
            let mut peer = door.start_with_object();
            peer.expect(CALL);
            let point = field(8, field(2, vec![0; 1 << 20]));
            let sent = (0..400).take_while(|_| {
                let bytes = peer.numbered(CALLBACK, &point);
                peer.try_write(&bytes).is_ok()
            });
            assert!((320..400).contains(&sent.count()));
        },
        |address| {
            let error = with_object(address, &Options::default()).0.resign().unwrap_err();
            assert_eq!(reason(error), "more than 320 MiB of callbacks are waiting for this federate");
        },
    );
}
