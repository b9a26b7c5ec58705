//! A partner for the chat sample of Pitch's Federate Protocol client. It joins the RTI in `FOM_TEST_RTI`, greets a
//! participant, repeats what they say, and leaves when they do.

use std::error::Error;
use std::time::Duration;
use std::{env, thread};

use fom_federate::{Event, Federate};

#[expect(deprecated, reason = "the embedded FOM lacks the directed interactions, which this program does not use")]
mod model {
    fom::fom!(dirs = ["$FOM_CORPUS/pitch-chat/chat"], embed = true);
}

use model::prelude::*;
use model::{chat, hla};

const NAME: &str = "Ferris";

fn main() -> Result<(), Box<dyn Error>> {
    let mut federate = Federate::<hla::Model>::builder("Chat").join(&env::var("FOM_TEST_RTI")?, "ChatRoom")?;
    federate.publish::<chat::ParticipantBase>()?;
    federate.subscribe::<chat::ParticipantBase>()?;
    federate.publish_interaction::<chat::Communication>()?;
    federate.subscribe_interaction::<chat::Communication>()?;
    federate.register(chat::ParticipantBase::new(NAME, NAME.to_owned()))?;
    println!("{NAME} is waiting");

    loop {
        for event in federate.step_waiting(Duration::from_secs(1))? {
            let message = match event {
                Event::Updated(key) => {
                    let participant = federate.view::<chat::ParticipantBase>(key).ok_or("they have left")?;
                    format!("Welcome, {}", participant.name_attr())
                }
                Event::Interaction(incoming) => {
                    let hla::AnyInteraction::Communication(heard) = &incoming.value else { continue };
                    format!("{} said “{}”", heard.sender, heard.message)
                }
                Event::Removed(participant) => {
                    println!("{} has left", participant.name());
                    // The sample fails if the federation is gone before it has tried to destroy it.
                    thread::sleep(Duration::from_secs(1));
                    return Ok(federate.resign()?);
                }
                Event::Fault(fault) => return Err(fault.to_string().into()),
                _ => continue,
            };
            println!("{message}");
            federate.send(&chat::Communication { sender: NAME.to_owned(), message })?;
        }
    }
}
