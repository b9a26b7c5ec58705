//! What the conformance tests and the benchmarks share.

#![expect(clippy::missing_panics_doc, reason = "a test helper fails its test by panicking")]

pub mod consumer;
pub mod corpus;
pub mod random;
pub mod vectors;
