//! The name of a field or an alternative, read as its position.

use std::fmt;

use serde_core::Deserializer;
use serde_core::de::{self, DeserializeSeed, Unexpected};

/// Reads one of these names. Any other is an error, so that no data is dropped.
#[derive(Clone, Copy)]
pub(super) enum Key {
    Field(&'static [&'static str]),
    Alternative(&'static [&'static str]),
}

impl Key {
    fn names(self) -> &'static [&'static str] {
        let (Self::Field(names) | Self::Alternative(names)) = self;
        names
    }
}

impl<'de> DeserializeSeed<'de> for Key {
    type Value = usize;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<usize, D::Error> {
        deserializer.deserialize_identifier(self)
    }
}

impl de::Visitor<'_> for Key {
    type Value = usize;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "one of {:?}", self.names())
    }

    fn visit_u64<E: de::Error>(self, position: u64) -> Result<usize, E> {
        let known = usize::try_from(position).ok().filter(|&position| position < self.names().len());
        known.ok_or_else(|| E::invalid_value(Unexpected::Unsigned(position), &self))
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<usize, E> {
        self.names().iter().position(|&known| known == name).ok_or_else(|| match self {
            Self::Field(names) => E::unknown_field(name, names),
            Self::Alternative(names) => E::unknown_variant(name, names),
        })
    }

    fn visit_bytes<E: de::Error>(self, name: &[u8]) -> Result<usize, E> {
        self.visit_str(&String::from_utf8_lossy(name))
    }
}
