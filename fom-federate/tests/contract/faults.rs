//! Peers that misbehave, values that do not fit, and federations with another FOM.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use fom_federate::rti::{Envelope, ValueBuffer};
use fom_federate::{Error, Fault, Module};

use crate::models::fleet::{Distress, FerryBase, VesselBase};
use crate::models::seamarks::{self, buoys::BuoyBase};
use crate::models::{ferry, hla, port, site};
use crate::stage::{Outcome, Peer, Stage, builder, scenarios, until};

scenarios![
    bad_bytes_in_an_attribute_are_reported_and_cost_no_other,
    bad_bytes_in_a_parameter_are_reported_and_cost_no_other,
    a_value_that_does_not_fit_stays_pending_and_costs_no_other,
    a_panic_in_a_callback_loses_nothing,
    a_class_that_the_federation_lacks_is_named,
    members_that_the_federation_lacks_are_left_out_and_reported_once,
    a_peer_that_disconnects_loses_its_objects,
];

fn bad_bytes_in_an_attribute_are_reported_and_cost_no_other(stage: &Stage) -> Outcome {
    use crate::models::harbour::prelude::*;
    let mut tracker = stage.join()?;
    tracker.subscribe::<VesselBase>()?;
    let mut vandal = stage.join_bare()?;
    let class = vandal.object_class(FerryBase::META.path)?;
    let (callsign, passengers) = (vandal.attribute(class, "Callsign")?, vandal.attribute(class, "Passengers")?);
    vandal.publish_attributes(class, &[callsign, passengers])?;
    let object = vandal.register_object(class, None)?;
    let name = vandal.object_name(object)?;
    let mut send = |text: &[u8], count: u8| {
        let values = ValueBuffer::from_iter([(callsign, text), (passengers, &[0, 0, 0, count])]);
        vandal.update(object, values.values(), Envelope::default())?;
        vandal.poll(std::time::Duration::ZERO, &mut |_| {})
    };
    until!([tracker], send(b"\0\0\0\x02OK", 1).map(|()| tracker.passengers(&name) == Some(1))?);
    send(b"\0\0\0\x02NOjunk", 2)?;
    until!([tracker], tracker.passengers(&name) == Some(2));

    let seen = tracker.find::<FerryBase>(&name).unwrap();
    assert_eq!(seen.callsign().to_text()?, "OK");
    let [Fault::BadAttribute { object, attribute, error, .. }] = tracker.faults()[..] else {
        return Err(format!("{:?}", tracker.faults()).into());
    };
    assert_eq!((*object, *attribute, error.offset()), (seen.key(), "Callsign", 6));
    Ok(vandal.resign()?)
}

fn bad_bytes_in_a_parameter_are_reported_and_cost_no_other(stage: &Stage) -> Outcome {
    let mut receiver = stage.join()?;
    receiver.subscribe_interaction::<Distress>()?;
    let mut vandal = stage.join_bare()?;
    let class = vandal.interaction_class("HLAinteractionRoot.Distress")?;
    vandal.publish_interaction(class)?;
    let values =
        [(vandal.parameter(class, "Position")?, &[0; 12][..]), (vandal.parameter(class, "Sender")?, b"\0\0\0\x01A")];
    until!([receiver], {
        vandal.send_interaction(class, ValueBuffer::from_iter(values).values(), Envelope::default())?;
        vandal.poll(std::time::Duration::ZERO, &mut |_| {})?;
        !receiver.interactions().is_empty()
    });
    let call = receiver.interactions()[0];
    assert!(matches!(&call.value, hla::AnyInteraction::Distress(it) if it.sender.to_text()? == "A"));
    assert_eq!(call.absent, ["Position", "Nature"]);
    let Fault::BadParameter { error, .. } = receiver.faults()[0] else { return Err("another fault".into()) };
    assert_eq!((error.path().as_str(), error.offset()), ("Position.North", 8));
    Ok(vandal.resign()?)
}

fn a_value_that_does_not_fit_stays_pending_and_costs_no_other(stage: &Stage) -> Outcome {
    use seamarks::prelude::*;
    let join = || stage.join_as(builder::<seamarks::hla::Model>());
    let (mut owner, mut tracker) = (join()?, join()?);
    tracker.subscribe::<BuoyBase>()?;
    let key = owner.register(BuoyBase::new("Cardinal"))?;
    owner[key].set_next_label("Tromsø".into());
    owner[key].set_next_swell(2);
    until!([owner, tracker], tracker.find::<BuoyBase>("Cardinal").is_some_and(|buoy| buoy.swell() == 2));
    assert!(matches!(owner.faults()[0], Fault::Unencodable { error, .. } if error.path().starts_with("Label")));
    assert!(owner[key].has_pending_changes());
    assert!(matches!(owner.send(&seamarks::buoys::Flash { colour: "Grün".into() }), Err(Error::Unencodable(_))));

    owner[key].set_next_label("Tromso".into());
    until!([owner, tracker], tracker.find::<BuoyBase>("Cardinal").is_some_and(|buoy| buoy.label() == "Tromso"));
    owner[key].set_next_label("Tromsø".into());
    assert!(matches!(owner.federate.resign(), Err(Error::Unsent(_))));
    Ok(())
}

