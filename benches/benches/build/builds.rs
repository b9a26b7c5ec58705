//! What users' builds cost, beside the crate syn.

use std::fs;
use std::path::Path;

use fom_conformance::consumer::{Consumer, succeed};
use fom_conformance::corpus;

use crate::cost::Cost;

/// Each round times every row once, so that a slow minute of the machine's spoils no row and spares no yardstick.
const ROUNDS: usize = 5;
/// How cargo builds a crate from git or a registry, syn among them. Only a crate given by path is incremental.
const AS_DEPENDENCY: &str = "--config build.incremental=false";

#[derive(Clone, Copy)]
enum Against {
    Check,
    Build,
}

struct Row {
    what: String,
    against: Against,
    cost: Cost,
}

/// A crate that depends on syn alone.
pub fn yardstick(scratch: &Path) -> Consumer {
    let yardstick = Consumer::new(scratch, "yardstick", "2024");
    let syn = "syn = { version = \"=3.0.15\", features = [\"full\", \"extra-traits\"] }\n# ";
    yardstick.edit("Cargo.toml", "fom = ", syn);
    yardstick
}

pub fn report(scratch: &Path) {
    let (yardstick, user) = (yardstick(scratch), Consumer::new(scratch, "user", "2024"));
    let mut rows = round(scratch, &yardstick, &user);
    for _ in 1..ROUNDS {
        for (row, again) in rows.iter_mut().zip(round(scratch, &yardstick, &user)) {
            row.cost = row.cost.or_cheaper(again.cost);
        }
    }
    for Row { what, against, cost } in &rows {
        let syn = &rows[*against as usize];
        cost.report(what, syn.cost, &syn.what);
    }
}

/// The first rows are syn's, in the order of [`Against`].
fn round(scratch: &Path, yardstick: &Consumer, user: &Consumer) -> Vec<Row> {
    let (check, build) = (format!("check {AS_DEPENDENCY}"), format!("build {AS_DEPENDENCY}"));
    let build_dependencies = |consumer: &Consumer, commands: &[&str]| {
        consumer.write("src/lib.rs", "");
        for command in commands {
            succeed(&mut consumer.cargo(command));
        }
    };
    let mut rows = Vec::new();
    let mut add = |what: &str, against, cost| rows.push(Row { what: what.to_owned(), against, cost });
    build_dependencies(yardstick, &["check", "build"]);
    add("syn's check", Against::Check, from_clean(yardstick, "check", "syn"));
    add("syn's build", Against::Build, from_clean(yardstick, "build", "syn"));
    // Cleaning syn also removed the macro's own copy.
    build_dependencies(user, &["check", "build", &check, &build]);
    add("`fom` and its dependencies, not incremental", Against::Build, from_nothing(scratch, user, &build));
    add("`fom` and its dependencies, by path", Against::Build, from_nothing(scratch, user, "build"));
    for (name, arguments) in models() {
        write_library(user, &arguments, 0);
        add(&format!("{name}: `cargo build`"), Against::Build, from_clean(user, "build", "user"));
        add("not incremental", Against::Build, from_clean(user, &build, "user"));
        add("`cargo check`, not incremental", Against::Check, from_clean(user, &check, "user"));
        add("`cargo check`", Against::Check, from_clean(user, "check", "user"));
        write_library(user, &arguments, 1);
        add("`cargo check` after an edit", Against::Check, Cost::of(&mut user.cargo("check"), true));
        user.edit("src/lib.rs", "model { ", "model { pub fn above() {} ");
        add("after an edit above the macro in its module", Against::Check, Cost::of(&mut user.cargo("check"), true));
        add("after an edit, in a binary", Against::Check, edited_binary(user, &arguments));
        add("the macro alone", Against::Check, macro_alone(user, &arguments));
        write_library(user, &format!(r#"{arguments}, only = ["Aircraft", "WeaponFire"]"#), 0);
        add("`cargo check` with `only`", Against::Check, from_clean(user, "check", "user"));
    }
    rows
}

/// Each model's name and the macro's arguments for it.
fn models() -> [(&'static str, String); 3] {
    let headline = format!("dirs = {:?}, mappings = {:?}", corpus::headline(), [corpus::fom("sen-mappings.xml")]);
    let others = |dirs: &[&str]| format!("dirs = {:?}", dirs.iter().map(|dir| corpus::fom(dir)).collect::<Vec<_>>());
    [
        ("RPR 2 + NETN 3 + Link 16", headline),
        ("RPR 2 + NETN 4", others(&["rpr2-2015/rpr", "netn4/netn"])),
        ("RPR 3", others(&["rpr3/rpr"])),
    ]
}

fn source(arguments: &str, number: usize) -> String {
    format!("pub mod model {{ fom::fom!({arguments}); }}\npub fn beside() -> usize {{ {number} }}\n")
}

fn write_library(user: &Consumer, arguments: &str, number: usize) {
    user.write("src/lib.rs", source(arguments, number));
}

/// A binary has no metadata for other crates.
fn edited_binary(user: &Consumer, arguments: &str) -> Cost {
    user.write("src/lib.rs", "");
    let [_, edited] = [0, 1].map(|number| {
        user.write("src/main.rs", source(arguments, number) + "fn main() {}\n");
        Cost::of(&mut user.cargo("check"), true)
    });
    fs::remove_file(user.path("src/main.rs")).unwrap();
    edited
}

/// A cargo command on one package, with its dependencies built.
pub fn from_clean(user: &Consumer, command: &str, package: &str) -> Cost {
    succeed(&mut user.cargo(&format!("clean -p {package}")));
    Cost::of(&mut user.cargo(command), true)
}

/// A cargo command with no dependency built.
fn from_nothing(scratch: &Path, user: &Consumer, command: &str) -> Cost {
    let target = scratch.join("fresh");
    let cost = Cost::of(user.cargo(command).env("CARGO_TARGET_DIR", &target), true);
    fs::remove_dir_all(target).unwrap();
    cost
}

/// In the place of a type, rustc refuses the expansion at its first token, so little else is timed.
pub fn macro_alone(user: &Consumer, arguments: &str) -> Cost {
    let refused = |arguments: &str| {
        user.write("src/lib.rs", format!("pub type T = fom::fom!({arguments});"));
        Cost::best(3, || Cost::of(&mut user.cargo("check"), false))
    };
    let (whole, cargo_and_rustc) = (refused(arguments), refused(""));
    Cost { seconds: whole.seconds - cargo_and_rustc.seconds, ..whole }
}
