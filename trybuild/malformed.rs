fom::fom!(dirs = ["$FOM_CASES/malformed"]);

fn main() {}
