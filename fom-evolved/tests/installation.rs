//! The build script finds each known layout, and otherwise says what to set.

#[path = "../build/installation.rs"]
mod installation;

mod vendor {
    pub use fom_evolved::{Quirk, Vendor};
}

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::fs;
use std::path::Path;

use installation::Installation;
use tempfile::TempDir;

fn install(headers: &str, folder: &str, libraries: &[&str]) -> TempDir {
    let home = tempfile::tempdir().unwrap();
    touch(&home.path().join(headers).join("RTI/RTI1516.h"));
    add_libraries(&home.path().join(folder), libraries);
    home
}

fn add_libraries(folder: &Path, libraries: &[&str]) {
    for library in libraries {
        touch(&folder.join(format!("{DLL_PREFIX}{library}{DLL_SUFFIX}")));
    }
}

fn touch(file: &Path) {
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    fs::write(file, "").unwrap();
}

fn find(home: impl AsRef<Path>, others: &[(&str, &str)]) -> Result<Installation, String> {
    Installation::find(|name| match name {
        "FOM_RTI_HOME" => Some(home.as_ref().into()),
        _ => others.iter().find(|(other, _)| *other == name).map(|(_, value)| value.into()),
    })
}

#[test]
fn the_open_rtis_are_known_by_their_layouts() {
    let home = install("include/rti1516e", "lib64", &["rti1516e", "fedtime1516e", "OpenRTI"]);
    let found = find(&home, &[]).unwrap();
    assert_eq!(found.vendor.name, "OpenRTI");
    assert_eq!(found.library_folders, [home.path().join("lib64")]);

    let home = install("include/ieee1516-2010", "lib", &["RTI1516e", "FedTime1516e", "CERTI", "HLA"]);
    assert_eq!(find(&home, &[]).unwrap().vendor.name, "CERTI");
}

#[test]
fn portico_needs_java_too() {
    let home = install("include/ieee1516e", "lib/gcc4", &["rti1516e64", "fedtime1516e64"]);
    assert!(find(&home, &[]).unwrap_err().contains("set JAVA_HOME"));

    let java = tempfile::tempdir().unwrap();
    add_libraries(&java.path().join("lib/server"), &["jvm"]);
    let found = find(&home, &[("JAVA_HOME", java.path().to_str().unwrap())]).unwrap();
    assert_eq!(found.libraries, ["rti1516e64", "fedtime1516e64", "jvm"]);
    assert_eq!(found.library_folders, [home.path().join("lib/gcc4"), java.path().join("lib/server")]);
}

#[test]
fn errors_lead_to_the_settings_for_another_rti() {
    let home = install("api/cpp", "lib/gcc", &["acme", "acmetime"]);
    let settings =
        [("FOM_RTI_INCLUDE", "api/cpp"), ("FOM_RTI_LIB_DIRS", "lib/gcc"), ("FOM_RTI_LIBS", "acme, acmetime")];
    for (known, (missing, _)) in settings.iter().enumerate() {
        assert!(find(&home, &settings[..known]).unwrap_err().contains(missing), "{missing}");
    }
    let found = find(&home, &settings).unwrap();
    assert_eq!(found.vendor.quirks, []);
    assert_eq!(found.headers, home.path().join("api/cpp"));
    assert_eq!(found.libraries, ["acme", "acmetime"]);
}

#[test]
fn a_missing_home_is_named() {
    assert!(find("", &[]).unwrap_err().contains("set FOM_RTI_HOME"));
    assert!(find(".", &[]).unwrap_err().contains("FOM_RTI_HOME must be the absolute path"));
}
