//! Two ways to do one thing, timed in turns.

use std::time::{Duration, Instant};

/// Batches are short and many, so that some of each run undisturbed even on a busy machine.
const BATCH: Duration = Duration::from_micros(50);
const ROUNDS: usize = 500;

/// Nanoseconds for one call, on average over `calls`.
fn batch(calls: u32, call: &mut impl FnMut()) -> f64 {
    let start = Instant::now();
    for _ in 0..calls {
        call();
    }
    start.elapsed().as_secs_f64() * 1e9 / f64::from(calls)
}

/// How many calls fill a batch.
fn calls_per_batch(call: &mut impl FnMut()) -> u32 {
    let quickest = (0..5).map(|_| batch(100, call)).fold(f64::INFINITY, f64::min);
    let calls = BATCH.as_nanos() / Duration::from_secs_f64(quickest / 1e9).as_nanos().max(1);
    u32::try_from(calls).unwrap_or(u32::MAX).max(1)
}

/// Prints the best time of each for one of `items`, and their ratio.
pub fn compare(name: &str, items: u32, mut generated: impl FnMut(), mut baseline: impl FnMut()) {
    let calls = [calls_per_batch(&mut generated), calls_per_batch(&mut baseline)];
    let mut best = [f64::INFINITY; 2];
    for _ in 0..ROUNDS {
        best = [best[0].min(batch(calls[0], &mut generated)), best[1].min(batch(calls[1], &mut baseline))];
    }
    let [generated, baseline] = best.map(|time| time / f64::from(items));
    println!("{name:<52} {generated:>8.1} ns {baseline:>8.1} ns {:>6.2}×", generated / baseline);
}
