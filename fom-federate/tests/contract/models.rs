//! The FOMs of the scenarios.

/// Ferries, tugs and the weather.
pub mod harbour {
    fom::fom!(dirs = ["../examples/foms/fleet", "../examples/foms/port"], embed = true);
}

/// The fleet without the port, and with an attribute and a parameter that the harbour lacks. It is not embedded.
pub mod site {
    fom::fom!(
        dirs = ["../examples/foms/fleet"],
        extensions = ["../examples/foms/site/attribute.xml", "../examples/foms/site/parameter.xml"],
    );
}

/// Nothing in common with the others, and tags as RPR has them.
pub mod seamarks {
    fom::fom!(dirs = ["tests/foms" as buoys], embed = true);
}

pub use harbour::{fleet, hla, port};

pub fn ferry(name: &str) -> fleet::FerryBase {
    fleet::FerryBase::new(name, "MSKY3".try_into().unwrap(), fleet::Distance::new(48.0))
}

pub fn tug(name: &str) -> port::TugBase {
    port::TugBase::new(name, "MTUG1".try_into().unwrap(), fleet::Distance::new(20.0), port::Force::new(4e5))
}

pub fn distress(nature: &str) -> fleet::Distress {
    fleet::Distress { sender: "MSKY3".try_into().unwrap(), nature: nature.to_owned(), ..Default::default() }
}
