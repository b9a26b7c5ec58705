mod names {
    fom::fom!(dirs = ["$FOM_CASES/../tests/foms/base"], settings = "$FOM_CASES/settings/names.json");
}

mod malformed {
    fom::fom!(dirs = ["$FOM_CASES/../tests/foms/base"], settings = "$FOM_CASES/settings/malformed.json");
}

fn main() {}
