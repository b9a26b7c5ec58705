#![deny(warnings)]

fom::fom!(
    dirs = ["$FOM_CASES/warnings/fleet"],
    extensions = ["$FOM_CASES/warnings/site.xml"],
    settings = "$FOM_CASES/warnings/settings.json",
);

fn main() {}
