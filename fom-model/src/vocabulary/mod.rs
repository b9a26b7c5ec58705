//! What the OMT's free text means: keywords, numbers, cardinalities, encodings and units.

mod cardinality;
mod encoding;
mod keywords;
mod number;
mod unit;
mod unit_text;

pub use cardinality::Cardinality;
pub use encoding::{Framing, OTHER_ENUMERATORS, VariantFraming};
pub use keywords::{Keyword, Order, Ownership, Sharing, UpdateType};
pub use number::{ByteOrder, Number, parse_integer, parse_values};
pub use unit::Unit;
pub use unit_text::same_unit;

/// A name without case and separators, in which the FOM's, Sen's and Rust's spellings coincide.
pub fn fold(name: &str) -> String {
    name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// Text with one plain space wherever it has line breaks, no-break spaces or other white space.
pub fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
