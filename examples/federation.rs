//! Two federates with different extensions exchange updates and interactions as maps of handles to bytes.
//!
//! There is no RTI here: [`handle`] stands for its look-ups, and passing a map for its delivery.

use std::collections::HashMap;
use std::convert::Infallible;
use std::error::Error;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::time::Duration;

use fom::Quantity;
use fom::wire::{Encoded, Handles, NoHandle};

/// What an RTI takes to update attributes or send an interaction, and gives when it delivers them.
type Values = HashMap<u64, Vec<u8>>;

/// As `getAttributeHandle` or `getParameterHandle`: every federate gets the same handle for a name.
#[expect(clippy::unnecessary_wraps, reason = "an RTI's look-up can fail")]
fn handle(name: &str) -> Result<u64, Infallible> {
    Ok(BuildHasherDefault::<DefaultHasher>::default().hash_one(name))
}

fn values(handles: &Handles<u64>, encoded: &Encoded) -> Result<Values, NoHandle> {
    Ok(handles.outgoing(encoded)?.map(|(handle, bytes)| (handle, bytes.to_vec())).collect())
}

/// The ferry company knows of pilots and of quarantine.
mod company {
    fom::fom!(
        dirs = ["examples/foms/fleet"],
        extensions = ["examples/foms/site/attribute.xml", "examples/foms/site/enumerator.xml"],
    );
}

/// The coast guard knows of neither, but expects a head count in a distress call.
mod coast_guard {
    fom::fom!(dirs = ["examples/foms/fleet"], extensions = ["examples/foms/site/parameter.xml"]);
}

fn main() -> Result<(), Box<dyn Error>> {
    let (class, update) = publish_ferry()?;
    let forwarded = track(class, &update)?;
    println!("the coast guard forwards {} of {} attributes", forwarded.len(), update.len());
    assert!(forwarded.iter().all(|(handle, bytes)| update[handle] == *bytes), "forwarding alters nothing");

    let (interaction, parameters) = call_for_help()?;
    answer(interaction, &parameters)
}

fn publish_ferry() -> Result<(&'static str, Values), Box<dyn Error>> {
    use company::{fleet, prelude::*};

    let handles = Handles::of_attributes(fleet::FerryBase::META, handle)?;
    let mut ferry = fleet::FerryBase::new("Skylark", "MSKY3".try_into()?, Quantity::new(48.0));
    ferry.set_next_passengers(112);
    ferry.set_next_pilot_on_board(true);
    ferry.set_next_status(fleet::NavigationStatus::InQuarantine);
    ferry.commit(Duration::from_secs(1));
    Ok((ferry.meta().path, values(&handles, ferry.encode_changes()?)?))
}

fn track(class: &str, update: &Values) -> Result<Values, Box<dyn Error>> {
    use coast_guard::{hla, prelude::*};

    let mut object = hla::AnyObject::discovered(class, "Skylark").ok_or("an unknown class")?;
    let handles = Handles::of_attributes(object.meta(), handle)?;
    object.reflect(handles.incoming(update))?;
    object.commit(Duration::from_secs(1));
    if let hla::AnyObject::Ferry(ferry) = &object {
        println!(
            "the coast guard sees {}: {} on board, {:?}",
            ferry.callsign().to_text()?,
            ferry.passengers(),
            ferry.status()
        );
    }
    Ok(values(&handles, object.encode_all()?)?)
}

fn call_for_help() -> Result<(&'static str, Values), Box<dyn Error>> {
    use company::{fleet, prelude::*};

    let handles = Handles::of_parameters(fleet::Distress::META, handle)?;
    let call = fleet::Distress { sender: "MSKY3".try_into()?, nature: "engine failure".into(), ..Default::default() };
    Ok((fleet::Distress::META.path, values(&handles, &call.to_parameters()?)?))
}

fn answer(interaction: &str, parameters: &Values) -> Result<(), Box<dyn Error>> {
    use coast_guard::{fleet, hla, prelude::*};

    let handles = Handles::of_parameters(fleet::Distress::META, handle)?;
    let received = hla::AnyInteraction::from_parameters(interaction, handles.incoming(parameters))
        .ok_or("an unknown interaction")??;
    if let hla::AnyInteraction::Distress(call) = received.value {
        println!("the coast guard hears {}: {}; not sent: {:?}", call.sender.to_text()?, call.nature, received.absent);
    }
    Ok(())
}
