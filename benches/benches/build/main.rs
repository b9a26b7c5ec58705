//! CPU time and peak memory of users' builds, beside the crate syn, and of the command, beside xmllint.
//!
//! Name `builds`, `commands` or `scale` to run only that part.

mod cost;
mod scale;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use cost::Cost;
use fom_conformance::consumer::{Consumer, repository, succeed};
use fom_conformance::corpus;

const RUNS: usize = 5;
/// How cargo builds a crate from git or a registry, syn among them. Only a crate given by path is incremental.
const AS_DEPENDENCY: &str = "--config build.incremental=false";
const COMMAND_RUNS: usize = 20;

fn main() {
    let parts: [(&str, fn()); 3] = [("builds", builds), ("commands", commands), ("scale", growth)];
    let named = |part: &str| std::env::args().any(|argument| argument == part);
    let all = !parts.iter().any(|(name, _)| named(name));
    for (name, part) in parts.into_iter().filter(|(name, _)| all || named(name)) {
        println!("\n| {name} | CPU time | Memory | Ratio |\n|---|---|---|---|");
        part();
    }
}

fn scratch() -> &'static Path {
    Path::new(env!("CARGO_TARGET_TMPDIR"))
}

/// `cargo check` or `cargo build` of one package, with its dependencies built.
fn from_clean(user: &Consumer, command: &str, package: &str) -> Cost {
    succeed(&mut user.cargo(command));
    Cost::best(RUNS, |_| {
        succeed(&mut user.cargo(&format!("clean -p {package}")));
        Cost::of(&mut user.cargo(command), true)
    })
}

fn write_library(user: &Consumer, arguments: &str, number: usize) {
    user.write(
        "src/lib.rs",
        format!("pub mod model {{ fom::fom!({arguments}); }}\npub fn beside() -> usize {{ {number} }}\n"),
    );
}

/// In the place of a type, rustc refuses the expansion at its first token, so little else is timed.
fn macro_alone(user: &Consumer, arguments: &str) -> Cost {
    let refused = |arguments: &str| {
        user.write("src/lib.rs", format!("pub type T = fom::fom!({arguments});"));
        Cost::best(RUNS, |_| Cost::of(&mut user.cargo("check"), false))
    };
    let (whole, cargo_and_rustc) = (refused(arguments), refused(""));
    Cost { seconds: whole.seconds - cargo_and_rustc.seconds, ..whole }
}

fn builds() {
    let yardstick = Consumer::new(scratch(), "yardstick", "2024");
    yardstick.write("src/lib.rs", "");
    yardstick.edit(
        "Cargo.toml",
        "fom = ",
        "syn = { version = \"=3.0.15\", features = [\"full\", \"extra-traits\"] }\n# ",
    );
    let [syn_check, syn_build] = ["check", "build"].map(|command| from_clean(&yardstick, command, "syn"));
    println!("| syn, `cargo check` | {syn_check} | |\n| syn, `cargo build` | {syn_build} | |");

    let user = Consumer::new(scratch(), "user", "2024");
    user.write("src/lib.rs", "");
    for (source, command) in [("not incremental", &*format!("build {AS_DEPENDENCY}")), ("by path", "build")] {
        let dependencies = Cost::best(RUNS, |_| {
            let target = scratch().join("fresh");
            let cost = Cost::of(user.cargo(command).env("CARGO_TARGET_DIR", &target), true);
            fs::remove_dir_all(target).unwrap();
            cost
        });
        dependencies.report(&format!("`fom` and its dependencies, {source}"), syn_build, "syn's build");
    }

    let headline = format!("dirs = {:?}, mappings = {:?}", corpus::headline(), [corpus::fom("sen-mappings.xml")]);
    let others = |dirs: &[&str]| format!("dirs = {:?}", dirs.iter().map(|dir| corpus::fom(dir)).collect::<Vec<_>>());
    for (name, arguments) in [
        ("RPR 2 + NETN 3 + Link 16", headline),
        ("RPR 2 + NETN 4", others(&["rpr2-2015/rpr", "netn4/netn"])),
        ("RPR 3", others(&["rpr3/rpr"])),
    ] {
        write_library(&user, &arguments, 0);
        from_clean(&user, "build", "user").report(&format!("{name}: `cargo build`"), syn_build, "syn's build");
        from_clean(&user, &format!("build {AS_DEPENDENCY}"), "user").report(
            "not incremental",
            syn_build,
            "syn's build",
        );
        from_clean(&user, &format!("check {AS_DEPENDENCY}"), "user").report(
            "`cargo check`, not incremental",
            syn_check,
            "syn's check",
        );
        from_clean(&user, "check", "user").report("`cargo check`", syn_check, "syn's check");
        let edited = Cost::best(RUNS, |run| {
            write_library(&user, &arguments, run + 1);
            Cost::of(&mut user.cargo("check"), true)
        });
        edited.report("`cargo check` after an edit", syn_check, "syn's check");
        macro_alone(&user, &arguments).report("the macro alone", syn_check, "syn's check");
        write_library(&user, &format!(r#"{arguments}, only = ["Aircraft", "WeaponFire"]"#), 0);
        from_clean(&user, "check", "user").report("`cargo check` with `only`", syn_check, "syn's check");
    }
}

/// Each command of a release build on `dirs`.
fn each_command(dirs: &[PathBuf], item: &str) -> Vec<(&'static str, Cost)> {
    let target = scratch().join("cli");
    let mut build = Command::new(env!("CARGO"));
    succeed(build.current_dir(repository()).args(["build", "--release", "-p", "fom-cli", "--target-dir"]).arg(&target));
    let cost = |name: &'static str| {
        let (mut fom, output) = (Command::new(target.join("release/fom")), scratch().join(format!("output-{name}")));
        match name {
            "check" => fom.arg(name).args(dirs),
            "show" => fom.args([name, item]).args(dirs),
            "diff" => fom.args([name, "--old"]).args(dirs).arg("--new").args(dirs),
            _ => fom.arg(name).args(dirs).arg("-o").arg(output),
        };
        (name, Cost::best(COMMAND_RUNS, |_| Cost::of(&mut fom, true)))
    };
    ["check", "show", "merge", "diff", "uml", "html"].map(cost).to_vec()
}

fn commands() {
    let dirs = corpus::headline();
    let files: Vec<_> =
        dirs.iter().flat_map(|dir| fs::read_dir(dir).unwrap()).map(|entry| entry.unwrap().path()).collect();
    let costs = each_command(&dirs, "Aircraft");
    let xmllint = Cost::best(COMMAND_RUNS, |_| Cost::of(Command::new("xmllint").arg("--noout").args(&files), true));
    println!("| `xmllint --noout` | {xmllint} | |");
    for (name, cost) in costs {
        cost.report(&format!("`fom {name}`"), xmllint, "xmllint");
    }
}

fn growth() {
    let dirs = scale::copies(&scratch().join("copies"), 10);
    let user = Consumer::new(scratch(), "user", "2024");
    let [once, tenfold] = [&dirs[..1], &dirs[..]].map(|dirs| {
        let mut costs = each_command(dirs, "Aircraft_0");
        costs.push(("the macro", macro_alone(&user, &format!("dirs = {dirs:?}"))));
        costs
    });
    for ((name, small), (_, large)) in once.into_iter().zip(tenfold) {
        large.report(&format!("{name}, ten copies"), small, &format!("one copy, which takes {} MiB", small.mebibytes));
    }
}
