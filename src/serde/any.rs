//! `hla::AnyObject` and `hla::AnyInteraction`, as a map of one entry whose key is the path.
//!
//! serde's enums would number the variants in a binary format, and one more class would then shift all that was stored.

use std::fmt;
use std::marker::PhantomData;

use serde_core::de::{self, Error as _, IgnoredAny, MapAccess};
use serde_core::{Deserializer, Serialize, Serializer};

/// One of the two generated enums.
pub trait ByPath: Sized {
    /// The variant for `path`, with its content from the next value of `entries`. `None` if there is no such variant.
    fn read<'de, A: MapAccess<'de>>(path: &str, entries: &mut A) -> Option<Result<Self, A::Error>>;
}

/// Writes `content` under `path`.
pub fn serialize_by_path<S: Serializer>(
    path: &str,
    content: &impl Serialize,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_map([(path, content)])
}

/// Reads a path, then its content.
pub fn deserialize_by_path<'de, E: ByPath, D: Deserializer<'de>>(deserializer: D) -> Result<E, D::Error> {
    deserializer.deserialize_map(EntryVisitor(PhantomData))
}

struct EntryVisitor<E>(PhantomData<E>);

impl<'de, E: ByPath> de::Visitor<'de> for EntryVisitor<E> {
    type Value = E;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a map of one entry, whose key is the path of a class or an interaction")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<E, A::Error> {
        let path: String = entries.next_key()?.ok_or_else(|| A::Error::invalid_length(0, &self))?;
        let unknown = || A::Error::custom(format_args!("the model has nothing at the path {path:?}"));
        let value = E::read(&path, &mut entries).ok_or_else(unknown)??;
        match entries.next_key::<IgnoredAny>()? {
            None => Ok(value),
            Some(_) => Err(A::Error::invalid_length(2, &self)),
        }
    }
}
