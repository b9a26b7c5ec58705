//! The published FOMs and vectors, which are not part of the project.

use std::path::{Path, PathBuf};

use fom_model::model::Model;
use fom_model::{Build, Inputs};
use serde_json::Value;

/// A path inside `FOM_CORPUS`.
pub fn fom(path: &str) -> PathBuf {
    Path::new(env!("FOM_CORPUS")).join(path)
}

/// A path inside `FOM_VECTORS`.
pub fn wire(path: &str) -> PathBuf {
    Path::new(env!("FOM_VECTORS")).join(path)
}

/// RPR 2, NETN 3 and Link 16.
pub fn headline() -> [PathBuf; 3] {
    ["rpr2/rpr", "netn3/netn", "link16/link16"].map(fom)
}

/// The content of a JSON file.
pub fn json(path: &Path) -> Value {
    serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap()
}

/// Inputs with nothing but directories.
pub fn inputs(dirs: &[impl AsRef<Path>]) -> Inputs {
    Inputs { dirs: dirs.iter().map(|dir| dir.as_ref().into()).collect(), ..Inputs::default() }
}

/// The model of inputs that must give no diagnostic.
pub fn model(inputs: &Inputs) -> Model {
    let build = Build::new(inputs);
    assert_eq!(build.diagnostics, []);
    build.model.unwrap()
}
