//! The traffic of every run: aircraft whose `Spatial`, of 84 bytes, changes in each frame.

use fom_federate::{Event, Federate, Key};
pub use model::{hla, prelude, rpr};
use prelude::*;

use crate::Outcome;

mod model {
    fom::fom!(dirs = ["$FOM_CORPUS/rpr2/rpr", "$FOM_CORPUS/netn3/netn"], only = ["Aircraft"], embed = true);
}

pub type Member = Federate<hla::Model>;

pub fn join(address: &str) -> Outcome<Member> {
    Ok(Federate::builder("Benchmark").join(address, "Benchmark")?)
}

pub fn subscriber(address: &str) -> Outcome<Member> {
    let mut subscriber = join(address)?;
    subscriber.subscribe::<rpr::AircraftBase>()?;
    Ok(subscriber)
}

pub fn aircraft(number: u32) -> rpr::AircraftBase {
    let (kind, identifier) = Default::default();
    rpr::AircraftBase::new(format!("jet-{number}"), kind, identifier, kind)
}

pub fn register(publisher: &mut Member, count: u32) -> Outcome<Vec<Key<rpr::AircraftBase>>> {
    (0..count).map(|number| Ok(publisher.register(aircraft(number))?)).collect()
}

pub fn spatial(frame: u32) -> rpr::SpatialVariantStruct {
    let mut motion = rpr::SpatialRvStruct::default();
    motion.world_location.x = f64::from(frame).into();
    rpr::SpatialVariantStruct::DrmRvw(motion)
}

/// Moves every aircraft, and sends that.
pub fn fly(publisher: &mut Member, jets: &[Key<rpr::AircraftBase>], frame: u32) -> Outcome {
    let spatial = spatial(frame);
    for &jet in jets {
        publisher[jet].set_next_spatial(spatial);
    }
    match publisher.step()?.find(|event| matches!(event, Event::Fault(_))) {
        Some(Event::Fault(fault)) => Err(fault),
        _ => Ok(()),
    }
}

/// How many aircraft the subscriber has in this frame's place.
pub fn in_place(subscriber: &Member, frame: u32) -> usize {
    let spatial = spatial(frame);
    subscriber.remote::<rpr::AircraftBase>().filter(|jet| *jet.spatial() == spatial).count()
}
