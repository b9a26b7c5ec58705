fom::fom!(dirs = ["$FOM_CASES/../tests/foms/names"], only = ["Radio", "Request", "NETN_Raido"]);

fn main() {}
