fom::fom!(dirs = ["$FOM_CASES/values"]);

fn main() {}
