//! `fom decode` and `fom encode`: one value, between its bytes and its JSON.

pub mod decode;
pub mod encode;
mod explain;
mod input;
