//! Prints and forwards whatever arrives, so it compiles every codec of the model.

use user::model::{hla, prelude::*};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().collect();
    let [_, path, member, bytes] = &arguments[..] else { return Ok(()) };
    if let Some(mut object) = hla::AnyObject::discovered(path, "logged") {
        object.reflect([(member, bytes)])?;
        object.commit(std::time::Duration::ZERO);
        println!("{object:?}");
        println!("{:?}", object.encode_all()?);
    }
    if let Some(received) = hla::AnyInteraction::from_parameters(path, [(member, bytes)]) {
        let received = received?;
        println!("{received:?} {:?}", received.to_parameters()?);
    }
    Ok(())
}
