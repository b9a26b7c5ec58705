fom::fom!(dirs = ["$FOM_CASES/variants"]);

fn main() {}
