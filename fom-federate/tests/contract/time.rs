//! Time management.

use fom_federate::{Error, Event, Time, TimeKind};

use crate::interactions::await_declarations;
use crate::models::fleet::{Distress, FerryBase};
use crate::models::harbour::prelude::*;
use crate::models::{distress, ferry, hla};
use crate::stage::{Outcome, Peer, Stage, builder, scenarios, until};

scenarios![
    messages_come_in_the_order_of_their_times,
    integer_time_orders_too,
    a_constrained_federate_waits_for_a_regulating_one,
    an_advance_can_stop_at_each_message,
    two_federates_keep_in_step,
    an_answer_to_a_late_joiner_does_not_overtake_a_newer_value,
    a_removal_comes_after_the_last_update,
    a_late_regulator_starts_at_the_federations_time,
    a_wrong_time_is_refused,
];

/// A regulating sender, and a constrained receiver of ferries and distress calls.
fn pair(stage: &Stage, lookahead: Time) -> Outcome<(Peer, Peer)> {
    let mut sender = stage.join_as(builder().regulating(lookahead))?;
    let mut receiver = sender.meanwhile(|| stage.join_as(builder().constrained()))?;
    receiver.subscribe::<FerryBase>()?;
    receiver.subscribe_interaction::<Distress>()?;
    await_declarations(&mut sender, &mut receiver)?;
    Ok((sender, receiver))
}

/// The nature and the time of each call.
fn calls(events: impl IntoIterator<Item = Event<hla::Model>>) -> Vec<(String, Option<Time>)> {
    let call = |event| match event {
        Event::<hla::Model>::Interaction(incoming) => match incoming.received.value {
            hla::AnyInteraction::Distress(call) => Some((call.nature, incoming.arrival.time)),
            _ => None,
        },
        _ => None,
    };
    events.into_iter().filter_map(call).collect()
}

fn advance(peer: &mut Peer, beside: &mut Peer, time: impl Into<Time>) -> Outcome<Vec<Event<hla::Model>>> {
    Ok(beside.meanwhile(|| peer.advance_to(time))?.collect())
}

fn check_order(stage: &Stage, at: fn(i32) -> Time) -> Outcome {
    let (mut sender, mut receiver) = pair(stage, at(1))?;
    sender.send_with(&distress("third"), None, Some(at(6)))?;
    sender.send_with(&distress("second"), None, Some(at(3)))?;
    sender.send(&distress("first"))?;
    advance(&mut sender, &mut receiver, at(10))?;
    assert!(receiver.interactions().is_empty(), "nothing comes before the receiver advances");

    let expected =
        [("first", 1), ("second", 3), ("third", 6)].map(|(nature, time)| (nature.to_owned(), Some(at(time))));
    assert_eq!(calls(advance(&mut receiver, &mut sender, at(3))?), expected[..2]);
    assert_eq!(calls(advance(&mut receiver, &mut sender, at(10))?), expected[2..]);
    assert_eq!((sender.time(), receiver.time()), (at(10), at(10)));
    Ok(())
}

fn messages_come_in_the_order_of_their_times(stage: &Stage) -> Outcome {
    check_order(stage, |time| Time::Float(f64::from(time) / 4.0))
}

fn integer_time_orders_too(stage: &Stage) -> Outcome {
    check_order(stage, |time| Time::Integer(time.into()))
}

fn a_constrained_federate_waits_for_a_regulating_one(stage: &Stage) -> Outcome {
    let (mut sender, mut receiver) = pair(stage, 1.0.into())?;
    receiver.request_advance(5.0)?;
    assert_eq!(receiver.request_advance(6.0), Err(Error::Advancing(5.0.into())));
    advance(&mut sender, &mut receiver, 4.0)?;
    let mut turns = 0..20;
    until!([sender, receiver], turns.next().is_none());
    assert_eq!(receiver.time(), 0.0.into(), "the sender can still send at 5");

    sender.send(&distress("just in time"))?;
    sender.request_advance(4.5)?;
    until!([sender, receiver], receiver.time() == 5.0.into());
    assert!(matches!(receiver.events[..], [.., Event::Interaction(_), Event::TimeGranted(_)]));
    Ok(())
}

fn an_advance_can_stop_at_each_message(stage: &Stage) -> Outcome {
    let (mut sender, mut receiver) = pair(stage, 1.0.into())?;
    for time in [7.0, 2.5] {
        sender.send_with(&distress("Fire"), None, Some(time.into()))?;
    }
    advance(&mut sender, &mut receiver, 20.0)?;
    for (time, count) in [(2.5, 1), (7.0, 1), (10.0, 0)] {
        let events = sender.meanwhile(|| receiver.advance_to_next_message(10.0))?;
        assert_eq!((receiver.time(), calls(events).len()), (time.into(), count));
    }
    Ok(())
}

