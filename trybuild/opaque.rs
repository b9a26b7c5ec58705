fom::fom!(dirs = ["$FOM_CASES/cycle"], opaque = ["Node", "Piar"]);

fn main() {}
