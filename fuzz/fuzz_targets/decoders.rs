//! Any bytes as any attribute or parameter give an error or a value, and a value encodes to bytes that
//! decode and encode to the same again.

#![no_main]

use fom::wire::{Encoded, Error};

mod model {
    fom::fom!(
        dirs = ["$FOM_CORPUS/rpr2/rpr", "$FOM_CORPUS/netn4/netn", "../tests/foms/kinds", "../tests/foms/wire", "foms"]
    );
}

use model::{hla, prelude::*};

type Forwarded = Option<Result<Encoded, Error>>;

fn forward_attribute(owner: usize, member: usize, bytes: &[u8]) -> Forwarded {
    let class = hla::AnyObject::CLASSES[owner % hla::AnyObject::CLASSES.len()];
    let name = class.attributes().nth(member)?.name;
    let mut object = hla::AnyObject::discovered(class.path, "")?;
    object.reflect([(name, bytes)]).ok()?;
    object.commit(std::time::Duration::ZERO);
    Some(object.encode_received().cloned())
}

fn forward_parameter(owner: usize, member: usize, bytes: &[u8]) -> Forwarded {
    let interaction = hla::AnyInteraction::INTERACTIONS[owner % hla::AnyInteraction::INTERACTIONS.len()];
    let name = interaction.parameters().nth(member)?.name;
    let received = hla::AnyInteraction::from_parameters(interaction.path, [(name, bytes)])?.ok()?;
    Some(received.to_parameters())
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let &[kind, owner, member, ref bytes @ ..] = data else { return };
    let forward = if kind % 2 == 0 { forward_attribute } else { forward_parameter };
    let forward = |bytes: &[u8]| forward(owner.into(), member.into(), bytes);
    if let Some(forwarded) = forward(bytes) {
        let encoded = forwarded.expect("what decodes can be encoded");
        let [(_, again)] = encoded.iter().collect::<Vec<_>>()[..] else {
            panic!("one value came, but {encoded:?} left")
        };
        assert_eq!(forward(again), Some(Ok(encoded.clone())));
    }
});
