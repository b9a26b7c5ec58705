//! A publisher and a subscriber in processes of their own, on any RTI. Start them in either order.
//!
//! They meet at a synchronization point after each batch of frames, so that no queue grows without end.

use std::collections::HashSet;
use std::time::Duration;

use cpu_time::ProcessTime;
use fom_federate::Event;

use crate::Outcome;
use crate::aircraft::{self, Member, prelude::*};

const UPDATES_PER_BATCH: u32 = 20_000;

pub fn publish(address: &str, count: u32, frames: u32) -> Outcome {
    let mut publisher = aircraft::join(address)?;
    let jets = aircraft::register(&mut publisher, count)?;
    aircraft::fly(&mut publisher, &jets, 0)?;
    publisher.synchronize(&label(0))?;
    let start = ProcessTime::now();
    for frame in 1..=frames {
        aircraft::fly(&mut publisher, &jets, frame)?;
        if ends_batch(frame, count, frames) {
            publisher.synchronize(&label(frame))?;
        }
    }
    println!("publisher: {:.2?} of CPU time per update", start.elapsed() / count / frames);
    Ok(())
}

pub fn subscribe(address: &str, count: u32, frames: u32) -> Outcome {
    let mut subscriber = aircraft::subscriber(address)?;
    await_frame(&mut subscriber, count, 0)?;
    let start = ProcessTime::now();
    for frame in (1..=frames).filter(|frame| ends_batch(*frame, count, frames)) {
        await_frame(&mut subscriber, count, frame)?;
    }
    println!("subscriber: {:.2?} of CPU time per update", start.elapsed() / count / frames);
    Ok(())
}

/// Steps until every aircraft is where the frame has it, and lets the publisher go on.
fn await_frame(subscriber: &mut Member, count: u32, frame: u32) -> Outcome {
    let (spatial, mut arrived) = (aircraft::spatial(frame), HashSet::new());
    while arrived.len() < count as usize {
        let events = subscriber.step_waiting(Duration::from_secs(60))?;
        if events.len() == 0 {
            return Err("nothing has come for a minute".into());
        }
        for event in events {
            if let Event::Updated(key) = event
                && let Some(jet) = subscriber.view::<aircraft::rpr::AircraftBase>(key)
                && *jet.spatial() == spatial
            {
                arrived.insert(key);
            }
        }
    }
    subscriber.register_point(&label(frame), &[])?;
    Ok(subscriber.synchronize(&label(frame))?)
}

fn ends_batch(frame: u32, count: u32, frames: u32) -> bool {
    frame == frames || frame.is_multiple_of((UPDATES_PER_BATCH / count).max(1))
}

fn label(frame: u32) -> String {
    format!("Frame {frame}")
}
