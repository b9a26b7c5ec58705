//! Enums and quantities.

use std::fmt;
use std::marker::PhantomData;

use serde_core::de::{self, IntoDeserializer};
use serde_core::{Deserialize, Deserializer, Serialize, Serializer};

use crate::codec::contract::Codec;
use crate::enumeration::{Enumerated, Enumeration, parse};
use crate::quantity::{Number, Quantity, Unit};

/// The bare number.
impl<N: Number + Serialize, U: Unit> Serialize for Quantity<N, U> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.value().serialize(serializer)
    }
}

impl<'de, N: Number + Deserialize<'de>, U: Unit> Deserialize<'de> for Quantity<N, U> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        N::deserialize(deserializer).map(Self::new)
    }
}

/// Its name for people to read; its number if no name leads back to it, or the format is binary.
pub fn serialize_enum<E: Enumerated<Codec: Codec<Value: Serialize>>, S: Serializer>(
    enumerator: E,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let leads_back = |name: &&str| parse::<E>(name).is_ok_and(|parsed| parsed.value() == enumerator.value());
    match serializer.is_human_readable().then(|| enumerator.name().filter(leads_back)).flatten() {
        Some(name) => serializer.serialize_str(name),
        None => enumerator.value().serialize(serializer),
    }
}

/// From a name or a number.
pub fn deserialize_enum<'de, E: Enumerated<Codec: Codec<Value: Deserialize<'de>>>, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<E, D::Error> {
    if deserializer.is_human_readable() {
        deserializer.deserialize_any(EnumVisitor(PhantomData))
    } else {
        from_number(deserializer)
    }
}

fn from_number<'de, E: Enumeration<Value: Deserialize<'de>>, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<E, D::Error> {
    E::Value::deserialize(deserializer).map(E::from_value)
}

struct EnumVisitor<E>(PhantomData<E>);

impl<'de, E: Enumerated<Codec: Codec<Value: Deserialize<'de>>>> de::Visitor<'de> for EnumVisitor<E> {
    type Value = E;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the name or number of an enumerator of `{}`", E::TABLE.name())
    }

    fn visit_str<X: de::Error>(self, name: &str) -> Result<E, X> {
        parse(name).map_err(X::custom)
    }

    fn visit_u64<X: de::Error>(self, number: u64) -> Result<E, X> {
        from_number(number.into_deserializer())
    }

    fn visit_i64<X: de::Error>(self, number: i64) -> Result<E, X> {
        from_number(number.into_deserializer())
    }
}
