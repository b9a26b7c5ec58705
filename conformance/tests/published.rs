//! RPR and NETN as a user meets them.

use std::sync::mpsc;
use std::time::Duration;

use fom::{CallError, Promise};
use fom_conformance::corpus;

mod model {
    fom::fom!(
        dirs = ["$FOM_CORPUS/rpr2/rpr", "$FOM_CORPUS/netn3/netn"],
        mappings = ["$FOM_CORPUS/sen-mappings.xml", "foms/metoc.xml"],
    );
}

mod site {
    fom::fom!(
        dirs = ["$FOM_CORPUS/rpr2/rpr", "$FOM_CORPUS/netn3/netn"],
        mappings = "foms/metoc.xml",
        extensions = ["foms/site.xml"],
        settings = "foms/deferred.json",
        only = ["NETN_Aircraft", "Service"],
    );
}

const STEP: Duration = Duration::from_millis(20);

#[test]
fn an_aircraft_is_updated_and_seen_by_another_federate() -> Result<(), Box<dyn std::error::Error>> {
    use model::{prelude::*, rpr};

    let entity_type = rpr::EntityTypeStruct { entity_kind: 1, domain: 2, ..Default::default() };
    let mut jet = rpr::AircraftBase::new("jet-1", entity_type, rpr::EntityIdentifierStruct::default(), entity_type);
    let (sender, printed) = mpsc::channel();
    let _watch = jet.on_damage_state_changed(move |state| sender.send(format!("{state}")).unwrap());
    jet.set_next_damage_state(rpr::DamageStatusEnum32::SlightDamage);
    assert_eq!(jet.damage_state(), rpr::DamageStatusEnum32::NoDamage);
    jet.commit(STEP);
    assert_eq!(printed.try_iter().collect::<Vec<_>>(), ["SlightDamage"]);

    let mut seen = rpr::AircraftBase::discovered("jet-1");
    seen.reflect(jet.encode_changes()?)?;
    seen.commit(STEP);
    assert_eq!((seen.damage_state(), seen.entity_type()), (rpr::DamageStatusEnum32::SlightDamage, &entity_type));
    Ok(())
}

#[test]
fn a_steady_frame_allocates_nothing() {
    use model::{prelude::*, rpr};

    let (mut jet, mut seen) = (rpr::AircraftBase::discovered("jet"), rpr::AircraftBase::discovered("jet"));
    let mut frame = |x: u8| {
        let world_location = rpr::WorldLocationStruct { x: f64::from(x).into(), ..Default::default() };
        jet.set_next_spatial(rpr::SpatialVariantStruct::DrmRvw(rpr::SpatialRvStruct {
            world_location,
            ..Default::default()
        }));
        jet.commit(STEP);
        seen.reflect(jet.encode_changes().unwrap()).unwrap();
        seen.commit(STEP);
        assert_eq!(seen.spatial(), jet.spatial());
    };
    assert_ne!(allocation_counter::measure(|| frame(0)).count_total, 0);
    assert_eq!(allocation_counter::measure(|| (1..100).for_each(frame)).count_total, 0);
}

#[test]
fn rprs_notes_state_defaults() {
    use model::{prelude::*, rpr};

    assert_eq!(rpr::OtherArealObjectBase::discovered("area").percent_complete().value(), 100);
    assert_eq!(rpr::MinefieldBase::discovered("field").active_status().value(), 1);
}

#[test]
fn an_extension_reaches_subclasses_in_other_packages() {
    use site::{netn, prelude::*, rpr};

    let mut jet = netn::NetnAircraftBase::discovered("jet");
    jet.set_next_site_track_number(42);
    jet.commit(STEP);
    assert_eq!((&jet as &dyn rpr::Aircraft).site_track_number(), 42);

    let (kind, identifier) = Default::default();
    assert_eq!(rpr::PhysicalEntityBase::new("entity", kind, identifier, kind, 7).site_callsign(), 7);
}

