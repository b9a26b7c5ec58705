//! Both sides of an update on `local://`, beside the wire benchmark's frame, which has no RTI.

use std::time::Duration;

use cpu_time::ProcessTime;

use crate::Outcome;
use crate::aircraft::{self, prelude::*};

const WIRE_AIRCRAFT: u32 = 10_000;
const UPDATES_PER_ROUND: u32 = 1_000_000;
const ROUNDS: usize = 9;

pub fn report() -> Outcome {
    println!("\n| Aircraft | On `local://` | With no RTI | Ratio | Allocations |\n|---|---|---|---|---|");
    [1_000, 100_000].into_iter().try_for_each(compare)
}

/// The two take turns, so that both meet the same load, and each has its best round.
fn compare(count: u32) -> Outcome {
    let address = "local://benchmark";
    let (mut publisher, mut subscriber) = (aircraft::join(address)?, aircraft::subscriber(address)?);
    let (jets, mut frame) = (aircraft::register(&mut publisher, count)?, 0);
    let mut through_federates = || {
        frame += 1;
        aircraft::fly(&mut publisher, &jets, frame)?;
        assert!(subscriber.step()?.count() >= jets.len());
        Ok(())
    };
    let mut wire = without_rti();

    let (mut cost, mut bare) = (Duration::MAX, Duration::MAX);
    for _ in 0..ROUNDS {
        cost = cost.min(round(count, &mut through_federates)?);
        bare = bare.min(round(WIRE_AIRCRAFT, &mut wire)?);
    }
    let allocations = allocation_counter::measure(|| (0..10).for_each(|_| through_federates().unwrap())).count_total;
    assert_eq!(aircraft::in_place(&subscriber, frame), jets.len());
    println!("| {count} | {cost:.0?} | {bare:.0?} | {:.2}× | {allocations} |", cost.div_duration_f64(bare));
    Ok(())
}

/// The CPU time per update, over frames that each have `count`.
fn round(count: u32, mut run_frame: impl FnMut() -> Outcome) -> Outcome<Duration> {
    let start = ProcessTime::now();
    (0..UPDATES_PER_ROUND / count).try_for_each(|_| run_frame())?;
    Ok(start.elapsed() / UPDATES_PER_ROUND)
}

fn without_rti() -> impl FnMut() -> Outcome {
    let fleet = || (0..WIRE_AIRCRAFT).map(aircraft::aircraft).collect::<Vec<_>>();
    let (mut owned, mut seen, mut frame) = (fleet(), fleet(), 0);
    move || {
        frame += 1;
        let (spatial, time) = (aircraft::spatial(frame), Duration::from_millis(frame.into()));
        for (jet, twin) in owned.iter_mut().zip(&mut seen) {
            jet.set_next_spatial(spatial);
            jet.commit(time);
            twin.reflect(jet.encode_changes()?)?;
            twin.commit(time);
        }
        Ok(())
    }
}
