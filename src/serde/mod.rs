//! Serde for generated types, in the FOM's spelling. As with the wire, the macro only lists members.

#![expect(clippy::missing_errors_doc, reason = "each function fails as its serializer or deserializer does")]

mod format;
mod key;
mod scalars;
mod structs;
mod variants;

pub use format::{Characters, Each, Format, Formatted, Own, Parsed};
pub use scalars::{deserialize_enum, serialize_enum};
pub use serde_core::de::VariantAccess;
pub use serde_core::{Deserialize, Deserializer, Serialize, Serializer};
pub use structs::{Struct, Visit, VisitMut, deserialize_struct, serialize_struct};
pub use variants::{Choice, deserialize_choice};
