//! What users' builds cost, beside the crate syn in the same profile and the same round.

use std::fs;
use std::path::Path;

use fom_conformance::consumer::{Consumer, succeed};

use crate::cost::Cost;
use crate::models::Model;

/// How cargo builds a crate from git or a registry, syn among them. Only a crate given by path is incremental.
const AS_DEPENDENCY: &str = "build --config build.incremental=false";
const RELEASE: &str = "build --release";

/// The cargo commands that syn is timed with. They are the first rows, in this order.
#[derive(Clone, Copy)]
enum Against {
    Check,
    Build,
    Release,
}

struct Row {
    what: String,
    against: Against,
    cost: Cost,
}

/// A crate that depends on syn alone.
fn yardstick(scratch: &Path) -> Consumer {
    let yardstick = Consumer::new(scratch, "yardstick", "2024");
    let syn = "syn = { version = \"=3.0.15\", features = [\"full\", \"extra-traits\"] }\n# ";
    yardstick.edit("Cargo.toml", "fom = ", syn);
    yardstick.write("src/lib.rs", "");
    yardstick
}

/// The best of some runs of a cargo command on syn, with its dependencies built.
pub fn syn_cost(scratch: &Path, command: &str, runs: usize) -> Cost {
    let yardstick = yardstick(scratch);
    succeed(&mut yardstick.cargo(command));
    Cost::best(runs, || from_clean(&yardstick, command, "syn"))
}

/// Each round times every row once, so that a slow minute of the machine's spoils no row and spares no yardstick.
pub fn report(scratch: &Path, models: &[Model], rounds: usize) {
    let (yardstick, user) = (yardstick(scratch), Consumer::new(scratch, "user", "2024"));
    user.write("src/bin/logger.rs", include_str!("../../programs/logger.rs"));
    user.write("src/bin/one_of_each.rs", include_str!("../../programs/one_of_each.rs"));
    let mut rows = round(&yardstick, &user, models);
    for _ in 1..rounds {
        for (row, again) in rows.iter_mut().zip(round(&yardstick, &user, models)) {
            row.cost = row.cost.or_cheaper(again.cost);
        }
    }
    for Row { what, against, cost } in &rows {
        let syn = &rows[*against as usize];
        cost.report(what, syn.cost, &syn.what);
    }
}

fn round(yardstick: &Consumer, user: &Consumer, models: &[Model]) -> Vec<Row> {
    let mut rows = Vec::new();
    let mut add = |what: &str, against, cost| rows.push(Row { what: what.to_owned(), against, cost });
    let commands = [("check", Against::Check), ("build", Against::Build), (RELEASE, Against::Release)];
    for (command, against) in commands {
        succeed(&mut yardstick.cargo(&format!("{command} -p proc-macro2 -p quote")));
        add(&format!("syn's `{command}`"), against, from_clean(yardstick, command, "syn"));
    }
    // Cleaning syn also removed the macro's own copy.
    user.write("src/lib.rs", "");
    for (command, _) in commands {
        succeed(&mut user.cargo(&format!("{command} --lib")));
    }
    for model in models {
        let (name, arguments) = (model.name, &model.arguments);
        user.write("src/lib.rs", model.library(arguments));
        for program in ["logger", "one_of_each"] {
            let cost = |command| from_clean(user, &format!("{command} --bin {program}"), "user");
            add(&format!("{name}: `{program}`, debug"), Against::Build, cost("build"));
            add(&format!("{name}: `{program}`, release"), Against::Release, cost(RELEASE));
        }
        add(&format!("{name}: the model alone, build"), Against::Build, from_clean(user, "build --lib", "user"));
        add(&format!("{name}: check"), Against::Check, from_clean(user, "check --lib", "user"));
        user.write("src/lib.rs", model.library(arguments) + "pub fn edited() {}\n");
        add(&format!("{name}: check after an edit"), Against::Check, Cost::of(&mut user.cargo("check --lib"), true));
        add(&format!("{name}: the macro alone"), Against::Check, macro_alone(user, arguments));
        user.write("src/lib.rs", model.library(&format!("{arguments}, only = {:?}", model.only)));
        add(&format!("{name}: check with `only`"), Against::Check, from_clean(user, "check --lib", "user"));
    }
    rows
}

/// What `fom` itself costs a user, once.
pub fn report_dependencies(scratch: &Path) {
    let user = Consumer::new(scratch, "user", "2024");
    user.write("src/lib.rs", "");
    let syn = syn_cost(scratch, "build", 3);
    for (what, command) in [("as from git or a registry", AS_DEPENDENCY), ("by path", "build")] {
        let cost = Cost::best(2, || from_nothing(scratch, &user, command));
        cost.report(&format!("`fom` and its dependencies, {what}"), syn, "syn's `build`");
    }
}

/// A cargo command on one package, with its dependencies built.
pub fn from_clean(user: &Consumer, command: &str, package: &str) -> Cost {
    let profile = if command.contains("--release") { " --release" } else { "" };
    succeed(&mut user.cargo(&format!("clean -p {package}{profile}")));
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
        Cost::best(3, || Cost::of(&mut user.cargo("check --lib"), false))
    };
    let (whole, cargo_and_rustc) = (refused(arguments), refused(""));
    Cost { seconds: whole.seconds - cargo_and_rustc.seconds, ..whole }
}
