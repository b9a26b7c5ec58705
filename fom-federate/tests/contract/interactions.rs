//! Sending and receiving interactions.

use fom_federate::{DisTime, Scope};

use crate::models::harbour::prelude::*;
use crate::models::seamarks::{self, buoys};
use crate::models::{distress, ferry, fleet, hla, port};
use crate::stage::{Outcome, Peer, Stage, builder, scenarios, until};

scenarios![
    they_arrive_in_order_with_the_parameters_that_were_sent,
    subclasses_come_as_themselves_or_as_the_subscribed_ancestor,
    tags_are_the_senders_or_a_dis_time,
    one_without_parameters_arrives,
];

/// Waits until the RTI has spread the declarations that `receiver` has made, as it has once it has spread a later one.
pub fn await_declarations(sender: &mut Peer, receiver: &mut Peer) -> Outcome {
    let name = format!("Beacon{}", sender.discovered().len());
    sender.subscribe::<fleet::FerryBase>()?;
    let beacon = receiver.register(ferry(&name))?;
    until!([sender, receiver], sender.find::<fleet::FerryBase>(&name).is_some_and(|it| it.is_complete()));
    receiver.delete(beacon)?;
    Ok(())
}

fn they_arrive_in_order_with_the_parameters_that_were_sent(stage: &Stage) -> Outcome {
    let (mut sender, mut receiver) = (stage.join()?, stage.join()?);
    sender.subscribe_interaction::<fleet::Distress>()?;
    receiver.subscribe_interaction::<fleet::Distress>()?;
    await_declarations(&mut sender, &mut receiver)?;
    sender.send(&distress("Fire"))?;
    sender.send(&distress("Flooding").without(&["Position"]))?;
    until!([sender, receiver], receiver.interactions().len() == 2);

    let [first, second] = receiver.interactions()[..] else { unreachable!() };
    assert_eq!((&first.value, &*first.absent), (&hla::AnyInteraction::Distress(distress("Fire")), &[][..]));
    assert_eq!(
        (&second.value, &*second.absent),
        (&hla::AnyInteraction::Distress(distress("Flooding")), &["Position"][..])
    );
    assert_eq!(first.arrival.time, None);
    assert!(sender.interactions().is_empty(), "a sender does not hear itself");
    Ok(())
}

fn subclasses_come_as_themselves_or_as_the_subscribed_ancestor(stage: &Stage) -> Outcome {
    let (mut sender, mut all, mut plain) = (stage.join()?, stage.join()?, stage.join()?);
    all.subscribe_interaction::<port::Weather>()?;
    plain.subscribe_interaction_with::<port::Weather>(Scope::Class)?;
    await_declarations(&mut sender, &mut all)?;
    await_declarations(&mut sender, &mut plain)?;
    let request = port::RequestForecast { request_id: 7, ahead: port::Interval::new(60) };
    sender.send(&distress("Nobody listens"))?;
    sender.send(&request)?;
    until!([sender, all, plain], !all.interactions().is_empty() && !plain.interactions().is_empty());
    assert_eq!(all.interactions()[0].value, hla::AnyInteraction::RequestForecast(request));
    assert_eq!(plain.interactions()[0].value, hla::AnyInteraction::Weather(port::Weather { request_id: 7 }));
    Ok(())
}

type Seamarks = Peer<seamarks::hla::Model>;

/// A sender, and a receiver that has heard its first flash.
fn seamarks(stage: &Stage) -> Outcome<(Seamarks, Seamarks)> {
    let (mut sender, mut receiver) = (stage.join_as(builder())?, stage.join_as(builder())?);
    receiver.subscribe_interaction::<buoys::Bell>()?;
    receiver.subscribe_interaction::<buoys::Flash>()?;
    until!([sender, receiver], {
        sender.send(&buoys::Flash { colour: "White".into() })?;
        !receiver.interactions().is_empty()
    });
    Ok((sender, receiver))
}

fn tags_are_the_senders_or_a_dis_time(stage: &Stage) -> Outcome {
    let start = DisTime::now();
    let (mut sender, mut receiver) = seamarks(stage)?;
    let sent = receiver.interactions()[0].arrival.tag.dis_time().ok_or("the tag is no DIS time")?;
    assert!(sent.since(start) <= DisTime::now().since(start));

    let tag = b"\0\xFF, and longer than sixteen bytes";
    sender.send_with(&buoys::Flash { colour: "Red".into() }, Some(tag.into()), None)?;
    until!([sender, receiver], receiver.interactions().last().is_some_and(|last| *last.arrival.tag == *tag));
    Ok(())
}

fn one_without_parameters_arrives(stage: &Stage) -> Outcome {
    let (mut sender, mut receiver) = seamarks(stage)?;
    sender.send(&buoys::Bell {})?;
    until!(
        [sender, receiver],
        receiver.interactions().last().is_some_and(|it| matches!(it.value, seamarks::hla::AnyInteraction::Bell(_)))
    );
    Ok(())
}
