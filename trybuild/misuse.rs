fom::fom!(dirs = ["$FOM_CASES/../examples/foms/fleet", "$FOM_CASES/../examples/foms/port"]);

fn read_only(vessel: &mut dyn fleet::Vessel) {
    vessel.set_speed(fom::Quantity::new(1.0));
}

fn missing_argument(callsign: fleet::Callsign) {
    fleet::FerryBase::new("ferry", callsign);
}

fn metres_plus_radians(length: fleet::Distance, angle: fom::Quantity<f32, fom::units::Radian>) {
    let _ = length + angle;
}

fn two_enums(status: fleet::NavigationStatus) -> bool {
    status == fleet::DestinationKind::Berth
}

fn main() {}
