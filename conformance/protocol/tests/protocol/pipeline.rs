//! Updates that are not waited for.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::Duration;

use fom_rti::{Callback, Envelope, Error, Options, Service, ValueBuffer};

use crate::peer::{
    CALL, CALLBACK, CALLBACK_RESULT, HEARTBEAT, SESSION, STUCK, field, frame, play, until_lost, with_object,
    with_timeout,
};

#[test]
fn a_late_exception_comes_with_its_object_in_whatever_order_results_do() {
    play(
        |door| {
            let mut peer = door.start_with_object();
            peer.oblige_calls(3);
            let [good, update, interaction, delete] = [(); 4].map(|()| peer.expect(CALL));
            peer.refuse(&interaction, "InteractionClassNotPublished", "9");
            peer.refuse(&update, "AttributeNotOwned", "not yours");
            peer.oblige(&good);
            peer.oblige(&delete);
            peer.oblige_to_the_end();
        },
        |address| {
            let (mut rti, object, first) = with_object(address, &Options::default());
            let class = rti.object_class("7").unwrap();
            let second = rti.attribute(class, "9").unwrap();
            let class = rti.interaction_class("9").unwrap();
            let (envelope, both) = (Envelope::default(), ValueBuffer::from_iter([(second, [2]), (first, [3])]));
            rti.update(object, ValueBuffer::from_iter([(first, [1])]).values(), envelope).unwrap();
            rti.update(object, both.values(), envelope).unwrap();
            rti.send_interaction(class, ValueBuffer::new().values(), envelope).unwrap();
            rti.delete_object(object, envelope).unwrap();

            let mut failures = Vec::new();
            rti.poll(Duration::ZERO, &mut |callback| failures.push(format!("{callback:?}"))).unwrap();
            let unpublished = Error::exception(Service::SendInteraction, "InteractionClassNotPublished", "9");
            let unowned = Error::exception(Service::Update, "AttributeNotOwned", "not yours");
            let expected = [
                Callback::InteractionFailed { class, error: &unpublished },
                Callback::UpdateFailed { object, attributes: &[second, first], error: &unowned },
            ];
            assert_eq!(failures, expected.map(|callback| format!("{callback:?}")));
        },
    );
}

#[test]
fn an_update_whose_result_is_missing_fails_when_the_session_does() {
    play(
        |door| {
            let mut peer = door.start_with_object();
            peer.oblige_calls(1);
            peer.expect(CALL);
            peer.write(&frame(peer.next, SESSION, 6, &[]));
            peer.ignore_to_the_end();
        },
        |address| {
            let (mut rti, object, attribute) = with_object(address, &Options::default());
            for value in [[1], [2]] {
                rti.update(object, ValueBuffer::from_iter([(attribute, value)]).values(), Envelope::default()).unwrap();
            }
            let (callbacks, reason) = until_lost(&mut *rti);
            let failed = Callback::UpdateFailed { object, attributes: &[attribute], error: &Error::connection(reason) };
            assert_eq!(callbacks, [format!("{failed:?}")]);
        },
    );
}

/// Sends updates of `length` bytes to a server that answers only once `room` of them have come, and then a heartbeat.
fn waits_after(room: usize, length: usize) {
    let accepted = AtomicUsize::new(0);
    play(
        |door| {
            let mut peer = door.start_with_object();
            let updates: Vec<_> = (0..room).map(|_| peer.expect(CALL)).collect();
            assert_eq!(peer.receive().code(), HEARTBEAT, "the client has nothing else to send");
            assert_eq!(accepted.load(Ordering::SeqCst), room);
            for update in &updates {
                peer.oblige(update);
            }
            peer.oblige_to_the_end();
        },
        |address| {
            let (mut rti, object, attribute) = with_object(address, &with_timeout(Duration::from_secs(12)));
            let values = ValueBuffer::from_iter([(attribute, vec![0; length])]);
            for _ in 0..room * 2 {
                rti.update(object, values.values(), Envelope::default()).unwrap();
                accepted.fetch_add(1, Ordering::SeqCst);
            }
        },
    );
}

#[test]
fn a_slow_server_holds_the_sender_back_after_a_thousand_calls() {
    waits_after(1000, 84);
}

#[test]
fn a_slow_server_holds_the_sender_back_after_sixteen_mebibytes() {
    waits_after(16, 1 << 20);
}

#[test]
fn a_server_that_keeps_answering_is_not_too_slow() {
    const UPDATES: u32 = 12;
    const TIMEOUT: Duration = Duration::from_secs(3);
    play(
        |door| {
            let mut peer = door.start_with_object();
            for _ in 0..UPDATES {
                thread::sleep(TIMEOUT.mul_f32(1.3) / UPDATES);
                peer.oblige_calls(1);
            }
            peer.oblige_to_the_end();
        },
        |address| {
            let (mut rti, object, _) = with_object(address, &with_timeout(TIMEOUT));
            for _ in 0..UPDATES {
                rti.update(object, ValueBuffer::new().values(), Envelope::default()).unwrap();
            }
            assert_eq!(rti.resign(), Ok(()));
        },
    );
}

#[test]
fn a_federate_that_only_listens_has_its_results_confirmed() {
    const CALLBACKS: usize = 3000;
    play(
        |door| {
            let mut peer = door.start_with_object();
            let callbacks: Vec<_> = (0..CALLBACKS).flat_map(|_| peer.numbered(CALLBACK, &field(26, []))).collect();
            peer.write(&callbacks);
            let codes: Vec<_> = (0..=CALLBACKS).map(|_| peer.receive().code()).collect();
            assert_eq!(codes.into_iter().filter(|code| *code != CALLBACK_RESULT).collect::<Vec<_>>(), [HEARTBEAT]);
            peer.oblige_to_the_end();
        },
        |address| {
            let (mut rti, ..) = with_object(address, &with_timeout(STUCK * 10));
            let mut count = 0;
            while count < CALLBACKS {
                rti.poll(STUCK, &mut |_| count += 1).unwrap();
            }
        },
    );
}
