//! What the user of a typed federate sees when a queued update fails.

use fom_federate::{Event, Fault, Federate, Key};
use fom_rti::protocol::wire::alternatives::split;

use crate::peer::{CALL, Peer, Received, STUCK, field, handle, play};

mod model {
    fom::fom!(dirs = ["../../examples/foms/fleet"], embed = true);
}

use model::prelude::*;
use model::{fleet, hla};

/// Grants every call up to the next update, and gives that.
fn next_update(peer: &mut Peer) -> Received {
    loop {
        let call = peer.expect(CALL);
        let number = split(call.payload()).unwrap().0;
        let result = match number {
            62 => return call,
            60 | 126 | 131 => field(1, handle(call.number())),
            130 => field(1, "Skylark"),
            _ => Vec::new(),
        };
        peer.answer(&call, &field(number + 1, result));
    }
}

fn with_ferry(address: &str) -> (Federate<hla::Model>, Key<fleet::FerryBase>) {
    let mut federate = Federate::<hla::Model>::builder("Sailor").join(address, "Harbour").unwrap();
    let ferry = fleet::FerryBase::new("", "MSKY3".try_into().unwrap(), fleet::Distance::new(48.0));
    let ferry = federate.register(ferry).unwrap();
    (federate, ferry)
}

#[test]
fn a_refused_update_names_its_object_and_is_sent_again() {
    play(
        |door| {
            let mut peer = door.start();
            let refused = next_update(&mut peer);
            peer.refuse(&refused, "SaveInProgress", "later");
            let again = next_update(&mut peer);
            assert_eq!(again.payload(), refused.payload());
            peer.oblige(&again);
            peer.oblige_to_the_end();
        },
        |address| {
            let (mut federate, ferry) = with_ferry(address);
            let Some(Event::Fault(fault)) = federate.step_waiting(STUCK).unwrap().next() else { panic!("no fault") };
            let Fault::UpdateRefused { object, name, error, .. } = *fault else { panic!("{fault}") };
            assert_eq!((object, &*name), (ferry.into(), "Skylark"));
            assert!(error.is("SaveInProgress") && federate[ferry].has_pending_changes());
            federate.step().unwrap();
            assert!(!federate[ferry].has_pending_changes());
        },
    );
}

#[test]
fn an_update_that_is_lost_with_the_session_is_pending_again() {
    play(
        |door| {
            let mut peer = door.start();
            next_update(&mut peer);
            peer.send(6, &[]);
            peer.ignore_to_the_end();
        },
        |address| {
            let (mut federate, ferry) = with_ferry(address);
            let error = (0..2).find_map(|_| federate.step_waiting(STUCK).err()).expect("the loss is an error");
            assert!(error.is_disconnected(), "{error}");
            assert!(federate[ferry].has_pending_changes());
        },
    );
}
