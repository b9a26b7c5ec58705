//! Arrays of characters.

use std::fmt;
use std::marker::PhantomData;

use serde_core::de::value::SeqAccessDeserializer;
use serde_core::de::{self, DeserializeOwned, Error as _};
use serde_core::{Deserialize, Deserializer, Serialize, Serializer};

use super::format::Format;
use crate::bounded::BoundedVec;
use crate::characters::{Character, without_trailing_nulls};
use crate::storage::Storage;

/// Characters as a string for people to read, and as numbers if they are no text or the format is binary.
#[derive(Debug)]
pub struct Characters;

impl<C: Character + Serialize + DeserializeOwned> Format<Vec<C>> for Characters {
    fn serialize<S: Serializer>(value: &Vec<C>, serializer: S) -> Result<S::Ok, S::Error> {
        serialize(value, value, serializer)
    }

    fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<C>, D::Error> {
        if deserializer.is_human_readable() {
            deserializer.deserialize_any(CharactersVisitor(PhantomData))
        } else {
            Vec::deserialize(deserializer)
        }
    }
}

impl<C, const MAX: usize, B> Format<BoundedVec<C, MAX, B>> for Characters
where
    C: Character + Serialize + DeserializeOwned,
    B: Storage<Item = C>,
{
    fn serialize<S: Serializer>(value: &BoundedVec<C, MAX, B>, serializer: S) -> Result<S::Ok, S::Error> {
        // Reading fills a fixed array with nulls again.
        serialize(value, if B::IS_FULL { without_trailing_nulls(value) } else { value }, serializer)
    }

    fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<BoundedVec<C, MAX, B>, D::Error> {
        <Self as Format<Vec<C>>>::deserialize(deserializer)?.try_into().map_err(D::Error::custom)
    }
}

fn serialize<C: Character + Serialize, S: Serializer>(all: &[C], text: &[C], serializer: S) -> Result<S::Ok, S::Error> {
    match serializer.is_human_readable().then(|| C::to_text(text)) {
        Some(Ok(text)) => serializer.serialize_str(&text),
        _ => all.serialize(serializer),
    }
}

struct CharactersVisitor<C>(PhantomData<C>);

impl<'de, C: Character + Deserialize<'de>> de::Visitor<'de> for CharactersVisitor<C> {
    type Value = Vec<C>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a string, or a sequence of character codes")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Vec<C>, E> {
        C::from_text(text).map(Iterator::collect).map_err(E::custom)
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, codes: A) -> Result<Vec<C>, A::Error> {
        Vec::deserialize(SeqAccessDeserializer::new(codes))
    }
}
