fom::fom!(dirs = ["$FOM_CASES/foreign"]);

fn main() {}
