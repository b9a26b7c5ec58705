use super::super::wire::{Body, Frame, FrameReader, Sequence};
use super::{Outbox, Purpose, TRIM};

/// Three frames before the numbers start again.
const NEAR_THE_END: u32 = 0x7FFF_FFFD;

fn number(word: u32) -> Sequence {
    Sequence::from_word(word).unwrap()
}

fn send(outbox: &mut Outbox, purpose: Purpose) {
    let body = if purpose == Purpose::Heartbeat { Body::Heartbeat } else { Body::Call { message: &[9; 100] } };
    let frame = |number| Frame { number: Some(number), session: 1, last_received: None, body };
    outbox.push(purpose, usize::MAX, |number, out| frame(number).write(out)).unwrap();
    outbox.mark_sent(outbox.unsent().len());
}

fn replayed(outbox: &mut Outbox, last: Option<u32>) -> Vec<u32> {
    let bytes = outbox.replay(last.map(number)).unwrap();
    let mut reader = FrameReader::new(usize::MAX);
    assert_eq!(reader.fill(&mut &bytes[..]).is_ok(), !bytes.is_empty());
    std::iter::from_fn(|| Some(Sequence::to_word(reader.next_frame().unwrap()?.number))).collect()
}

#[test]
fn resuming_sends_the_calls_after_the_named_frame_across_the_wrap() {
    let cases: [(_, &[u32]); 5] = [
        (None, &[0x7FFF_FFFD, 0x7FFF_FFFF, 0, 1]),
        (Some(0x7FFF_FFFC), &[0x7FFF_FFFD, 0x7FFF_FFFF, 0, 1]),
        (Some(0x7FFF_FFFE), &[0x7FFF_FFFF, 0, 1]),
        (Some(0x7FFF_FFFF), &[0, 1]),
        (Some(1), &[]),
    ];
    for (last, expected) in cases {
        let mut outbox = Outbox::new(number(NEAR_THE_END));
        for purpose in [Purpose::Call, Purpose::Heartbeat, Purpose::Call, Purpose::Call, Purpose::Call] {
            send(&mut outbox, purpose);
        }
        assert_eq!(replayed(&mut outbox, last), expected, "after {last:?}");
        assert_eq!(outbox.open().0, 4, "the heartbeat's answer is given up");
    }
}

#[test]
fn a_server_cannot_have_what_was_never_sent() {
    let mut outbox = Outbox::new(number(1));
    send(&mut outbox, Purpose::Call);
    assert!(outbox.replay(Some(number(2))).is_err());
    assert!(outbox.awaiting(number(2)).is_none());
    outbox.mark_answered(number(1));
    assert!(outbox.awaiting(number(1)).is_none());
}

#[test]
fn answered_frames_are_dropped_but_an_open_one_stays() {
    let first = number(NEAR_THE_END);
    let mut outbox = Outbox::new(first);
    for index in 0..10_000 {
        send(&mut outbox, Purpose::Call);
        if index != 9_000 {
            outbox.mark_answered(first.plus(index));
        }
        outbox.trim();
        assert!(outbox.bytes.len() < 2 * TRIM);
    }
    assert_eq!(outbox.awaiting(first.plus(9_000)), Some((Purpose::Call, &[9; 100][..])));
}

#[test]
fn a_long_run_of_heartbeats_leaves_the_session_resumable() {
    let mut outbox = Outbox::new(number(1));
    send(&mut outbox, Purpose::Call);
    outbox.mark_answered(number(1));
    for word in 2..30_000 {
        send(&mut outbox, Purpose::Heartbeat);
        outbox.mark_answered(number(word));
        outbox.trim();
    }
    send(&mut outbox, Purpose::Call);
    assert_eq!(outbox.oldest(), number(1));
    assert_eq!(replayed(&mut outbox, Some(1)), [30_000]);
}
