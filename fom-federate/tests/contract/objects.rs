//! Declaring, registering, updating and deleting objects.

use std::sync::mpsc;

use fom_federate::{Attributes, DisTime, Error, Event, Fault, Scope};

use crate::interactions::await_declarations;
use crate::models::fleet::{FerryBase, VesselBase};
use crate::models::harbour::prelude::*;
use crate::models::seamarks::{self, buoys::BuoyBase, prelude::*};
use crate::models::{ferry, fleet, hla, port, tug};
use crate::stage::{Outcome, PATIENCE, Peer, Stage, builder, scenarios, until};

scenarios![
    changes_reach_a_subscriber_and_call_back,
    a_late_joiner_gets_every_value,
    subclasses_come_as_themselves_or_as_the_subscribed_ancestor,
    a_subscriber_gets_only_chosen_attributes,
    a_publisher_sends_only_chosen_attributes,
    a_struct_of_the_users_is_registered_and_given_back,
    the_rti_names_an_object_that_has_no_name,
    a_name_is_taken_until_its_object_is_deleted,
    a_name_is_taken_before_peers_have_heard_of_its_object,
    a_removal_has_the_last_state_and_its_key_goes_stale,
    a_step_sleeps_until_something_arrives,
    an_attribute_tells_its_last_arrival_and_tag,
    rpr_tags_tell_when_each_value_was_written,
];

fn tracker(stage: &Stage) -> Outcome<Peer> {
    let mut tracker = stage.join()?;
    tracker.subscribe::<VesselBase>()?;
    Ok(tracker)
}

fn is_complete(tracker: &Peer, name: &str) -> bool {
    tracker.find::<VesselBase>(name).is_some_and(|vessel| vessel.is_complete())
}

fn changes_reach_a_subscriber_and_call_back(stage: &Stage) -> Outcome {
    let (mut owner, mut tracker) = (stage.join()?, tracker(stage)?);
    let key = owner.register(ferry("Skylark"))?;
    until!([owner, tracker], is_complete(&tracker, "Skylark"));
    let seen = tracker.find::<FerryBase>("Skylark").unwrap();
    assert_eq!((seen.callsign().to_text()?, seen.length()), ("MSKY3".to_owned(), fleet::Distance::new(48.0)));
    assert!(!seen.is_set(FerryBase::PASSENGERS), "nothing is sent that nobody set");
    let remote = seen.key();
    assert!(matches!(tracker.events[..2], [Event::Discovered(a), Event::Updated(b)] if a == remote && b == remote));

    let (calls, heard) = mpsc::channel();
    let _subscription = seen.on_passengers_changed(move |passengers| calls.send(*passengers).unwrap());
    for passengers in [112, 80] {
        owner[key].set_next_passengers(passengers);
        until!([owner, tracker], tracker.passengers("Skylark") == Some(passengers));
    }
    assert_eq!(heard.try_iter().collect::<Vec<_>>(), [112, 80]);
    assert_eq!(owner.remote::<VesselBase>().count(), 0);
    Ok(())
}

fn a_late_joiner_gets_every_value(stage: &Stage) -> Outcome {
    let mut owner = stage.join()?;
    let key = owner.register(ferry("Skylark"))?;
    owner[key].set_next_passengers(112);
    owner.step()?;
    let idle_since = owner[key].last_commit_time();

    let mut late = tracker(stage)?;
    until!([late], late.discovered().len() == 1);
    assert!(!is_complete(&late, "Skylark"), "the owner has not had a step in which to answer");
    until!([owner, late], is_complete(&late, "Skylark") && late.passengers("Skylark") == Some(112));
    assert_eq!(owner[key].last_commit_time(), idle_since, "a step leaves an idle object alone");
    Ok(())
}

fn subclasses_come_as_themselves_or_as_the_subscribed_ancestor(stage: &Stage) -> Outcome {
    let mut owner = stage.join()?;
    owner.publish_with::<VesselBase>(Scope::Subclasses, Attributes::All)?;
    owner.register(ferry("Skylark"))?;
    owner.register(tug("Brutus"))?;
    let (mut all, mut plain) = (tracker(stage)?, stage.join()?);
    plain.subscribe_with::<VesselBase>(Scope::Class, Attributes::All)?;
    let has_both = |peer: &Peer| is_complete(peer, "Skylark") && is_complete(peer, "Brutus");
    until!([owner, all, plain], has_both(&all) && has_both(&plain));

    let classes = |peer: &Peer| {
        let mut classes: Vec<_> = peer.remote::<VesselBase>().map(|vessel| vessel.meta().name).collect();
        classes.sort_unstable();
        classes
    };
    assert_eq!((classes(&all), classes(&plain)), (vec!["Ferry", "Tug"], vec!["Vessel", "Vessel"]));
    assert_eq!(all.remote::<port::TugBase>().map(|tug| tug.name().to_owned()).collect::<Vec<_>>(), ["Brutus"]);
    assert!(matches!(all.any(all.find::<VesselBase>("Brutus").unwrap().key()), Some(hla::AnyObject::Tug(_))));
    assert!(plain.find::<FerryBase>("Skylark").is_none());
    Ok(())
}

