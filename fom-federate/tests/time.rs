//! Logical time where it meets the FOM's order and ownership. Of the RTIs that we can run, only `local://` has both.

use fom_federate::{Attributes, Builder, Event, Federate, Time, TimeKind};
use model::fleet::{Distance, Distress, FerryBase};
use model::{hla, prelude::*};

mod model {
    fom::fom!(dirs = ["../examples/foms/fleet"], embed = true);
}

const ADDRESS: &str = "local://time";

fn builder() -> Builder<hla::Model> {
    Federate::builder("Test")
}

#[test]
fn the_foms_order_can_be_kept() {
    let mut sender = builder().regulating(3.0).keep_fom_order().join(ADDRESS, "Kept").unwrap();
    let mut receiver = builder().constrained().join(ADDRESS, "Kept").unwrap();
    receiver.subscribe_interaction::<Distress>().unwrap();
    sender.send(&Distress::default()).unwrap();
    let events: Vec<_> = receiver.step().unwrap().collect();
    assert!(matches!(&events[..], [Event::Interaction(early)] if early.arrival.time == Some(Time::Float(3.0))));
}

#[test]
fn the_creator_chooses_the_kind_of_time() {
    let _creator = builder().time_kind(TimeKind::Integer).join(ADDRESS, "Kind").unwrap();
    assert_eq!(builder().join(ADDRESS, "Kind").unwrap().time(), Time::Integer(0));
    let error = builder().regulating(0.5).join(ADDRESS, "Kind").unwrap_err();
    assert_eq!(error.to_string(), "0.5 is in HLAfloat64Time, but the federation uses HLAinteger64Time");
}

#[test]
fn a_former_owners_last_values_count_unless_the_new_owner_has_written() {
    let mut old = builder().regulating(1.0).join(ADDRESS, "Handover").unwrap();
    let mut new = builder().constrained().join(ADDRESS, "Handover").unwrap();
    new.subscribe::<FerryBase>().unwrap();
    let own = old.register(FerryBase::new("Skylark", "MSKY3".try_into().unwrap(), Distance::new(48.0))).unwrap();
    old[own].set_next_passengers(112);
    old.divest(own, Attributes::All).unwrap();

    let Some(Event::Discovered(key)) = new.step().unwrap().next() else { panic!("nothing was discovered") };
    new.acquire(key, Attributes::All).unwrap();
    new.step().unwrap();
    new.view_mut::<FerryBase>(key).unwrap().set_next_passengers(5);
    old.advance_to(10.0).unwrap();
    new.advance_to(10.0).unwrap();
    let ferry = new.view::<FerryBase>(key).unwrap();
    assert_eq!((ferry.length(), ferry.passengers()), (Distance::new(48.0), 5));
}

#[test]
fn giving_attributes_up_does_not_send_a_change_that_would_overtake_a_newer_one() {
    let mut owner = builder().regulating(1.0).constrained().join(ADDRESS, "Overtaking").unwrap();
    let _slow = builder().regulating(1.0).join(ADDRESS, "Overtaking").unwrap();
    let own = owner.register(FerryBase::new("Skylark", "MSKY3".try_into().unwrap(), Distance::new(48.0))).unwrap();
    owner.request_next_message(50.0).unwrap();
    owner[own].set_next_passengers(1);
    let refusal = owner.divest(own, &[FerryBase::SPEED]).unwrap_err();
    assert!(matches!(refusal, fom_federate::Error::Advancing(Time::Float(50.0))), "{refusal}");
}
