//! Creating, joining and leaving.

use fom::Model;
use fom_federate::rti::exception::{FEDERATE_NAME_IN_USE, NO_SUCH_FEDERATION};
use fom_federate::{Error, Module};

use crate::interactions::await_declarations;
use crate::models::harbour::prelude::*;
use crate::models::{distress, ferry, fleet, hla, seamarks, site};
use crate::stage::{Outcome, Stage, builder, scenarios, until};

scenarios![
    the_first_creates_it_and_the_last_destroys_it,
    modules_stand_in_for_an_embedded_fom,
    a_module_is_added_on_joining,
    a_federate_name_is_unique,
    declarations_outlast_the_joining_of_others,
    leaving_sends_the_last_changes_and_deletes_the_objects,
];

fn is_exception<T>(result: &Result<T, Error>, name: &str) -> bool {
    matches!(result, Err(Error::Rti(error)) if error.is(name))
}

fn the_first_creates_it_and_the_last_destroys_it(stage: &Stage) -> Outcome {
    let join_only = || stage.join_as(builder::<hla::Model>().never_create());
    assert!(is_exception(&join_only(), NO_SUCH_FEDERATION));
    let (first, second) = (stage.join()?, join_only()?);
    first.federate.resign()?;
    drop(join_only()?);
    second.federate.resign()?;
    assert!(is_exception(&join_only(), NO_SUCH_FEDERATION));
    Ok(())
}

fn modules_stand_in_for_an_embedded_fom(stage: &Stage) -> Outcome {
    let without = stage.join_as(builder::<site::hla::Model>()).err();
    assert_eq!(without, Some(Error::NoFom(stage.federation.clone())));

    let path = std::env::temp_dir().join(format!("{}.xml", stage.federation));
    std::fs::write(&path, hla::Model::FOM.unwrap())?;
    let module = Module::read(&path);
    std::fs::remove_file(path)?;
    stage.join_as(builder::<site::hla::Model>().modules([module?]))?.publish::<site::fleet::FerryBase>()?;
    Ok(())
}

fn a_module_is_added_on_joining(stage: &Stage) -> Outcome {
    let mut first = stage.join()?;
    let module = Module::new("Buoys.xml", seamarks::hla::Model::FOM.unwrap().as_bytes());
    let second = builder::<seamarks::hla::Model>().add_module(module);
    let mut second = first.meanwhile(|| stage.join_as(second))?;
    second.publish::<seamarks::buoys::BuoyBase>()?;
    first.publish::<fleet::FerryBase>()?;
    Ok(())
}

fn a_federate_name_is_unique(stage: &Stage) -> Outcome {
    let join = || stage.join_as(builder::<hla::Model>().name("Pilot"));
    let _first = join()?;
    assert!(is_exception(&join(), FEDERATE_NAME_IN_USE));
    Ok(())
}

fn declarations_outlast_the_joining_of_others(stage: &Stage) -> Outcome {
    let (mut first, mut second) = (stage.join()?, stage.join()?);
    first.subscribe_interaction::<fleet::Distress>()?;
    second.subscribe_interaction::<fleet::Distress>()?;
    second.subscribe::<fleet::FerryBase>()?;
    await_declarations(&mut first, &mut second)?;
    second.send(&distress("Fire"))?;
    until!([first, second], first.interactions().len() == 1);

    // Each newcomer is followed by another use of a declaration, so that no use can mend things for the next.
    let _third = stage.join()?;
    first.send(&distress("Flooding"))?;
    first.register(ferry("Skylark"))?;
    until!([first, second], second.interactions().len() == 1 && second.find::<fleet::FerryBase>("Skylark").is_some());

    let _fourth = stage.join()?;
    second.send(&distress("Aground"))?;
    until!([first, second], first.interactions().len() == 2);

    let _fifth = stage.join()?;
    second.register(ferry(""))?;
    until!([first, second], first.remote::<fleet::FerryBase>().count() == 1);
    Ok(())
}

fn leaving_sends_the_last_changes_and_deletes_the_objects(stage: &Stage) -> Outcome {
    let mut tracker = stage.join()?;
    tracker.subscribe::<fleet::FerryBase>()?;
    for (round, name) in ["Resigned", "Dropped"].into_iter().enumerate() {
        let mut owner = stage.join()?;
        let key = owner.register(ferry(name))?;
        until!([owner, tracker], tracker.find::<fleet::FerryBase>(name).is_some_and(|ferry| ferry.is_complete()));
        owner[key].set_next_passengers(7);
        if round == 0 {
            owner.federate.resign()?
        } else {
            drop(owner)
        }

        until!([tracker], tracker.removals().len() > round);
        let last = tracker.removals()[round].view::<fleet::FerryBase>().unwrap();
        assert_eq!((last.name(), last.passengers()), (name, 7));
    }
    assert_eq!(tracker.remote::<fleet::VesselBase>().count(), 0);
    Ok(())
}
