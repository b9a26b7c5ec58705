// The uses below draw no errors of their own.
mod model {
    fom::fom!(dirs = ["$FOM_CASES/undefined" as fleet]);

    pub fn beside() -> fleet::Distance {
        fleet::ShipBase::new("ship").length()
    }
}

use model::fleet::Distance;
use model::{fleet, prelude::*};

fn length(ship: &dyn fleet::Ship) -> Distance {
    ship.length()
}

fn main() {
    length(&model::fleet::ShipBase::new("ship"));
}
