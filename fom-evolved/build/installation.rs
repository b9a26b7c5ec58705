//! Finds an installed RTI.

use std::env::{self, consts};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use crate::vendor::{Quirk, Vendor};

const HEADER: &str = "RTI/RTI1516.h";

/// The files of an RTI, all of which exist.
#[derive(Debug)]
pub struct Installation {
    pub vendor: &'static Vendor,
    pub headers: PathBuf,
    pub library_folders: Vec<PathBuf>,
    pub libraries: Vec<String>,
}

impl Installation {
    /// Follows the environment, which `variable` reads. An error says what to set.
    pub fn find(variable: impl Fn(&str) -> Option<OsString>) -> Result<Self, String> {
        let variable = |name| variable(name).filter(|value| !value.is_empty());
        let home = PathBuf::from(variable("FOM_RTI_HOME").ok_or(
            "the feature `evolved` needs an IEEE 1516-2010 RTI: set FOM_RTI_HOME to the folder where one is installed",
        )?);
        if !(home.is_absolute() && home.is_dir()) {
            return Err(format!("FOM_RTI_HOME must be the absolute path of a folder, but is {}", home.display()));
        }

        let is_installed = |vendor: &&Vendor| home.join(vendor.headers).join(HEADER).is_file();
        let vendor = Vendor::KNOWN.iter().find(is_installed).unwrap_or(&Vendor::OTHER);

        let headers = home.join(variable("FOM_RTI_INCLUDE").unwrap_or_else(|| vendor.headers.into()));
        if !headers.join(HEADER).is_file() {
            return Err(format!(
                "{} has no {HEADER}: correct FOM_RTI_HOME, or set FOM_RTI_INCLUDE to the folder that has it",
                headers.display()
            ));
        }

        let mut libraries: Vec<String> = match variable("FOM_RTI_LIBS") {
            Some(names) => names.to_string_lossy().replace(',', " ").split_whitespace().map(str::to_owned).collect(),
            None => vendor.libraries.iter().map(|&name| name.to_owned()).collect(),
        };
        let mut candidates: Vec<PathBuf> = match variable("FOM_RTI_LIB_DIRS") {
            Some(folders) => env::split_paths(&folders).map(|folder| home.join(folder)).collect(),
            None => vendor.library_folders.iter().map(|folder| home.join(folder)).collect(),
        };
        if vendor.has(Quirk::Java) {
            let javas = [Some(home.join("jre")), variable("JAVA_HOME").map(PathBuf::from)];
            let mut servers = javas.into_iter().flatten().map(|java| java.join("lib/server"));
            candidates.push(servers.find(|folder| has_library(folder, "jvm")).ok_or_else(|| {
                format!("{} needs Java: set JAVA_HOME to the folder that has lib/server", vendor.name)
            })?);
            libraries.push("jvm".to_owned());
        }

        let mut library_folders = Vec::new();
        for library in &libraries {
            let folder = candidates.iter().find(|folder| has_library(folder, library)).ok_or_else(|| {
                format!(
                    "the library `{library}` is in none of {candidates:?}: set FOM_RTI_LIB_DIRS to the folders of the \
                     RTI's libraries, and FOM_RTI_LIBS to their names"
                )
            })?;
            if !library_folders.contains(folder) {
                library_folders.push(folder.clone());
            }
        }
        Ok(Self { vendor, headers, library_folders, libraries })
    }
}

fn has_library(folder: &Path, name: &str) -> bool {
    let shared = format!("{}{name}{}", consts::DLL_PREFIX, consts::DLL_SUFFIX);
    [shared, format!("{name}.lib")].iter().any(|file| folder.join(file).is_file())
}
