//! Through a relay that keeps cutting the connection, each call runs once and each callback comes once.

use std::thread;
use std::time::Duration;

use fom_protocol_conformance::{Identity, Relay, Server};
use fom_rti::{Callback, Envelope, Module, Options, Rti, TimeKind, ValueBuffer};

use crate::peer::STUCK;

const FOM: &[u8] = include_bytes!("Counter.xml");
const UPDATES: u32 = 5000;

fn count_through(seed: u64, identity: Option<&Identity>) {
    let server = Server::start(&format!("local://cuts-{}", fastrand::u64(..)), identity);
    let (scheme, spared) =
        if identity.is_some() { ("fedpros", Relay::SPARED_WITH_TLS) } else { ("fedpro", Relay::SPARED) };
    let relay = Relay::start(server.address(), seed, spared);
    let mut options = Options::default();
    options.tls_roots = identity.map(|identity| identity.root.clone().into()).unwrap_or_default();
    let [mut sender, mut receiver] =
        [(); 2].map(|()| fom_rti::connect(&format!("{scheme}://{}", relay.address()), &options).unwrap());

    sender.create_federation("Counting", &[Module::new("Counter.xml", FOM)], TimeKind::Float).unwrap();
    let join = |rti: &mut dyn Rti| {
        rti.join("Counting", None, "counter", &[]).unwrap();
        let class = rti.object_class("HLAobjectRoot.Counter").unwrap();
        (class, rti.attribute(class, "Count").unwrap())
    };
    let (class, attribute) = join(&mut *receiver);
    receiver.subscribe_attributes(class, &[attribute]).unwrap();
    let (class, attribute) = join(&mut *sender);
    sender.publish_attributes(class, &[attribute]).unwrap();

    let sending = thread::spawn(move || {
        let object = sender.register_object(class, None).unwrap();
        for count in 0..UPDATES {
            let values = ValueBuffer::from_iter([(attribute, count.to_be_bytes())]);
            sender.update(object, values.values(), Envelope::default()).unwrap();
            if count % 50 == 0 {
                sender.object_name(object).unwrap();
            }
        }
        sender.delete_object(object, Envelope::default()).unwrap();
        sender.poll(Duration::ZERO, &mut |callback| panic!("{callback:?}")).unwrap();
    });
    let (mut counts, mut removed) = (Vec::new(), false);
    while !removed {
        let mut came = false;
        let mut receive = |callback: Callback<'_>| {
            came = true;
            removed = matches!(callback, Callback::Removed { .. });
            if let Callback::Reflected { values, .. } = callback {
                counts.extend(values.iter().map(|(_, bytes)| u32::from_be_bytes(bytes.try_into().unwrap())));
            }
        };
        receiver.poll(STUCK, &mut receive).unwrap();
        assert!(came, "with seed {seed}, nothing came after {} updates", counts.len());
    }
    sending.join().unwrap();
    assert!(counts.into_iter().eq(0..UPDATES), "with seed {seed}, an update was lost, repeated or out of order");
    assert!(relay.cuts() >= 5, "with seed {seed}, only {} connections were cut", relay.cuts());
}

#[test]
fn every_update_arrives_once_and_in_order() {
    (1..=4).for_each(|seed| count_through(seed, None));
}

#[test]
fn every_update_arrives_once_and_in_order_over_tls() {
    let identity = Identity::new("127.0.0.1").unwrap();
    (1..=2).for_each(|seed| count_through(seed, Some(&identity)));
}
