fom::fom!();
fom::fom!("foms/rpr");
fom::fom!(dirs = []);
fom::fom!(dir = ["foms/rpr"]);
fom::fom!(dirs = ["foms/rpr"], colour = true);
fom::fom!(dirs = ["foms/rpr"], dirs = ["foms/netn"]);
fom::fom!(dirs = [rpr]);
fom::fom!(dirs = ["foms/rpr"], rules = "strict");
fom::fom!(dirs = ["foms/rpr"], serde = "yes");
fom::fom!(dirs = ["foms/rpr"], only = []);
fom::fom!(dirs = ["$FOM_NOT_SET/rpr"]);

fn main() {}
