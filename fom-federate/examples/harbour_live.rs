//! Two federates share a harbour, a minute of logical time at a step.
//!
//! The harbour sails two ferries and keeps a tug. The coastguard joins late and prints what it sees. When a ferry
//! calls for help, the coastguard takes the tug over and sends it out. The one argument is the RTI's address.

use std::thread;
use std::time::Duration;

use fom::Quantity;
use fom_federate::{Attributes, Error, Event, Federate, ObjectKey, OwnershipChange, Time, rti};

mod model {
    fom::fom!(dirs = ["../examples/foms/fleet", "../examples/foms/port"], embed = true);
}

use model::fleet::access::VesselOwner;
use model::fleet::{Distress, FerryBase, NavigationStatus, Position, VesselBase};
use model::{hla, port::TugBase, prelude::*};

type Outcome<T = ()> = Result<T, Box<dyn std::error::Error + Send + Sync>>;

const COASTGUARD_COMES: i64 = 3;
const ENGINE_FAILS: i64 = 5;
const END: i64 = 14;

fn main() -> Outcome {
    let address = std::env::args().nth(1).unwrap_or_else(|| "local://harbour".to_owned());
    let mut harbour = join("Harbour", &address)?;
    harbour.subscribe::<TugBase>()?;
    let skylark = harbour.register(FerryBase::new("Skylark", "MSKY3".try_into()?, Quantity::new(48.0)))?;
    let osprey = harbour.register(FerryBase::new("Osprey", "MOSP1".try_into()?, Quantity::new(62.0)))?;
    harbour.register(tug("Bulldog")?)?;

    let mut watch = None;
    for minute in 1..=END {
        sail(&mut harbour[osprey], at(-4000.0, 2500.0), 300.0);
        let callsign = *harbour[skylark].callsign();
        if minute < ENGINE_FAILS {
            sail(&mut harbour[skylark], at(3000.0, 1500.0), 370.0);
        } else if minute == ENGINE_FAILS {
            harbour[skylark].set_next_status(NavigationStatus::Adrift);
            let position = *harbour[skylark].position();
            harbour.send(&Distress { sender: callsign, position, nature: "engine failure".into() })?;
        }
        for event in harbour.advance_to(minute)? {
            match event {
                Event::Ownership(news) if news.change == OwnershipChange::Requested => {
                    harbour.divest(news.object, &news.attributes)?;
                }
                Event::Updated(key) if harbour.view::<TugBase>(key).is_some_and(|tug| tug.towing().is_some()) => {
                    harbour[skylark].set_next_status(NavigationStatus::UnderTow);
                }
                _ => {}
            }
        }
        if minute == COASTGUARD_COMES {
            let address = address.clone();
            watch = Some(thread::spawn(move || coastguard(&address).inspect_err(|error| eprintln!("{error}"))));
            harbour.synchronize("On watch")?;
        }
    }
    harbour.resign()?;
    watch.map_or(Ok(()), |watch| watch.join().expect("the coastguard does not panic"))
}

fn coastguard(address: &str) -> Outcome {
    let mut coastguard = join("Coastguard", address)?;
    coastguard.subscribe::<VesselBase>()?;
    coastguard.subscribe_interaction::<Distress>()?;
    coastguard.register_point("On watch", &[])?;
    coastguard.synchronize("On watch")?;

    let mut rescue = None;
    for minute in COASTGUARD_COMES + 1..=END {
        for event in coastguard.advance_to(minute)? {
            if let Event::Interaction(incoming) = event
                && let hla::AnyInteraction::Distress(call) = incoming.received.value
            {
                println!("\nMAYDAY from {}: {}", call.sender.to_text()?, call.nature);
                rescue = Some((get_a_tug(&mut coastguard)?, call));
            }
        }
        if let Some((key, call)) = &rescue
            && coastguard.owns(*key, Attributes::All)
            && let Some(mut tug) = coastguard.view_mut::<TugBase>(*key)
        {
            sail(&mut tug, call.position, 450.0);
            if *tug.position() == call.position {
                tug.set_next_towing(Some(call.sender));
            }
        }
        print_table(&coastguard);
        thread::sleep(Duration::from_millis(300));
    }
    Ok(coastguard.resign()?)
}

fn join(kind: &str, address: &str) -> Outcome<Federate<hla::Model>> {
    Ok(Federate::builder(kind).regulating(Time::Integer(1)).constrained().join(address, "Harbour")?)
}

/// Asks the harbour for its tug or, on an RTI that cannot move ownership, launches another.
fn get_a_tug(coastguard: &mut Federate<hla::Model>) -> Outcome<ObjectKey> {
    let key = coastguard.find::<TugBase>("Bulldog").ok_or("the harbour has no tug")?.key();
    match coastguard.acquire(key, Attributes::All) {
        Err(Error::Rti(rti::Error::Unsupported { .. })) => {
            println!("This RTI cannot hand Bulldog over, so the coastguard launches Terrier.");
            Ok(coastguard.register(tug("Terrier")?)?.into())
        }
        asked => Ok(asked.map(|()| key)?),
    }
}

fn print_table(coastguard: &Federate<hla::Model>) {
    println!("\nminute {:<10}   east  north  status", coastguard.time());
    for vessel in coastguard.remote::<VesselBase>() {
        let Position { east, north } = vessel.position();
        let owner = if coastguard.owns(vessel.key(), Attributes::All) { ", ours" } else { "" };
        let (class, east, north) = (vessel.meta().name, east.value(), north.value());
        println!("{class:<6} {:<10} {east:>6.0} {north:>6.0}  {:?}{owner}", vessel.name(), vessel.status());
    }
}

/// Moves a vessel up to `metres` towards `goal`.
fn sail(vessel: &mut impl VesselOwner, goal: Position, metres: f64) {
    let from = *vessel.position();
    let (east, north) = (goal.east - from.east, goal.north - from.north);
    let share = metres / east.value().hypot(north.value());
    let on_the_way = Position { east: from.east + east * share, north: from.north + north * share };
    vessel.set_next_position(if share < 1.0 { on_the_way } else { goal });
    vessel.set_next_status(if share < 1.0 { NavigationStatus::UnderWay } else { NavigationStatus::AtAnchor });
}

fn at(east: f64, north: f64) -> Position {
    Position { east: Quantity::new(east), north: Quantity::new(north) }
}

fn tug(name: &str) -> Outcome<TugBase> {
    Ok(TugBase::new(name, "MTUG7".try_into()?, Quantity::new(24.0), Quantity::new(4e5)))
}
