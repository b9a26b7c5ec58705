//! Joins the flyer's exercise late, and shoots down what fires. The one argument is the RTI's address.

use std::{io::Write, time::Duration};

use fom_federate::{Event, Federate};
use model::{hla, prelude::*, rpr};

mod model {
    fom::fom!(dirs = ["$FOM_CORPUS/rpr2/rpr", "$FOM_CORPUS/netn3/netn"]);
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    track(&std::env::args().nth(1).ok_or("give the RTI's address")?, &mut std::io::stdout())
}

pub(crate) fn track(address: &str, out: &mut impl Write) -> Result<(), Box<dyn std::error::Error>> {
    let mut federate = Federate::<hla::Model>::builder("Tracker").never_create().join(address, "Exercise")?;
    federate.subscribe::<rpr::PhysicalEntityBase>()?;
    federate.subscribe_interaction::<rpr::WeaponFire>()?;
    loop {
        for event in federate.step_waiting(Duration::from_secs(1))? {
            if let Event::Interaction(incoming) = &event
                && let hla::AnyInteraction::WeaponFire(fire) = &incoming.value
                && let Some(entity) = federate.find::<rpr::PhysicalEntityBase>(&fire.firing_object_identifier)
                && entity.is_complete()
            {
                let (class, country) = (entity.meta().name, entity.entity_type().country_code);
                let when = incoming.arrival.tag.dis_time().ok_or("no time stamp")?.past_the_hour();
                writeln!(out, "{class} {} of country {country} fires, {when:.1?} past the hour", entity.name())?;
                let (target_object_identifier, detonation_location) = (entity.name().into(), fire.firing_location);
                let hit = rpr::MunitionDetonation { detonation_location, target_object_identifier, ..<_>::default() };
                federate.send(&hit)?;
            } else if let Event::Removed(gone) = event
                && let Some(entity) = gone.view::<rpr::PhysicalEntityBase>()
            {
                return Ok(writeln!(out, "{} is gone: {:?}", entity.name(), entity.damage_state())?);
            }
        }
    }
}
