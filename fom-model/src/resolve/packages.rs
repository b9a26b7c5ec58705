//! Packages: their names, and who adopts the types that only an extension declares.

use std::path::Path;

use crate::diagnostic::Diagnostic;
use crate::inputs::{Argument, Inputs};
use crate::merge::Fom;
use crate::model::{DataType, Id, Model, Package, PackageId, RustName, Table, TypeId};
use crate::names::{package_name, stated_package_name};
use crate::omt::{Module, Role};

pub(super) fn declare(fom: &Fom<'_>, inputs: &Inputs, diagnostics: &mut Vec<Diagnostic>) -> Table<PackageId, Package> {
    let mut packages = Table::default();
    packages.push(Package { name: RustName("hla".to_owned()) });
    for (index, dir) in inputs.dirs.iter().enumerate() {
        let name = match &dir.package {
            Some(stated) => stated_package_name(stated),
            None => match package_name(&entry_name(fom, index, &inputs.base.join(&dir.path))) {
                // rustc refuses `fom::fom!` if its expansion defines another `fom`.
                name if name.bare() == "fom" => RustName("fom_".to_owned()),
                name => name,
            },
        };
        let holder = match name.bare() {
            "hla" | "prelude" | "codec" | "access" => Some("the generated code itself"),
            other if other.starts_with(char::is_uppercase) || other.starts_with("__") => {
                Some("the generated code's types and helpers")
            }
            _ => packages.iter().any(|package: &Package| package.name == name).then_some("another directory"),
        };
        diagnostics.extend(holder.map(|holder| {
            Diagnostic::error(format!("the package name `{name}` is taken by {holder}"))
                .on(Argument::Dir(index))
                .help("give the package another name, in lower case: `\"path\" as name` (`name=path` for the command)")
        }));
        packages.push(Package { name });
    }
    packages
}

/// The name of a directory, or that of a single file without its extension.
fn entry_name(fom: &Fom<'_>, index: usize, path: &Path) -> String {
    let is_named = |module: &Module| module.role == Role::Module(index) && path.ends_with(&module.file_name);
    if let Some(stem) = path.file_stem().filter(|_| fom.modules.iter().any(is_named)) {
        return stem.to_string_lossy().into_owned();
    }
    // A path that ends in `..` has a name only once it is resolved.
    let path = if path.file_name().is_some() { path.to_owned() } else { path.canonicalize().unwrap_or_default() };
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// Moves each type that only an extension declares into the package of the first item that uses it.
pub(super) fn adopt(model: &mut Model, fom: &Fom<'_>) {
    let mut is_orphan: Table<TypeId, bool> = (model.types.ids())
        .map(|id| {
            fom.datatypes
                .get(id.index())
                .is_none_or(|item| item.owner().module.role == Role::Extension && !item.is_standard())
        })
        .collect();
    let mut uses = Vec::new();
    for class in model.classes.iter() {
        uses.extend(class.properties.iter().map(|property| (property.datatype, class.package)));
    }
    for interaction in model.interactions.iter() {
        uses.extend(interaction.parameters.iter().map(|parameter| (parameter.datatype, interaction.package)));
    }
    let parts = |datatype: &DataType| {
        let package = datatype.package;
        datatype.kind.parts().into_iter().map(move |part| (part, package))
    };
    for id in model.types.ids().filter(|&id| !is_orphan[id]) {
        uses.extend(parts(&model.types[id]));
    }
    let home_of_unused = PackageId::new(1.min(model.packages.len() - 1));
    uses.extend(model.types.ids().map(|id| (id, home_of_unused)));
    uses.reverse();
    while let Some((id, package)) = uses.pop() {
        if std::mem::take(&mut is_orphan[id]) {
            model.types[id].package = package;
            uses.extend(parts(&model.types[id]));
        }
    }
}