#[test]
fn a_packed_interaction_with_ignores_has_a_full_twin() {
    use model::{prelude::*, rpr};

    let whole = rpr::MunitionDetonationFull { quantity_fired: 3, ..Default::default() };
    assert_eq!(rpr::MunitionDetonationFull::META.all_parameters().len(), 14);
    let reduced = rpr::MunitionDetonation::from(whole);
    assert_eq!(reduced.quantity_fired, 3);
    let printed = format!("{reduced:#?}");
    let is_field = |line: &&str| line.strip_prefix("    ").is_some_and(|rest| rest.starts_with(char::is_lowercase));
    assert_eq!(printed.lines().filter(is_field).count(), 12);
    assert!(!printed.contains("event_identifier"));
    // Only the struct with every parameter is an interaction, so this one has no twin.
    assert_eq!(rpr::WeaponFire::META.name, "WeaponFire");
}

#[test]
fn each_of_a_thousand_enumerators_has_its_value_and_its_name() {
    use model::{prelude::*, rpr::EmitterTypeEnum16};

    let fom = corpus::model(&corpus::inputs(&[corpus::fom("rpr2/rpr")]));
    let stated = &fom.enumeration(fom.find_datatype("EmitterTypeEnum16").unwrap()).unwrap().enumerators;
    assert!(stated.len() > 1000 && stated.len() == EmitterTypeEnum16::ALL.len());
    for (&generated, stated) in EmitterTypeEnum16::ALL.iter().zip(stated) {
        assert_eq!((i128::from(generated.value()), generated.name()), (stated.value(), Some(&*stated.decl.name)));
        assert_eq!(stated.decl.name.parse(), Ok(EmitterTypeEnum16::from_value(generated.value())));
    }
}

#[test]
fn one_list_holds_entities_of_any_package_and_of_the_users_own() {
    use model::{netn, prelude::*, rpr};

    #[derive(fom::Object)]
    struct Shell {
        base: rpr::MunitionBase,
    }

    let entities: Vec<Box<dyn rpr::PhysicalEntity>> = vec![
        Box::new(rpr::AircraftBase::discovered("a")),
        Box::new(netn::NetnAircraftBase::discovered("b")),
        Box::new(Shell { base: rpr::MunitionBase::discovered("c") }),
    ];
    assert_eq!(
        entities.iter().map(|entity| entity.meta().name).collect::<Vec<_>>(),
        ["Aircraft", "NETN_Aircraft", "Munition"]
    );
}

#[test]
fn a_weather_service_answers_at_once() {
    use model::{netn, prelude::*};

    #[derive(fom::Object)]
    struct Weather(netn::ServiceBase);

    impl netn::ServiceImpl for Weather {
        fn request_land_surface_condition_impl(
            &mut self,
            geo_reference: Option<netn::GeoReferenceVariant>,
            update_as_object: Option<bool>,
        ) -> Result<netn::LandSurfaceCondition, CallError> {
            Ok(netn::LandSurfaceCondition { geo_reference, status: update_as_object.is_some(), ..Default::default() })
        }
    }

    let service: &mut dyn netn::Service = &mut Weather(netn::ServiceBase::discovered("weather"));
    assert!(service.request_land_surface_condition(None, Some(true)).try_take().unwrap().unwrap().status);
}

#[test]
fn a_weather_service_answers_later() {
    use site::{netn, prelude::*};

    #[derive(fom::Object)]
    struct Weather(netn::ServiceBase, mpsc::Sender<Promise<netn::LandSurfaceCondition>>);

    impl netn::ServiceImpl for Weather {
        fn request_land_surface_condition_impl(
            &mut self,
            _: Option<netn::GeoReferenceVariant>,
            _: Option<bool>,
            promise: Promise<netn::LandSurfaceCondition>,
        ) {
            self.1.send(promise).unwrap();
        }
    }

    let (sender, promises) = mpsc::channel();
    let service: &mut dyn netn::Service = &mut Weather(netn::ServiceBase::discovered("weather"), sender);
    let reply = service.request_land_surface_condition(None, None);
    assert!(!reply.is_ready());
    promises.recv().unwrap().answer(Ok(netn::LandSurfaceCondition { status: true, ..Default::default() }));
    assert!(reply.wait().unwrap().status);
}