fn a_subscriber_gets_only_chosen_attributes(stage: &Stage) -> Outcome {
    let (mut owner, mut tracker) = (stage.join()?, stage.join()?);
    let typo = tracker.subscribe_with::<FerryBase>(Scope::Class, &["Pasengers"]);
    assert!(matches!(typo, Err(Error::UnknownAttribute { .. })));
    tracker.subscribe_with::<FerryBase>(Scope::Class, &[FerryBase::PASSENGERS])?;
    let key = owner.register(ferry("Skylark"))?;
    owner[key].set_next_passengers(112);
    until!([owner, tracker], tracker.passengers("Skylark") == Some(112));
    assert!(!tracker.find::<FerryBase>("Skylark").unwrap().is_set(FerryBase::CALLSIGN));

    tracker.subscribe::<FerryBase>()?;
    until!([owner, tracker], is_complete(&tracker, "Skylark"));
    Ok(())
}

fn a_publisher_sends_only_chosen_attributes(stage: &Stage) -> Outcome {
    let (mut owner, mut tracker) = (stage.join()?, tracker(stage)?);
    owner.publish_with::<FerryBase>(Scope::Class, &[FerryBase::CALLSIGN, FerryBase::LENGTH])?;
    let key = owner.register(ferry("Skylark"))?;
    owner[key].set_next_passengers(112);
    until!([owner, tracker], is_complete(&tracker, "Skylark") && !owner.faults().is_empty());
    assert_eq!(tracker.passengers("Skylark"), None);
    assert!(matches!(owner.faults()[..], [Fault::NotOwned { object, attribute: "Passengers", .. }] if *object == key));
    Ok(())
}

fn a_struct_of_the_users_is_registered_and_given_back(stage: &Stage) -> Outcome {
    #[derive(fom::Object)]
    struct CarFerry {
        base: FerryBase,
        cars: u32,
    }
    let (mut owner, mut tracker) = (stage.join()?, tracker(stage)?);
    let key = owner.register(CarFerry { base: ferry("Skylark"), cars: 40 })?;
    owner[key].cars += 1;
    owner[key].base.set_next_passengers(112);
    until!([owner, tracker], tracker.passengers("Skylark") == Some(112));
    let back = owner.delete(key)?.into_object::<CarFerry>().unwrap();
    assert_eq!(back.cars, 41);

    until!([owner, tracker], tracker.removals().len() == 1);
    owner.register(back)?;
    until!([owner, tracker], tracker.passengers("Skylark") == Some(112));
    Ok(())
}

fn the_rti_names_an_object_that_has_no_name(stage: &Stage) -> Outcome {
    let (mut owner, mut tracker) = (stage.join()?, tracker(stage)?);
    let keys = [owner.register(ferry(""))?, owner.register(ferry(""))?];
    let names = keys.map(|key| owner[key].name().to_owned());
    assert!(!names[0].is_empty() && names[0] != names[1]);
    until!([owner, tracker], names.iter().all(|name| is_complete(&tracker, name)));
    Ok(())
}

fn a_name_is_taken_until_its_object_is_deleted(stage: &Stage) -> Outcome {
    let (mut first, mut second) = (stage.join()?, stage.join()?);
    let key = first.register(tug("Skylark"))?;
    let taken = Some(Error::NameTaken("Skylark".to_owned()));
    assert_eq!(first.register(ferry("Skylark")).err(), taken);
    await_declarations(&mut second, &mut first)?;
    assert!(second.find::<VesselBase>("Skylark").is_none(), "it is the RTI that knows of the tug");
    assert_eq!(first.meanwhile(|| second.register(ferry("Skylark"))).err(), taken);
    second.register(ferry("Osprey"))?;
    first.delete(key)?;
    until!([first, second], first.register(ferry("Skylark")).is_ok());
    Ok(())
}

