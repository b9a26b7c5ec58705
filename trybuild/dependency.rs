fom::fom!(dirs = ["$FOM_CASES/dependency"], ignore_dependencies = ["Fleet Modul"]);

fn main() {}
