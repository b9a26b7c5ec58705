//! Handing attributes and objects over.

use fom_federate::OwnershipChange::{Acquired, Denied, HandedOver, Offered, Requested};
use fom_federate::{Attributes, Event, Fault, Key, ObjectKey, OwnershipChange, PRIVILEGE_TO_DELETE};

use crate::interactions::await_declarations;
use crate::models::ferry;
use crate::models::fleet::FerryBase;
use crate::models::harbour::prelude::*;
use crate::stage::{Outcome, Peer, Stage, scenarios, until};

scenarios![
    an_attribute_is_asked_for_and_released,
    an_owner_can_keep_what_is_asked_for,
    a_whole_object_is_asked_for_and_outlives_its_first_owner,
    an_offer_is_taken_up_and_the_new_owner_deletes,
    what_is_divested_can_be_picked_up,
    writing_what_is_not_owned_is_reported,
    acquiring_some_attributes_does_not_narrow_what_is_registered,
];

const PASSENGERS: &[&str] = &[FerryBase::PASSENGERS];

/// The owner of a ferry with 112 passengers, and a peer that has its values, each with its key.
fn pair(stage: &Stage) -> Outcome<(Peer, Key<FerryBase>, Peer, ObjectKey)> {
    let (mut owner, mut peer) = (stage.join()?, stage.join()?);
    owner.subscribe::<FerryBase>()?;
    peer.subscribe::<FerryBase>()?;
    peer.publish::<FerryBase>()?;
    let own = owner.register(ferry("Skylark"))?;
    owner[own].set_next_passengers(112);
    until!([owner, peer], peer.passengers("Skylark") == Some(112));
    let remote = peer.discovered()[0];
    Ok((owner, own, peer, remote))
}

/// The attributes that the peer has had this news of.
fn told(peer: &Peer, change: OwnershipChange) -> Vec<&'static str> {
    let attributes = peer.events.iter().filter_map(|event| match event {
        Event::Ownership(news) if news.change == change => Some(news.attributes.clone()),
        _ => None,
    });
    attributes.flatten().collect()
}

fn an_attribute_is_asked_for_and_released(stage: &Stage) -> Outcome {
    let (mut owner, own, mut peer, remote) = pair(stage)?;
    peer.acquire(remote, PASSENGERS)?;
    until!([owner, peer], told(&owner, Requested) == PASSENGERS);
    owner[own].set_next_passengers(113);
    owner.divest(own, PASSENGERS)?;
    until!([owner, peer], told(&peer, Acquired) == PASSENGERS && peer.passengers("Skylark") == Some(113));
    assert!(peer.owns(remote, PASSENGERS) && !owner.owns(own, PASSENGERS) && owner.owns(own, &[FerryBase::SPEED]));

    peer.view_mut::<FerryBase>(remote).unwrap().set_next_passengers(5);
    until!([owner, peer], owner[own].passengers() == 5);
    assert!(owner.faults().is_empty() && peer.faults().is_empty());
    Ok(())
}

fn an_owner_can_keep_what_is_asked_for(stage: &Stage) -> Outcome {
    let (mut owner, own, mut peer, remote) = pair(stage)?;
    peer.acquire(remote, PASSENGERS)?;
    until!([owner, peer], told(&owner, Requested) == PASSENGERS);
    owner.keep(own, PASSENGERS)?;
    until!([owner, peer], told(&peer, Denied) == PASSENGERS);
    assert!(owner.owns(own, Attributes::All) && !peer.owns(remote, PASSENGERS));
    Ok(())
}

fn a_whole_object_is_asked_for_and_outlives_its_first_owner(stage: &Stage) -> Outcome {
    let (mut owner, own, mut peer, remote) = pair(stage)?;
    peer.acquire(remote, Attributes::All)?;
    until!([owner, peer], told(&owner, Requested).contains(&PRIVILEGE_TO_DELETE));
    owner.divest(own, Attributes::All)?;
    until!([owner, peer], peer.owns(remote, Attributes::All));
    assert!(owner.delete(own).is_err() && owner.get(own).is_some());
    peer.meanwhile(|| owner.federate.resign())?;

    let mut late = stage.join()?;
    late.subscribe::<FerryBase>()?;
    until!([peer, late], late.passengers("Skylark") == Some(112));
    assert!(peer.removals().is_empty());
    Ok(())
}

fn an_offer_is_taken_up_and_the_new_owner_deletes(stage: &Stage) -> Outcome {
    let (mut owner, own, mut peer, remote) = pair(stage)?;
    owner.offer(own, Attributes::All)?;
    until!([owner, peer], told(&peer, Offered).contains(&PRIVILEGE_TO_DELETE));
    assert!(owner.owns(own, Attributes::All));
    peer.acquire(remote, Attributes::All)?;
    until!([owner, peer], peer.owns(remote, Attributes::All) && told(&owner, HandedOver).contains(&"Passengers"));

    peer.delete(remote)?;
    until!([owner, peer], owner.removals().len() == 1);
    assert!(owner.removals()[0].key() == own && owner.get(own).is_none());
    Ok(())
}

fn what_is_divested_can_be_picked_up(stage: &Stage) -> Outcome {
    let (mut owner, own, mut peer, remote) = pair(stage)?;
    owner.divest(own, PASSENGERS)?;
    until!([owner, peer], told(&peer, Offered) == PASSENGERS);
    peer.acquire(remote, PASSENGERS)?;
    until!([owner, peer], peer.owns(remote, PASSENGERS));
    Ok(())
}

fn writing_what_is_not_owned_is_reported(stage: &Stage) -> Outcome {
    let (mut owner, own, mut peer, remote) = pair(stage)?;
    // The owner may still be answering the request that followed the discovery.
    await_declarations(&mut owner, &mut peer)?;
    await_declarations(&mut peer, &mut owner)?;
    peer.view_mut::<FerryBase>(remote).unwrap().set_next_passengers(5);
    until!([owner, peer], !peer.faults().is_empty());
    assert!(
        matches!(peer.faults()[..], [Fault::NotOwned { object, attribute: "Passengers", .. }] if *object == remote)
    );
    assert_eq!(owner[own].passengers(), 112);

    peer.acquire(remote, PASSENGERS)?;
    until!([owner, peer], told(&owner, Requested) == PASSENGERS);
    owner.divest(own, PASSENGERS)?;
    until!([owner, peer], owner[own].passengers() == 5);
    Ok(())
}

fn acquiring_some_attributes_does_not_narrow_what_is_registered(stage: &Stage) -> Outcome {
    let (mut owner, mut peer) = (stage.join()?, stage.join()?);
    peer.subscribe::<FerryBase>()?;
    owner.register(ferry("Skylark"))?;
    until!([owner, peer], peer.discovered().len() == 1);
    let remote = peer.discovered()[0];
    peer.acquire(remote, PASSENGERS)?;
    let own = owner.meanwhile(|| peer.register(ferry("Osprey")))?;
    assert!(peer.owns(own, Attributes::All));
    Ok(())
}
