//! A ferry loses power in the harbour, and a tug goes to fetch it.
//!
//! The FOM has two packages, `fleet` and `port`, a mappings file, and an extension of the site's own.

use std::sync::mpsc;
use std::time::Duration;

use fom::Quantity;
use fom::units::MeterPerSecond;

mod model {
    fom::fom!(
        dirs = ["examples/foms/fleet", "examples/foms/port"],
        mappings = "examples/foms/mappings.xml",
        extensions = ["examples/foms/site/attribute.xml"],
    );
}

use model::fleet::access::VesselOwner;
use model::fleet::{self, Destination, NavigationStatus, Position};
use model::{port, prelude::*};

const STEP: Duration = Duration::from_secs(60);

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut ferry = fleet::FerryBase::new("Skylark", "MSKY3".try_into()?, Quantity::new(48.0));
    let mut tug = port::TugBase::new("Bulldog", "MBUL7".try_into()?, Quantity::new(24.0), Quantity::new(4e5));
    watch(&ferry);
    watch(&tug);
    let (radio, calls) = mpsc::channel();
    let _listening = ferry.on_distress(move |position, _| radio.send(*position).expect("the tug listens"));

    ferry.set_next_passengers(112);
    ferry.set_next_pilot_on_board(true);
    get_under_way(&mut ferry, Position { east: Quantity::new(3000.0), north: Quantity::new(1500.0) }, 12.0);

    for minute in 1..=8 {
        println!("minute {minute}");
        if minute == 4 {
            ferry.set_next_status(NavigationStatus::Adrift);
            ferry.set_next_speed(Quantity::new(0.0));
            ferry.emit_distress(*ferry.position(), format!("engine failure, {} on board", ferry.passengers()));
        }
        if let Ok(position) = calls.try_recv() {
            get_under_way(&mut tug, position, 14.0);
        }
        if tug.status() == NavigationStatus::UnderWay && tug.position() == ferry.position() {
            tug.set_next_towing(Some(*ferry.callsign()));
            ferry.set_next_status(NavigationStatus::UnderTow);
        }
        sail(&mut ferry);
        sail(&mut tug);
        // Nothing above is visible, and no callback runs, until here.
        for vessel in [&mut ferry as &mut dyn fleet::Vessel, &mut tug] {
            vessel.commit(STEP * minute);
        }
    }
    let towed = tug.towing().ok_or("the tug never arrived")?;
    println!("{} tows {}, with {:.1} of its fuel left", tug.name(), towed.to_text()?, tug.fuel());
    Ok(())
}

/// Any code may watch any vessel through its trait.
fn watch(vessel: &dyn fleet::Vessel) {
    let name = || format!("  {}", vessel.name());
    let (who, place, caller) = (name(), name(), name());
    vessel.on_status_changed(move |status| println!("{who} is {status}")).detach();
    vessel.on_position_changed(move |at| println!("{place} at {:.0} east, {:.0} north", at.east, at.north)).detach();
    vessel.on_distress(move |_, nature| println!("{caller} calls MAYDAY: {nature}")).detach();
}

/// Only the owner, who has the base, writes read-only properties.
fn get_under_way(vessel: &mut impl VesselOwner, to: Position, knots: f32) {
    vessel.set_next_destination(Some(Destination::Waypoint(to)));
    vessel.set_next_speed(Quantity::new(knots));
    vessel.set_next_status(NavigationStatus::UnderWay);
}

fn sail(vessel: &mut impl VesselOwner) {
    let (from, Some(Destination::Waypoint(to))) = (*vessel.position(), *vessel.next_destination()) else { return };
    let (east, north) = (to.east - from.east, to.north - from.north);
    let distance = east.value().hypot(north.value());
    let reach = f64::from(vessel.next_speed().to::<MeterPerSecond>().value()) * STEP.as_secs_f64();
    let share = reach / distance;
    let next =
        if share < 1.0 { Position { east: from.east + east * share, north: from.north + north * share } } else { to };
    vessel.set_next_position(next);
    vessel.set_next_fuel(vessel.fuel() - Quantity::new(0.05 * vessel.next_speed().value()));
}
