//! The snapshot of generated code is code that works.

#[allow(warnings, clippy::all, clippy::pedantic, reason = "lints pass over what a macro writes, but not over a file")]
mod written {
    include!("../snapshot/expansion.rs");
}

use written::{lights, prelude::*};

#[test]
fn the_snapshot_compiles_and_encodes() {
    let beam = lights::Beam { colour: lights::Colour::Green, range: 1.0.into() };
    assert_eq!(beam.to_bytes().unwrap(), [2, 0, 0, 0, 0x3F, 0x80, 0, 0]);
}
