//! A site that adds a class. Only that is generated here, and the library takes it as one of its own vessels.

use std::time::Duration;

mod model {
    fom::fom!(dirs = ["../../foms/fleet", "../../foms/port", "dredging"], reuse = [published::fleet, published::port],);
}

use model::{dredging, fleet, prelude::*};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut dredger = dredging::DredgerBase::new("Mole", "MMOL1".try_into()?, fleet::Distance::new(60.0));
    dredger.set_next_position(fleet::Position { east: 120.0.into(), north: 80.0.into() });
    dredger.set_next_depth(fleet::Distance::new(14.0));
    dredger.commit(Duration::ZERO);
    println!("{}, digging to {}", tracking::report(&dredger), dredger.depth());
    Ok(())
}
