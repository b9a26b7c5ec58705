fom::fom!(dirs = ["$FOM_CASES/rules"], rules = "hla4");

fn main() {}
