//! What an update costs through the typed federate, and whether its memory stays steady.
//!
//! - With no argument, it times 1,000 and 100,000 aircraft on `local://`, beside the same frames with no RTI.
//! - `publish ADDRESS AIRCRAFT FRAMES` and `subscribe ADDRESS AIRCRAFT FRAMES` are the two sides as two processes.
//! - `churn ADDRESS` makes three million updates while objects come and go, and prints the memory in use.

mod aircraft;
mod churn;
mod local;
mod sides;

type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

fn main() -> Outcome {
    let arguments: Vec<_> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        // Memory goes first, because what the timed runs free would hide any growth.
        [] => churn::report("local://churn").and_then(|()| local::report()),
        ["publish", address, aircraft, frames] => sides::publish(address, aircraft.parse()?, frames.parse()?),
        ["subscribe", address, aircraft, frames] => sides::subscribe(address, aircraft.parse()?, frames.parse()?),
        ["churn", address] => churn::report(address),
        _ => Err("give nothing, `churn ADDRESS`, or `publish` or `subscribe` with `ADDRESS AIRCRAFT FRAMES`".into()),
    }
}
