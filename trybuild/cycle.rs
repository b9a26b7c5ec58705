fom::fom!(dirs = ["$FOM_CASES/cycle"]);

fn main() {}
