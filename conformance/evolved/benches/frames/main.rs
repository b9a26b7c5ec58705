//! The processor time that an update costs our publisher and subscriber, beside C++ federates that reuse their records.
//!
//! Each federate is a process, whose threads all count. The two pairs take turns, so that both meet the same load.

mod federates;

use std::path::Path;
use std::{env, fs};

use fom_evolved_conformance::{Process, compile, federation, join};

const FLEETS: [u32; 2] = [1_000, 100_000];
const UPDATES_IN_A_ROUND: u32 = 200_000;
const ROUNDS: usize = 9;

fn main() {
    match &env::args().collect::<Vec<_>>()[..] {
        [_, _, federation, role, count] if role == "publish" => federates::publish(federation, count.parse().unwrap()),
        [_, _, federation, role, _] if role == "subscribe" => federates::subscribe(federation),
        _ => {
            let cpp = compile("frames", env!("CARGO_TARGET_TMPDIR"));
            println!("Microseconds of processor time for an update; medians of {ROUNDS} rounds");
            for aircraft in FLEETS {
                compare(&cpp, aircraft);
            }
        }
    }
}

fn compare(cpp: &Path, aircraft: u32) {
    // The C++ federates have no FOM to create a federation from.
    let [ours, theirs] = ["rust", "cpp"].map(|language| federation(&format!("{language}-{aircraft}")));
    let creator = join(&theirs);
    let mut theirs = Pair::start(cpp, &theirs, aircraft);
    drop(creator);
    let mut ours = Pair::start(&env::current_exe().unwrap(), &ours, aircraft);

    // The first rounds have the discoveries, and the requests for values that follow them.
    let rounds: Vec<_> = (0..ROUNDS + 2).map(|_| (ours.round(), theirs.round())).collect();
    for (side, role) in ["publisher", "subscriber"].into_iter().enumerate() {
        let median = |figure: fn(f64, f64) -> f64| {
            let mut all: Vec<_> = rounds[2..].iter().map(|(ours, theirs)| figure(ours[side], theirs[side])).collect();
            all.sort_by(f64::total_cmp);
            all[ROUNDS / 2]
        };
        let (rust, cpp, ratio) = (median(|rust, _| rust), median(|_, cpp| cpp), median(|rust, cpp| rust / cpp));
        println!("{aircraft:>7} aircraft, {role:<10}  Rust {rust:.2}  C++ {cpp:.2}  ratio {ratio:.2} (aim: 1.10)");
    }
    ours.finish();
    theirs.finish();
}

struct Pair {
    publisher: Process,
    subscriber: Process,
    aircraft: u32,
}

impl Pair {
    fn start(program: &Path, federation: &str, aircraft: u32) -> Self {
        let start = |role| Process::start(program, federation, &[role, &aircraft.to_string()]);
        let mut subscriber = start("subscribe");
        subscriber.line();
        Self { publisher: start("publish"), subscriber, aircraft }
    }

    /// The microseconds for an update, of the publisher and of the subscriber. Two frames are under way at a time.
    fn round(&mut self) -> [f64; 2] {
        let processes = [self.publisher.id(), self.subscriber.id()];
        let before = processes.map(processor_nanoseconds);
        self.publisher.prompt();
        for _ in 1..UPDATES_IN_A_ROUND / self.aircraft {
            self.publisher.prompt();
            self.subscriber.line();
        }
        self.subscriber.line();
        [0, 1].map(|side| (processor_nanoseconds(processes[side]) - before[side]) / 1e3 / f64::from(UPDATES_IN_A_ROUND))
    }

    fn finish(self) {
        self.publisher.finish();
        self.subscriber.finish();
    }
}

fn processor_nanoseconds(process: u32) -> f64 {
    let threads = fs::read_dir(format!("/proc/{process}/task")).unwrap();
    let statistics = threads.map(|thread| fs::read_to_string(thread.unwrap().path().join("schedstat")).unwrap());
    statistics.map(|line| line.split(' ').next().unwrap().parse::<f64>().unwrap()).sum()
}
