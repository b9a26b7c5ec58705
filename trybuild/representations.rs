fom::fom!(dirs = ["$FOM_CASES/representations"]);

fn main() {}
