//! Both sides of an update on `local://`, beside the wire benchmark's frame, which has no RTI.

use std::time::Duration;

use cpu_time::ProcessTime;

use crate::Outcome;
use crate::aircraft::{self, prelude::*};

const WIRE_AIRCRAFT: u32 = 10_000;
const UPDATES_PER_ROUND: u32 = 1_000_000;
const ROUNDS: usize = 5;

pub fn report() -> Outcome {
    println!("\n| On `local://` | CPU time per update | Allocations | Ratio |\n|---|---|---|---|");
    let wire = without_rti()?;
    println!("| {WIRE_AIRCRAFT} aircraft, no RTI | {wire:.0?} | | |");
    for count in [1_000, 100_000] {
        let (cost, allocations) = through_federates(count)?;
        println!("| {count} aircraft | {cost:.0?} | {allocations} | {:.2}× no RTI |", cost.div_duration_f64(wire));
    }
    Ok(())
}

/// The least CPU time per update of some rounds of frames, each with `count` updates.
fn best(count: u32, mut run_frame: impl FnMut() -> Outcome) -> Outcome<Duration> {
    let mut best = Duration::MAX;
    for _ in 0..ROUNDS {
        let start = ProcessTime::now();
        (0..UPDATES_PER_ROUND / count).try_for_each(|_| run_frame())?;
        best = best.min(start.elapsed() / UPDATES_PER_ROUND);
    }
    Ok(best)
}

fn without_rti() -> Outcome<Duration> {
    let fleet = || (0..WIRE_AIRCRAFT).map(aircraft::aircraft).collect::<Vec<_>>();
    let (mut owned, mut seen, mut frame) = (fleet(), fleet(), 0);
    best(WIRE_AIRCRAFT, || {
        frame += 1;
        let (spatial, time) = (aircraft::spatial(frame), Duration::from_millis(frame.into()));
        for (jet, twin) in owned.iter_mut().zip(&mut seen) {
            jet.set_next_spatial(spatial);
            jet.commit(time);
            twin.reflect(jet.encode_changes()?)?;
            twin.commit(time);
        }
        Ok(())
    })
}

/// The cost of an update, and the allocations in ten steady frames.
fn through_federates(count: u32) -> Outcome<(Duration, u64)> {
    let address = "local://benchmark";
    let (mut publisher, mut subscriber) = (aircraft::join(address)?, aircraft::subscriber(address)?);
    let (jets, mut frame) = (aircraft::register(&mut publisher, count)?, 0);
    let mut run_frame = || {
        frame += 1;
        aircraft::fly(&mut publisher, &jets, frame)?;
        assert!(subscriber.step()?.count() >= jets.len());
        Ok(())
    };
    let cost = best(count, &mut run_frame)?;
    let allocations = allocation_counter::measure(|| (0..10).for_each(|_| run_frame().unwrap())).count_total;
    assert_eq!(aircraft::in_place(&subscriber, frame), jets.len());
    Ok((cost, allocations))
}
