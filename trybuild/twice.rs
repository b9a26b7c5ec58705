fom::fom!(dirs = ["$FOM_CASES/../tests/foms/base"]);
fom::fom!(dirs = ["$FOM_CASES/../tests/foms/ships"]);

fn main() {}
