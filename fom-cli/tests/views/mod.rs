//! Runs `fom uml` and `fom html` from the root of the workspace.

#![allow(dead_code, reason = "each test crate uses a part")]

use std::process::{Command, Output};

/// The project's example, with its mappings, settings and extensions.
pub const HARBOUR: &[&str] = &[
    "examples/foms/fleet",
    "examples/foms/port",
    "--mappings=examples/foms/mappings.xml",
    "--settings=examples/foms/codegen_settings.json",
    "--extensions=examples/foms/site",
];

/// A FOM whose names and semantics look like markup.
pub const MARKUP: &[&str] = &["fom-cli/tests/views/markup"];

/// Two packages with notes, nested datatypes, and enumerators of several values.
pub const DEPOT: &[&str] = &["fom-cli/tests/views/depot", "fom-cli/tests/views/annex"];

pub fn run(command: &str, model: &[impl AsRef<str>], options: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_fom"))
        .current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/.."))
        .arg(command)
        .args(model.iter().map(AsRef::as_ref))
        .args(options)
        .output()
        .expect("the command starts")
}

/// What a command that must succeed prints.
pub fn succeed(command: &str, model: &[impl AsRef<str>], options: &[&str]) -> String {
    let output = run(command, model, options);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).expect("the output is UTF-8")
}
