//! A chain of three expansions, each of which generates one package.

use crate::STEP;

mod first {
    fom::fom!(dirs = ["tests/foms/base"], serde = true);
}

mod second {
    fom::fom!(dirs = ["tests/foms/base", "tests/foms/derived"], reuse = super::first::base, serde = true);
}

mod third {
    use super::second;

    fom::fom!(
        dirs = ["tests/foms/base", "tests/foms/derived", "tests/foms/site"],
        reuse = [crate::reuse::first::base, second::derived],
        serde = true,
    );
}

/// The same in one expansion.
mod whole {
    fom::fom!(dirs = ["tests/foms/base", "tests/foms/derived", "tests/foms/site"], serde = true);
}

use third::{hla, prelude::*, site};

fn lighthouse() -> site::LighthouseBase {
    let mut lighthouse = site::LighthouseBase::new("Fastnet", 7, 60, first::base::Height::new(9.0));
    lighthouse.set_next_health(3);
    lighthouse.set_next_tower(site::Tower { top: first::base::Height::new(54.0), name: "A".into() });
    lighthouse.set_next_keepers(vec![vec![1]]);
    lighthouse.commit(STEP);
    lighthouse
}

#[test]
fn a_new_class_has_the_traits_and_the_types_of_the_reused_ones() {
    fn health(entity: &dyn first::base::Entity) -> i32 {
        entity.health()
    }
    let lighthouse = lighthouse();
    let beacon: &second::derived::BeaconBase = &lighthouse;
    let root: &first::hla::ObjectRootBase = beacon;
    assert_eq!((health(&lighthouse), beacon.range().value(), root.meta().name), (3, 9.0, "Lighthouse"));
    assert_eq!(site::LighthouseBase::HEALTH, "Health");
}

#[test]
fn its_attributes_are_where_one_expansion_would_put_them() {
    let mut twin = <whole::site::LighthouseBase as fom::Base>::discovered("Fastnet");
    twin.reflect(lighthouse().encode_changes().unwrap()).unwrap();
    twin.commit(STEP);
    assert_eq!(format!("{twin:?}"), format!("{:?}", lighthouse()));
    assert_eq!(serde_json::to_value(&twin).unwrap(), serde_json::to_value(lighthouse()).unwrap());
    assert_eq!(whole::site::Lighthouse::tower(&twin).top.value(), 54.0);
}

#[test]
fn the_two_enums_cover_every_package() {
    let classes: Vec<_> = hla::AnyObject::CLASSES.iter().map(|class| class.name).collect();
    assert_eq!(classes, ["HLAobjectRoot", "Entity", "Lamp", "Beacon", "Lighthouse", "Rock"]);
    let object = hla::AnyObject::discovered("Lighthouse", "x").unwrap();
    assert!(object.view::<first::base::LampBase>().is_some());

    let fog = site::Fog { event_id: 1, ceiling: first::base::Height::new(2.0) };
    let received = hla::AnyInteraction::from_parameters("Fog", &fog.to_parameters().unwrap()).unwrap().unwrap();
    assert_eq!(received.value, hla::AnyInteraction::Fog(fog));
    let reset = hla::AnyInteraction::Reset(first::base::Reset { event_id: 4 });
    assert_eq!(serde_json::to_string(&reset).unwrap(), r#"{"HLAinteractionRoot.Message.Reset":{"EventId":4}}"#);
}
