//! What a process costs, with all that it starts.

use std::fmt;
use std::process::{Command, Stdio};

use wait4::Wait4;

#[derive(Clone, Copy)]
pub struct Cost {
    /// User and system time.
    pub seconds: f64,
    pub mebibytes: u64,
}

impl Cost {
    /// Runs a command that must end as `succeeds` says.
    pub fn of(command: &mut Command, succeeds: bool) -> Self {
        let child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        let used = child.wait4().unwrap();
        assert_eq!(used.status.success(), succeeds, "{command:?}");
        Self { seconds: (used.rusage.utime + used.rusage.stime).as_secs_f64(), mebibytes: used.rusage.maxrss >> 20 }
    }

    /// The cheapest of some runs, which is the one least disturbed.
    pub fn best(runs: usize, mut run: impl FnMut() -> Self) -> Self {
        let [best] = Self::best_of_each(runs, || [run()]);
        best
    }

    /// The same for each of several things that take turns.
    pub fn best_of_each<const N: usize>(rounds: usize, round: impl FnMut() -> [Self; N]) -> [Self; N] {
        let cheaper = |best: [Self; N], next: [Self; N]| std::array::from_fn(|each| best[each].or_cheaper(next[each]));
        std::iter::repeat_with(round).take(rounds).reduce(cheaper).unwrap()
    }

    pub fn or_cheaper(self, other: Self) -> Self {
        if other.seconds < self.seconds { other } else { self }
    }

    pub fn report(self, what: &str, yardstick: Self, against: &str) {
        println!("| {what} | {self} | {:.2}× {against} |", self.seconds / yardstick.seconds);
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.3} s | {} MiB", self.seconds, self.mebibytes)
    }
}
