//! A FOM several times the size of RPR and NETN.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use fom_conformance::corpus;
use fom_model::model::PackageId;

/// Writes so many copies below `root`, each with its own names for every datatype, class and interaction.
pub fn copies(root: &Path, count: usize) -> Vec<PathBuf> {
    let dirs = &corpus::headline()[..2];
    let model = corpus::model(&corpus::inputs(dirs));
    let types = model.types.iter().map(|t| (t.package, &t.decl));
    let classes = model
        .classes
        .iter()
        .map(|c| (c.package, &c.decl))
        .chain(model.interactions.iter().map(|i| (i.package, &i.decl)));
    let own: HashSet<&str> = types
        .chain(classes)
        .filter(|(package, _)| *package != PackageId::STANDARD)
        .map(|(_, decl)| &*decl.name)
        .collect();
    let copy = |number: usize| {
        let target = root.join(format!("copy{number}"));
        fs::create_dir_all(&target).unwrap();
        for file in dirs.iter().flat_map(|dir| fs::read_dir(dir).unwrap()).map(|entry| entry.unwrap().path()) {
            let text = fs::read_to_string(&file).unwrap();
            let renamed = text.split_inclusive(['>', '<']).map(|part| match part.strip_suffix('<') {
                Some(name) if own.contains(name) && name != "RPRboolean" => format!("{name}_{number}<"),
                _ => part.to_owned(),
            });
            fs::write(target.join(file.file_name().unwrap()), renamed.collect::<String>()).unwrap();
        }
        target
    };
    (0..count).map(copy).collect()
}
