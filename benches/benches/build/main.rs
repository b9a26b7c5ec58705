//! CPU time and peak memory of users' builds, beside the crate syn, and of the command, beside xmllint.
//!
//! Name `headline`, `others`, `federates`, `reuse`, `dependencies`, `commands` or `scale` to run only that part.

mod builds;
mod cost;
mod federates;
mod models;
mod reuse;
mod scale;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use cost::Cost;
use fom_conformance::consumer::{Consumer, repository, succeed};
use fom_conformance::corpus;
use models::Model;

const COMMAND_RUNS: usize = 20;

fn main() {
    let parts: [(&str, fn()); 7] = [
        ("headline", || builds::report(scratch(), &[Model::headline()], 3)),
        ("others", || builds::report(scratch(), &Model::others(), 1)),
        ("federates", || federates::report(scratch())),
        ("reuse", || reuse::report(scratch())),
        ("dependencies", || builds::report_dependencies(scratch())),
        ("commands", commands),
        ("scale", growth),
    ];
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
        (name, Cost::best(COMMAND_RUNS, || Cost::of(&mut fom, true)))
    };
    ["check", "show", "merge", "diff", "uml", "html"].map(cost).to_vec()
}

fn commands() {
    let dirs = corpus::headline();
    let files: Vec<_> =
        dirs.iter().flat_map(|dir| fs::read_dir(dir).unwrap()).map(|entry| entry.unwrap().path()).collect();
    let costs = each_command(&dirs, "Aircraft");
    let xmllint = Cost::best(COMMAND_RUNS, || Cost::of(Command::new("xmllint").arg("--noout").args(&files), true));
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
        costs.push(("the macro", builds::macro_alone(&user, &format!("dirs = {dirs:?}"))));
        costs
    });
    for ((name, small), (_, large)) in once.into_iter().zip(tenfold) {
        large.report(&format!("{name}, ten copies"), small, &format!("one copy, which takes {} MiB", small.mebibytes));
    }
}
