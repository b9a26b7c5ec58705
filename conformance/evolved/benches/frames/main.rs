//! The processor time that an update costs our publisher and subscriber, beside C++ federates that reuse their records.
//!
//! Each federate is a process, whose threads all count. The two pairs take turns, so that both meet the same load.
//! The arguments are the numbers of aircraft and of rounds, by default 1,000 and 31.

mod federates;

use std::path::Path;
use std::{env, fs};

use fom_evolved_conformance::{Process, compile, federation, join};

const UPDATES_IN_A_ROUND: u32 = 100_000;
/// These have the discoveries, and the requests for values that follow them.
const WARM_UP_ROUNDS: usize = 2;

fn main() {
    let arguments: Vec<_> = env::args().skip(1).filter(|argument| argument != "--bench").collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        [] => compare(1_000, 31),
        [aircraft, rounds] => compare(aircraft.parse().unwrap(), rounds.parse().unwrap()),
        [_, federation, "publish", aircraft] => federates::publish(federation, aircraft.parse().unwrap()),
        [_, federation, "subscribe", _] => federates::subscribe(federation),
        _ => panic!("give nothing, or the numbers of aircraft and of rounds"),
    }
}

fn compare(aircraft: u32, rounds: usize) {
    let cpp = compile("frames", env!("CARGO_TARGET_TMPDIR"));
    // The C++ federates have no FOM to create a federation from.
    let [ours, theirs] = ["rust", "cpp"].map(|language| federation(&format!("{language}-{aircraft}")));
    let creator = join(&theirs);
    let mut theirs = Pair::start(&cpp, &theirs, aircraft);
    drop(creator);
    let mut ours = Pair::start(&env::current_exe().unwrap(), &ours, aircraft);

    let mut costs: Vec<_> = (0..WARM_UP_ROUNDS + rounds).map(|_| (ours.round(), theirs.round())).collect();
    costs.drain(..WARM_UP_ROUNDS);
    println!("Microseconds of processor time for an update; medians of {rounds} rounds");
    for (side, role) in ["publisher", "subscriber"].into_iter().enumerate() {
        let median = |figure: fn(f64, f64) -> f64| {
            let mut all: Vec<_> = costs.iter().map(|(ours, theirs)| figure(ours[side], theirs[side])).collect();
            all.sort_by(f64::total_cmp);
            all[rounds / 2]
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
        let frames = UPDATES_IN_A_ROUND.div_ceil(self.aircraft);
        self.publisher.prompt();
        for _ in 1..frames {
            self.publisher.prompt();
            self.subscriber.line();
        }
        self.subscriber.line();
        [0, 1].map(|side| {
            (processor_nanoseconds(processes[side]) - before[side]) / 1e3 / f64::from(frames * self.aircraft)
        })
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
