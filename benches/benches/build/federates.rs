//! The debug builds of the flyer and the tracker, model and program together, with their dependencies built.

use std::fs;
use std::path::Path;

use fom_conformance::consumer::{Consumer, repository, succeed};

use crate::builds::{from_clean, syn_cost};
use crate::cost::Cost;

const RUNS: usize = 3;

pub fn report(scratch: &Path) {
    let syn = syn_cost(scratch, "build", RUNS);
    println!("| syn's build | {syn} | |");

    let user = Consumer::new(scratch, "user", "2024");
    let federate = repository().join("fom-federate").display().to_string();
    let dependencies = format!("fom-federate = {{ path = {federate:?} }}\nfom = {{ features = [\"embed\"], ");
    user.edit("Cargo.toml", "fom = { ", &dependencies);
    user.write("src/main.rs", "fn main() {}");
    succeed(&mut user.cargo("build"));
    for program in ["flyer", "tracker"] {
        user.write("src/main.rs", fs::read(repository().join(format!("conformance/examples/{program}.rs"))).unwrap());
        Cost::best(RUNS, || from_clean(&user, "build", "user")).report(&format!("the {program}"), syn, "syn's build");
    }
}
