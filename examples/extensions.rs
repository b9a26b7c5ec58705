//! A site adds one member of each kind to published types, which stay in their own packages.

use std::time::Duration;

use fom::Quantity;

mod model {
    fom::fom!(dirs = ["examples/foms/fleet", "examples/foms/port"], extensions = ["examples/foms/site"]);
}

use model::{fleet, port, prelude::*};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut tug = port::TugBase::new("Bulldog", "MBUL7".try_into()?, Quantity::new(24.0), Quantity::new(4e5));
    tug.set_next_pilot_on_board(true);
    tug.set_next_status(fleet::NavigationStatus::InQuarantine);
    tug.set_next_destination(Some(fleet::Destination::Route(vec![fleet::Position::default()])));
    tug.commit(Duration::from_secs(1));

    let wind = port::Wind { height: Quantity::new(10.0), ..Default::default() };
    let distress = fleet::Distress { persons_on_board: Some(5), ..Default::default() };

    println!("attribute:   pilot_on_board = {}", tug.pilot_on_board());
    println!("enumerator:  {} = {}", tug.status(), tug.status().value());
    println!("alternative: {:?}", tug.destination());
    println!("field:       {wind:?}");
    println!("parameter:   {:?}", distress.persons_on_board);
    Ok(())
}
