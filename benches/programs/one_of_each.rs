//! Sends and receives one class and one interaction, which the benchmark names `Class` and `Interaction`.

use user::model::prelude::*;
use user::{Class, Interaction};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().collect();
    let [_, member, bytes] = &arguments[..] else { return Ok(()) };
    let mut object = Class::discovered("one");
    object.reflect([(member, bytes)])?;
    object.commit(std::time::Duration::ZERO);
    println!("{object:?}");
    println!("{:?}", object.encode_all()?);
    let received = Interaction::from_parameters([(member, bytes)])?;
    println!("{received:?} {:?}", received.to_parameters()?);
    Ok(())
}
