fom::fom!(dirs = ["$FOM_CASES/paths/good", "$FOM_CASES/paths/other/good", "$FOM_CASES/paths/hla"]);

fn main() {}
