//! Any bytes as any attribute or parameter give an error or a value, and a value encodes to bytes that
//! decode and encode to the same again.

#![no_main]

use fom::wire::{Encoded, Error, ErrorKind};

mod model {
    fom::fom!(
        dirs = ["$FOM_CORPUS/rpr2/rpr", "$FOM_CORPUS/netn4/netn", "../tests/foms/kinds", "../tests/foms/wire", "foms"]
    );
}

use model::{hla, prelude::*};

type Forwarded = Option<Result<Encoded, Error>>;

fn forward_attribute(owner: usize, member: usize, bytes: &[u8]) -> Forwarded {
    let class = hla::AnyObject::CLASSES[owner % hla::AnyObject::CLASSES.len()];
    let name = class.properties().nth(member)?.name;
    let mut object = hla::AnyObject::discovered(class.path, "")?;
    object.reflect([(name, bytes)]).ok()?;
    object.commit(std::time::Duration::ZERO);
    Some(object.encode_changes().cloned())
}

fn forward_parameter(owner: usize, member: usize, bytes: &[u8]) -> Forwarded {
    let interaction = hla::AnyInteraction::INTERACTIONS[owner % hla::AnyInteraction::INTERACTIONS.len()];
    let name = interaction.parameters().nth(member)?.name;
    let received = hla::AnyInteraction::from_parameters(interaction.path, [(name, bytes)])?.ok()?;
    Some(received.value.to_parameters())
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let &[kind, owner, member, ref bytes @ ..] = data else { return };
    let forward = if kind % 2 == 0 { forward_attribute } else { forward_parameter };
    let forward = |bytes: &[u8]| forward(owner.into(), member.into(), bytes);
    match forward(bytes) {
        // Too few elements are accepted but not sent.
        Some(Err(error)) => {
            assert!(matches!(error.kind(), ErrorKind::Length { found, min, .. } if found < min), "{error}")
        }
        Some(Ok(encoded)) => {
            assert!(encoded.is_empty() || encoded.iter().any(|(_, again)| forward(again) == Some(Ok(encoded.clone()))))
        }
        None => {}
    }
});