fn a_panic_in_a_callback_loses_nothing(stage: &Stage) -> Outcome {
    use crate::models::harbour::prelude::*;
    let (mut owner, mut tracker) = (stage.join()?, stage.join()?);
    tracker.subscribe::<FerryBase>()?;
    let keys = [owner.register(ferry("Skylark"))?, owner.register(ferry("Osprey"))?];
    until!([owner, tracker], tracker.discovered().len() == 2);
    let panics = |_: &i32| resume_unwind(Box::new("a callback panicked"));
    let seen = tracker.find::<FerryBase>("Skylark").unwrap();
    let _subscriptions = [owner[keys[0]].on_passengers_changed(panics), seen.on_passengers_changed(panics)];

    for key in keys {
        owner[key].set_next_passengers(4);
    }
    let mut panic_count = 0;
    until!([], {
        for peer in [&mut owner, &mut tracker] {
            catch_unwind(AssertUnwindSafe(|| peer.turn())).unwrap_or_else(|_| {
                panic_count += 1;
                Ok(())
            })?;
        }
        tracker.passengers("Skylark") == Some(4) && tracker.passengers("Osprey") == Some(4)
    });
    assert_eq!(panic_count, 2);
    Ok(())
}

fn a_class_that_the_federation_lacks_is_named(stage: &Stage) -> Outcome {
    let _creator = stage.join_as(builder::<seamarks::hla::Model>())?;
    let mut stranger = stage.join()?;
    let missing = Error::MissingClass("HLAobjectRoot.Vessel.Ferry");
    assert_eq!(stranger.register(ferry("Skylark")).err(), Some(missing.clone()));
    assert_eq!(stranger.subscribe::<FerryBase>(), Err(missing));
    let missing = Error::MissingClass("HLAinteractionRoot.GaleWarning");
    assert_eq!(stranger.send(&port::GaleWarning::default()), Err(missing));
    Ok(())
}

fn members_that_the_federation_lacks_are_left_out_and_reported_once(stage: &Stage) -> Outcome {
    use fom::Model;
    use site::prelude::*;
    let without_tugs = hla::Model::FOM.unwrap().replace("<name>Tug</name>", "<name>Dredger</name>");
    let mut tracker: Peer =
        stage.join_as(builder().modules([Module::new("Dredgers.xml", without_tugs.into_bytes())]))?;
    for _ in 0..2 {
        tracker.subscribe::<VesselBase>()?;
    }
    tracker.subscribe_interaction::<Distress>()?;

    let mut owner = stage.join_as(builder::<site::hla::Model>())?;
    owner.subscribe::<site::fleet::VesselBase>()?;
    let key = owner.register(site::fleet::FerryBase::new("Skylark", "MSKY3".try_into()?, 48.0.into()))?;
    owner[key].set_next_pilot_on_board(true);
    owner[key].set_next_passengers(112);
    until!([owner, tracker], tracker.passengers("Skylark") == Some(112));
    owner.send(&site::fleet::Distress { persons_on_board: Some(3), ..Default::default() })?;
    until!([owner, tracker], tracker.interactions().len() == 1 && owner.faults().len() >= 2);

    assert_eq!(tracker.faults(), [&Fault::MissingClass { class: "HLAobjectRoot.Vessel.Tug" }]);
    let attribute = Fault::MissingMember { class: "HLAobjectRoot.Vessel", member: "PilotOnBoard" };
    let parameter = Fault::MissingMember { class: "HLAinteractionRoot.Distress", member: "PersonsOnBoard" };
    assert_eq!(owner.faults(), [&attribute, &parameter]);
    Ok(())
}

fn a_peer_that_disconnects_loses_its_objects(stage: &Stage) -> Outcome {
    let mut tracker = stage.join()?;
    tracker.subscribe::<VesselBase>()?;
    let mut quitter = stage.join_bare()?;
    let class = quitter.object_class("HLAobjectRoot.Vessel")?;
    let callsign = quitter.attribute(class, "Callsign")?;
    quitter.publish_attributes(class, &[callsign])?;
    quitter.register_object(class, None)?;
    until!([tracker], tracker.discovered().len() == 1);
    drop(quitter);
    until!([tracker], tracker.removals().len() == 1);
    Ok(())
}
