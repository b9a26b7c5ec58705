//! Three million updates, with a hundredth of the aircraft replaced in each frame.

use std::time::{Duration, Instant};

use crate::{Outcome, aircraft};

const AIRCRAFT: u32 = 1_000;
const FRAMES: u32 = 3_000;
const REPLACED: u32 = 10;

pub fn report(address: &str) -> Outcome {
    println!("| Updates | Objects so far | Resident memory |\n|---|---|---|");
    let (mut publisher, mut subscriber) = (aircraft::join(address)?, aircraft::subscriber(address)?);
    let (mut jets, mut made) = (aircraft::register(&mut publisher, AIRCRAFT)?, AIRCRAFT);
    for frame in 1..=FRAMES {
        for number in made..made + REPLACED {
            let jet = &mut jets[(number % AIRCRAFT) as usize];
            publisher.delete(*jet)?;
            *jet = publisher.register(aircraft::aircraft(number))?;
        }
        made += REPLACED;
        aircraft::fly(&mut publisher, &jets, frame)?;
        let start = Instant::now();
        while aircraft::in_place(&subscriber, frame) < jets.len() {
            assert!(start.elapsed() < Duration::from_secs(30), "frame {frame} did not arrive whole");
            subscriber.step_waiting(Duration::from_millis(1))?;
            publisher.step()?;
        }
        if frame.is_multiple_of(FRAMES / 6) {
            let memory = memory_stats::memory_stats().ok_or("the system does not tell")?.physical_mem;
            println!("| {} | {made} | {} KiB |", frame * AIRCRAFT, memory >> 10);
        }
    }
    Ok(())
}
