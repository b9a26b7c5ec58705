fom::fom!(dirs = ["$FOM_CASES/structure"]);

fn main() {}
