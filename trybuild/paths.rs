fom::fom!(
    dirs = ["$FOM_CASES/paths/goood", "$FOM_CASES/paths/empty", "$FOM_CASES/paths/good/Good.xml/inner"],
    mappings = "$FOM_CASES/paths/good",
    extensions = ["$FOM_CASES/paths/missing.xml"],
);

fn main() {}
