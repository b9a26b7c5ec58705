//! What the OMT's free text means: keywords, numbers, cardinalities, encodings and units.

mod cardinality;
mod encoding;
mod keywords;
mod number;
mod text;
mod unit;
mod unit_text;

pub use cardinality::Cardinality;
pub use encoding::{Framing, OTHER_ENUMERATORS, VariantFraming, is_fixed_record, same_encoding};
pub use keywords::{Keyword, Order, Ownership, Sharing, UpdateType};
pub use number::{ByteOrder, Number, grouped_number, parse_integer, parse_values};
pub use text::{fold, single_spaced, truth};
pub use unit::Unit;
pub use unit_text::same_unit;
