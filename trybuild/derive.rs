fom::fom!(
    dirs = ["$FOM_CASES/../examples/foms/fleet", "$FOM_CASES/../examples/foms/port"],
    mappings = "$FOM_CASES/../examples/foms/mappings.xml",
);

#[derive(fom::Object)]
struct ForgotImpl(port::WeatherStationBase);

#[derive(fom::Object)]
struct TwoBases(fleet::FerryBase, port::TugBase);

#[derive(fom::Object)]
enum NotAStruct {}

fn main() {}
