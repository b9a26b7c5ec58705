//! A library that knows only the published FOM, and works on any site's vessels.

use published::fleet::Vessel;

/// Where a vessel is, in a line.
pub fn report(vessel: &dyn Vessel) -> String {
    let position = vessel.position();
    format!("{} {} at {} east, {} north", vessel.meta().name, vessel.name(), position.east, position.north)
}
