//! The rules of the wire that `fom-value` follows for a FOM that is known only at run time. None of it is public API.

pub use crate::characters::without_trailing_nulls;
pub use crate::codec::contract::Codec;
pub use crate::codec::count::Count;
pub use crate::codec::framing::{ArrayFormat, Counted, Fixed, Framed, Framing, Lengthless, NullTerminated};
pub use crate::codec::header::{Header, VariantFraming};
pub use crate::codec::layout::Layout;
pub use crate::codec::limits::Usage;
pub use crate::codec::scalar::{Big, Little};
pub use crate::codec::stream::{Reader, Writer};
pub use crate::codec::text::{Ascii, Text, Utf16};
pub use crate::enumeration::{Entry, Sorting, Table};
#[cfg(feature = "serde")]
pub use crate::serde::{Characters, Floats, Format};