fn a_name_is_taken_before_peers_have_heard_of_its_object(stage: &Stage) -> Outcome {
    let (mut first, mut second) = (stage.join()?, stage.join()?);
    first.register(ferry("Skylark"))?;
    let refusal = first.meanwhile(|| second.register(ferry("Skylark"))).err();
    assert_eq!(refusal, Some(Error::NameTaken("Skylark".to_owned())));
    Ok(())
}

fn a_removal_has_the_last_state_and_its_key_goes_stale(stage: &Stage) -> Outcome {
    let (mut owner, mut tracker) = (stage.join()?, tracker(stage)?);
    let key = owner.register(ferry("Skylark"))?;
    until!([owner, tracker], is_complete(&tracker, "Skylark"));
    owner[key].set_next_passengers(3);
    owner.delete(key)?;
    owner.register(ferry("Osprey"))?;
    until!([owner, tracker], tracker.removals().len() == 1 && is_complete(&tracker, "Osprey"));

    let removal = tracker.removals()[0];
    assert_eq!((removal.name(), removal.view::<FerryBase>().unwrap().passengers()), ("Skylark", 3));
    assert_eq!(removal.key(), tracker.discovered()[0]);
    assert!(tracker.object(removal.key()).is_none() && tracker.find::<FerryBase>("Skylark").is_none());
    assert!(owner.get(key).is_none() && tracker.object(key).is_none());
    assert_eq!(owner.delete(key).err(), Some(Error::StaleKey));
    Ok(())
}

fn a_step_sleeps_until_something_arrives(stage: &Stage) -> Outcome {
    let (mut owner, mut tracker) = (stage.join()?, tracker(stage)?);
    assert_eq!(tracker.step_waiting(std::time::Duration::from_millis(20))?.len(), 0);
    let first = std::thread::scope(|scope| {
        let sleeper = scope.spawn(|| tracker.step_waiting(PATIENCE));
        owner.register(ferry("Skylark"))?;
        owner.meanwhile(|| sleeper.join().unwrap()).map(|mut events| events.next())
    })?;
    assert!(matches!(first, Some(Event::Discovered(_))));
    Ok(())
}

fn an_attribute_tells_its_last_arrival_and_tag(stage: &Stage) -> Outcome {
    let mut owner = stage.join()?;
    let key = owner.register(ferry("Skylark"))?;
    owner[key].set_next_passengers(112);
    owner.step()?;
    let mut tracker = tracker(stage)?;
    until!([owner, tracker], tracker.passengers("Skylark") == Some(112));
    let arrival = |tracker: &Peer, key| tracker.find::<FerryBase>("Skylark").unwrap().arrival(key).cloned();
    let first = arrival(&tracker, FerryBase::PASSENGERS).unwrap();
    assert!(first.tag.is_empty() && first.time.is_none() && arrival(&tracker, FerryBase::SPEED).is_none());

    owner.set_tag(key, Some("again".into()))?;
    owner[key].mark_pending([FerryBase::PASSENGERS]);
    until!([owner, tracker], arrival(&tracker, FerryBase::PASSENGERS).is_some_and(|last| *last.tag == *b"again"));
    assert!(arrival(&tracker, FerryBase::PASSENGERS).unwrap().at > first.at);
    assert!(arrival(&tracker, FerryBase::CALLSIGN).unwrap().tag.is_empty());
    Ok(())
}

fn rpr_tags_tell_when_each_value_was_written(stage: &Stage) -> Outcome {
    let join = || stage.join_as(builder::<seamarks::hla::Model>());
    let mut owner = join()?;
    let key = owner.register(BuoyBase::new("Cardinal"))?;
    let pause = || {
        std::thread::sleep(std::time::Duration::from_millis(100));
        DisTime::now()
    };
    let start = DisTime::now();
    pause();
    owner[key].set_next_label("North".into());
    owner.step()?;
    let between = pause();
    pause();
    owner[key].set_next_swell(2);
    owner.step()?;
    let end = pause();
    pause();

    let mut late = join()?;
    late.subscribe::<BuoyBase>()?;
    let stamp = |late: &Peer<_>, key| late.find::<BuoyBase>("Cardinal")?.arrival(key).map(|it| it.tag.dis_time());
    until!([owner, late], stamp(&late, BuoyBase::LABEL).is_some() && stamp(&late, BuoyBase::SWELL).is_some());
    let [label, swell] = [BuoyBase::LABEL, BuoyBase::SWELL].map(|key| stamp(&late, key).flatten().unwrap());
    assert!([label, between, swell, end].map(|time| time.since(start)).is_sorted() && !label.is_absolute());
    Ok(())
}
