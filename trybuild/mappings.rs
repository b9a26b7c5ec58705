fom::fom!(
    dirs = ["$FOM_CASES/../tests/foms/base", "$FOM_CASES/../tests/foms/derived"],
    mappings = ["$FOM_CASES/mappings/syntax.xml", "$FOM_CASES/mappings/names.xml", "$FOM_CASES/mappings/root.xml"],
);

fn main() {}
