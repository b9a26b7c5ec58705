mod published {
    fom::fom!(dirs = ["$FOM_CASES/../tests/foms/base", "$FOM_CASES/../tests/foms/derived"]);
}

mod site {
    fom::fom!(
        dirs = ["$FOM_CASES/../tests/foms/base", "$FOM_CASES/../tests/foms/derived", "$FOM_CASES/../tests/foms/site"],
        extensions = ["$FOM_CASES/../tests/foms/extension.xml"],
        mappings = "$FOM_CASES/../tests/foms/lamp-mappings.xml",
        reuse = [crate::published::base, crate::published::derived],
    );
}

use site::prelude::*;

fn main() {
    let lighthouse = site::site::LighthouseBase::discovered("Fastnet");
    println!("{} {:?}", lighthouse.track(), lighthouse.tower());
}
