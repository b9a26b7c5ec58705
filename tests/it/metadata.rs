//! What the constants say, against `tests/foms/base` and its mappings.

use fom::meta::{Delivery, Mode, Order, Ownership, Property, Sharing, Transport, UpdateType};

use crate::lamps::{base, derived, prelude::*};

mod worded {
    fom::fom!(dirs = ["tests/foms/keywords"]);
}

#[test]
fn a_class_knows_its_path_and_its_ancestors() {
    let beacon = derived::BeaconBase::META;
    assert_eq!(beacon.path, "HLAobjectRoot.Entity.Lamp.Beacon");
    assert_eq!(
        beacon.lineage().map(|class| class.name).collect::<Vec<_>>(),
        ["Beacon", "Lamp", "Entity", "HLAobjectRoot"]
    );
    assert!(beacon.is_a(base::EntityBase::META) && !beacon.is_a(derived::RockBase::META));
    assert_eq!(beacon.directed_interactions(), ["HLAinteractionRoot.Message.Flash"]);
    assert_eq!(beacon.attribute("Range").unwrap().delivery.dimensions, ["Sector"]);
    assert_eq!(base::EntityBase::META.sharing, Sharing::Subscribe);
}

#[test]
fn a_property_keeps_all_that_the_fom_says() {
    let height = base::LampBase::META.attribute("Height").unwrap();
    assert_eq!((height.data_type, height.unit, height.optional), ("Height", Some("m"), false));
    assert_eq!((height.update_type, height.update_condition), (UpdateType::Conditional, "On change"));
    assert_eq!(height.ownership, Ownership::DivestAcquire);
    let expected = Delivery {
        sharing: Sharing::PublishSubscribe,
        transportation: "HLAbestEffort",
        transport: Transport::Multicast,
        order: Order::TimeStamp,
        dimensions: &["Area", "Side"],
    };
    assert_eq!(height.delivery, expected);
}

#[test]
fn every_keyword_arrives() {
    fn each<T>(word: fn(Property) -> T) -> Vec<T> {
        worded::keywords::WordedBase::META.attributes().map(word).collect()
    }
    assert_eq!(
        each(|p| p.delivery.sharing),
        [Sharing::Unstated, Sharing::Publish, Sharing::Subscribe, Sharing::PublishSubscribe, Sharing::Neither]
    );
    assert_eq!(each(|p| p.delivery.order)[..3], [Order::Unstated, Order::Receive, Order::TimeStamp]);
    assert_eq!(
        each(|p| p.ownership),
        [Ownership::Unstated, Ownership::Divest, Ownership::Acquire, Ownership::DivestAcquire, Ownership::NoTransfer]
    );
    assert_eq!(
        each(|p| p.update_type)[..4],
        [UpdateType::Unstated, UpdateType::Static, UpdateType::Periodic, UpdateType::Conditional]
    );
}

#[test]
fn modes_and_transports_follow_their_tables() {
    let found: Vec<_> = base::LampBase::META.attributes().map(|p| (p.name, p.mode, p.delivery.transport)).collect();
    assert_eq!(
        found[..7],
        [
            ("Serial", Mode::StaticReadWrite, Transport::Confirmed),
            ("Maker", Mode::StaticReadOnly, Transport::Confirmed),
            ("Height", Mode::DynamicReadOnly, Transport::Multicast),
            ("Label", Mode::DynamicReadOnly, Transport::Confirmed),
            ("Health", Mode::DynamicReadOnly, Transport::Multicast),
            ("Watts", Mode::StaticReadWrite, Transport::Confirmed),
            ("Lit", Mode::DynamicReadWrite, Transport::Confirmed),
        ]
    );
}

#[test]
fn best_effort_is_multicast_for_an_event_and_unicast_for_a_method() {
    let bump = &base::EntityBase::META.events()[0];
    assert_eq!(
        (bump.interaction.name, bump.arguments, bump.transport),
        ("Bump", &["Force", "Other"][..], Transport::Multicast)
    );
    let methods: Vec<_> =
        base::LampBase::META.methods().iter().map(|m| (m.interaction.name, m.returns, m.local, m.transport)).collect();
    assert_eq!(
        methods,
        [
            ("Reset", None, false, Transport::Confirmed),
            ("Lift", Some("Height"), true, Transport::Unicast),
            ("Inspect", Some("Findings"), false, Transport::Confirmed),
        ]
    );
}

#[test]
fn an_interaction_lists_inherited_parameters_first() {
    let bump = base::Bump::META;
    assert_eq!((bump.path, bump.delivery.order), ("HLAinteractionRoot.Message.Bump", Order::Receive));
    let parameters: Vec<_> = bump.all_parameters().map(|p| (p.name, p.optional)).collect();
    assert_eq!(parameters, [("EventId", false), ("Force", false), ("Other", true)]);
}
