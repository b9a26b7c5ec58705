//! Flies an aircraft on RPR 2 and NETN 3, and fires until it is shot down. The one argument is the RTI's address.

use std::time::Duration;

use fom_federate::{Event, Federate};
use model::{hla, prelude::*, rpr};

mod model {
    fom::fom!(dirs = ["$FOM_CORPUS/rpr2/rpr", "$FOM_CORPUS/netn3/netn"], embed = true);
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    fly(&std::env::args().nth(1).ok_or("give the RTI's address")?)
}

pub(crate) fn fly(address: &str) -> Result<(), Box<dyn std::error::Error>> {
    let mut federate = Federate::<hla::Model>::builder("Flyer").join(address, "Exercise")?;
    federate.subscribe_interaction::<rpr::MunitionDetonation>()?;

    let kind = rpr::EntityTypeStruct { entity_kind: 1, domain: 2, country_code: 225, ..Default::default() };
    let identifier = rpr::EntityIdentifierStruct { entity_number: 1, ..Default::default() };
    let jet = federate.register(rpr::AircraftBase::new("jet-1", kind, identifier, kind))?;
    let mut motion = rpr::SpatialRvStruct::default();
    loop {
        motion.world_location.x += 25.0.into();
        federate[jet].set_next_spatial(rpr::SpatialVariantStruct::DrmRvw(motion));
        let firing_object_identifier = "jet-1".into();
        let firing_location = motion.world_location;
        federate.send(&rpr::WeaponFire { firing_location, firing_object_identifier, ..Default::default() })?;
        for event in federate.step()? {
            if let Event::Interaction(_detonation) = event {
                federate[jet].set_next_damage_state(rpr::DamageStatusEnum32::Destroyed);
                return Ok(federate.resign()?);
            }
        }
        std::thread::sleep(Duration::from_millis(100));
    }
}
