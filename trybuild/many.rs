fom::fom!(dirs = ["$FOM_CASES/many"]);

fn main() {}
