//! The debug builds of the flyer and the tracker, model and program together, with their dependencies built.

use std::fs;
use std::path::Path;

use fom_conformance::consumer::{Consumer, repository, succeed};

use crate::builds::{from_clean, syn_cost};
use crate::cost::Cost;

const PROGRAMS: [&str; 2] = ["flyer", "tracker"];
const ROUNDS: usize = 7;

/// Each round builds syn and both programs, so that all meet the same load, and each has its best round.
pub fn report(scratch: &Path) {
    let user = Consumer::new(scratch, "user", "2024");
    let federate = repository().join("fom-federate").display().to_string();
    let dependencies = format!("fom-federate = {{ path = {federate:?} }}\nfom = {{ features = [\"embed\"], ");
    user.edit("Cargo.toml", "fom = { ", &dependencies);

    let [syn, costs @ ..] = Cost::best_of_each(ROUNDS, || {
        let syn = syn_cost(scratch, "build", 1);
        let [flyer, tracker] = build_programs(&user);
        [syn, flyer, tracker]
    });
    println!("| syn's build | {syn} | |");
    for (program, cost) in PROGRAMS.iter().zip(costs) {
        cost.report(&format!("the {program}"), syn, "syn's build");
    }
}

fn build_programs(user: &Consumer) -> [Cost; 2] {
    // Cleaning syn also removed the macro's own copy.
    user.write("src/main.rs", "fn main() {}");
    succeed(&mut user.cargo("build"));
    PROGRAMS.map(|program| {
        user.write("src/main.rs", fs::read(repository().join(format!("conformance/examples/{program}.rs"))).unwrap());
        from_clean(user, "build", "user")
    })
}
