//! Serde for generated types, in the FOM's spelling. As with the wire, the macro only lists members.

#![expect(clippy::missing_errors_doc, reason = "each function fails as its serializer or deserializer does")]

mod any;
mod characters;
mod floats;
mod format;
mod key;
mod objects;
mod scalars;
mod structs;
mod variants;

pub use any::{ByPath, deserialize_by_path, serialize_by_path};
pub use characters::Characters;
pub use floats::Floats;
pub use format::{Each, Format, Formatted, Own, Parsed};
pub use objects::{ListsAttributes, VisitAttributes, deserialize_object, serialize_object};
pub use scalars::{deserialize_enum, serialize_enum};
pub use serde_core::de::{MapAccess, VariantAccess};
pub use serde_core::{Deserialize, Deserializer, Serialize, Serializer};
pub use structs::{Struct, Visit, VisitMut, deserialize_struct, serialize_struct};
pub use variants::{Choice, deserialize_choice};
