//! What the OMT's free text means: keywords, numbers, cardinalities, encodings and units.

mod cardinality;
mod encoding;
mod keywords;
mod number;
mod unit;

pub use cardinality::Cardinality;
pub use encoding::{Framing, OTHER_ENUMERATORS, VariantFraming};
pub use keywords::{Keyword, Order, Ownership, Sharing, UpdateType};
pub use number::{ByteOrder, Number, parse_integer, parse_values};
pub use unit::Unit;

/// A name without case and separators, in which the FOM's, Sen's and Rust's spellings coincide.
pub fn fold(name: &str) -> String {
    name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}
