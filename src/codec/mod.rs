//! Each encoding of HLA and RPR, written once. Generated code only says which applies where.

#![expect(clippy::inline_always, reason = "a fixed-size run must fold into one block of constant offsets")]
#![expect(clippy::missing_errors_doc, reason = "the hidden methods fail as the public ones say")]

pub mod array;
pub mod contract;
pub mod count;
pub mod error;
pub mod framing;
pub mod implied;
pub mod record;
pub mod run;
pub mod scalar;
pub mod special;
pub mod stream;
pub mod text;
pub mod variant;