fn two_federates_keep_in_step(stage: &Stage) -> Outcome {
    let join = || stage.join_as(builder::<hla::Model>().regulating(1.0).constrained());
    let mut first = join()?;
    let mut second = first.meanwhile(join)?;
    let mut keys = Vec::new();
    for (peer, name) in [(&mut first, "First"), (&mut second, "Second")] {
        peer.subscribe::<FerryBase>()?;
        keys.push(peer.register(ferry(name))?);
    }
    until!([first, second], first.discovered().len() == 1 && second.discovered().len() == 1);

    let sail = |peer: &mut Peer, key: fom_federate::Key<FerryBase>, other: &str| {
        for frame in 2..30 {
            peer[key].set_next_passengers(frame);
            let stamp = peer.time().earliest_stamp(1.0.into());
            peer.advance_to(f64::from(frame))?;
            assert_eq!(peer.passengers(other), Some(frame));
            let arrival = peer.find::<FerryBase>(other).unwrap().arrival(FerryBase::PASSENGERS).unwrap();
            assert!(frame == 2 || arrival.time == stamp);
        }
        peer.synchronize("Done")
    };
    first.register_point("Done", &[])?;
    std::thread::scope(|scope| {
        let other = scope.spawn(|| sail(&mut second, keys[1], "First"));
        sail(&mut first, keys[0], "Second").and(other.join().unwrap())
    })?;
    Ok(())
}

fn an_answer_to_a_late_joiner_does_not_overtake_a_newer_value(stage: &Stage) -> Outcome {
    let join = || stage.join_as(builder::<hla::Model>().regulating(1.0).constrained());
    let mut owner = join()?;
    let mut late = owner.meanwhile(join)?;
    owner.subscribe_interaction::<Distress>()?;
    let key = owner.register(ferry("Skylark"))?;
    owner[key].set_next_passengers(1);
    owner.request_next_message(50.0)?;
    late.subscribe::<FerryBase>()?;
    until!([owner, late], late.discovered().len() == 1);
    let mut turns = 0..20;
    until!([owner, late], turns.next().is_none());

    late.send_with(&distress("Fire"), None, Some(5.0.into()))?;
    late.request_advance(100.0)?;
    until!([owner, late], owner.time() == 5.0.into());
    owner[key].set_next_passengers(2);
    owner.request_advance(100.0)?;
    until!([owner, late], late.time() == 100.0.into());
    assert!(late.find::<FerryBase>("Skylark").unwrap().is_complete());
    assert_eq!(late.passengers("Skylark"), Some(2));
    Ok(())
}

fn a_removal_comes_after_the_last_update(stage: &Stage) -> Outcome {
    let (mut sender, mut receiver) = pair(stage, 1.0.into())?;
    let key = sender.register(ferry("Skylark"))?;
    until!([sender, receiver], receiver.discovered().len() == 1);
    advance(&mut sender, &mut receiver, 4.0)?;
    sender[key].set_next_passengers(9);
    receiver.meanwhile(|| sender.federate.resign())?;

    receiver.advance_to(4.0)?;
    assert!(receiver.find::<FerryBase>("Skylark").is_some() && receiver.passengers("Skylark").is_none());
    let events = receiver.advance_to(5.0)?;
    receiver.events.extend(events);
    let [removal] = receiver.removals()[..] else { return Err("the ferry was not removed".into()) };
    assert_eq!((removal.view::<FerryBase>().unwrap().passengers(), removal.arrival().time), (9, Some(5.0.into())));
    Ok(())
}

fn a_late_regulator_starts_at_the_federations_time(stage: &Stage) -> Outcome {
    let mut early = stage.join_as(builder::<hla::Model>().regulating(1.0).constrained())?;
    early.subscribe_interaction::<Distress>()?;
    early.advance_to(50.0)?;
    let mut late = early.meanwhile(|| stage.join_as(builder::<hla::Model>().regulating(1.0)))?;
    late.send(&distress("Fire"))?;
    late.request_advance(60.0)?;
    let heard = calls(advance(&mut early, &mut late, 55.0)?);
    assert!(matches!(heard[..], [(_, Some(Time::Float(time)))] if time >= 50.0), "{heard:?}");
    Ok(())
}

fn a_wrong_time_is_refused(stage: &Stage) -> Outcome {
    let mut peer = stage.join_as(builder::<hla::Model>().regulating(1.0))?;
    let wrong_kind = Error::WrongTime { given: Time::Integer(3), federation: Some(TimeKind::Float) };
    assert_eq!(peer.advance_to(3).err(), Some(wrong_kind));
    peer.advance_to(3.0)?;
    let past = peer.advance_to(2.0).unwrap_err().to_string();
    assert!(past.starts_with("timeAdvanceRequest failed with "), "{past}");

    // A back end that queues calls tells it later.
    let is_refused_at_once = peer.send_with(&distress("Too soon"), None, Some(3.5.into())).is_err();
    until!([peer], is_refused_at_once || !peer.faults().is_empty());
    peer.advance_to(4.0)?;
    Ok(())
}
