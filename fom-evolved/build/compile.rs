//! Tells the C++ compiler and cargo about the RTI.

use std::env;
use std::error::Error;
use std::ffi::OsString;
use std::path::PathBuf;

use crate::installation::Installation;

/// The standard's headers have exception specifications and `auto_ptr`, which C++17 removed.
const STANDARD: &str = "c++14";

pub fn bridge() -> Result<(), Box<dyn Error>> {
    if variable("DOCS_RS").is_some() {
        println!("cargo::rustc-env=FOM_RTI_VENDOR=none\ncargo::rustc-env=FOM_RTI_ARGUMENTS=");
        return Ok(());
    }
    let Installation { vendor, headers, library_folders, libraries } = Installation::find(variable)?;

    let mut build = cxx_build::bridge("src/bridge.rs");
    for quirk in vendor.quirks {
        build.define(&format!("FOM_QUIRK_{quirk:?}"), None);
    }
    build.file("cpp/session.cpp").include(&headers).std(STANDARD).warnings(false);
    build.define("RTI_DISABLE_WARNINGS", None).try_compile("fom-evolved")?;
    println!("cargo::rerun-if-changed=cpp\ncargo::rerun-if-changed=src\ncargo::rerun-if-changed={}", headers.display());

    #[cfg(unix)]
    let library_folders = [gather(&library_folders)?];
    let mut arguments = vec![format!("-std={STANDARD}"), format!("-I{}", headers.display())];
    for folder in &library_folders {
        println!("cargo::rustc-link-search=native={}", folder.display());
        arguments.push(format!("-L{}", folder.display()));
    }
    for library in &libraries {
        println!("cargo::rustc-link-lib=dylib={library}");
        arguments.push(format!("-l{library}"));
    }
    println!("cargo::rustc-env=FOM_RTI_VENDOR={}", vendor.name);
    println!("cargo::rustc-env=FOM_RTI_ARGUMENTS={}", arguments.join("\t"));
    Ok(())
}

fn variable(name: &str) -> Option<OsString> {
    println!("cargo::rerun-if-env-changed={name}");
    env::var_os(name)
}

/// Makes one folder of links to the RTI's libraries.
///
/// A dependency cannot give a program a run-time search path. But `cargo run` and `cargo test` put the search paths
/// that lie in the target folder on the loader's path.
#[cfg(unix)]
fn gather(folders: &[PathBuf]) -> Result<PathBuf, Box<dyn Error>> {
    use std::fs;
    use std::os::unix::fs::symlink;

    let gathered = PathBuf::from(env::var_os("OUT_DIR").ok_or("cargo did not set OUT_DIR")?).join("rti");
    if gathered.exists() {
        fs::remove_dir_all(&gathered)?;
    }
    fs::create_dir(&gathered)?;
    for folder in folders {
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            let link = gathered.join(entry.file_name());
            if entry.file_name().to_string_lossy().contains(env::consts::DLL_SUFFIX) && !link.is_symlink() {
                symlink(entry.path(), link)?;
            }
        }
    }
    Ok(gathered)
}
