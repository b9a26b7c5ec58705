fom::fom!(dirs = ["$FOM_CASES/conflicts/published"], extensions = ["$FOM_CASES/conflicts/site.xml"]);

fn main() {}
