//! The models whose builds are timed.

use fom_conformance::corpus;

pub struct Model {
    pub name: &'static str,
    /// Of the macro.
    pub arguments: String,
    /// One class and one interaction, by their paths in the expansion.
    pub only: [&'static str; 2],
}

impl Model {
    /// With Sen's mappings.
    pub fn headline() -> Self {
        let arguments = format!("dirs = {:?}, mappings = {:?}", corpus::headline(), [corpus::fom("sen-mappings.xml")]);
        Self { name: "RPR 2 + NETN 3 + Link 16", arguments, only: ["rpr::Aircraft", "rpr::WeaponFire"] }
    }

    pub fn others() -> [Self; 3] {
        let model = |name, dirs: &[&str], only| {
            let dirs: Vec<_> = dirs.iter().map(|dir| corpus::fom(dir)).collect();
            Self { name, arguments: format!("dirs = {dirs:?}"), only }
        };
        [
            model("RPR 2 + NETN 4", &["rpr2-2015/rpr", "netn4/netn"], ["rpr::Aircraft", "rpr::WeaponFire"]),
            model("RPR 3", &["rpr3/rpr"], ["rpr::Aircraft", "rpr::WeaponFire"]),
            model("Space", &["space/space"], ["space::PhysicalEntity", "space::ModeTransitionRequest"]),
        ]
    }

    /// The crate that the programs in `programs/` use, with these arguments for the macro.
    pub fn library(&self, arguments: &str) -> String {
        let [class, interaction] = self.only;
        format!(
            "pub mod model {{ fom::fom!({arguments}); }}\n\
             pub use model::{{{class}Base as Class, {interaction} as Interaction}};\n"
        )
    }
}
