//! Enums and quantities.

use std::fmt;
use std::marker::PhantomData;

use serde_core::de::{self, IntoDeserializer};
use serde_core::{Deserialize, Deserializer, Serialize, Serializer};

use super::floats::Floats;
use super::format::{Format, Own};
use crate::enumeration::{Enumeration, Enumerators, entry, parse_enumerator};
use crate::quantity::{Number, Quantity, Unit};

/// A number, with the format that it has in a quantity.
pub trait NumberFormat: Number {
    /// That format.
    type Format: Format<Self>;
}

macro_rules! numbers {
    ($($($number:ty)* => $format:ty;)*) => {$($(
        impl NumberFormat for $number {
            type Format = $format;
        }
    )*)*};
}

numbers! {
    u8 u16 u32 u64 i8 i16 i32 i64 => Own;
    f32 f64 => Floats;
}

/// The bare number.
impl<N: NumberFormat, U: Unit> Serialize for Quantity<N, U> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        N::Format::serialize(&self.0, serializer)
    }
}

impl<'de, N: NumberFormat, U: Unit> Deserialize<'de> for Quantity<N, U> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        N::Format::deserialize(deserializer).map(Self::new)
    }
}

/// Its name for people to read; its number if no name leads back to it, or the format is binary.
pub fn serialize_enum<E: Enumerators<Number: Serialize>, S: Serializer>(
    enumerator: E,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let name = if serializer.is_human_readable() { E::TABLE.own_name_of(entry(enumerator)) } else { None };
    match name {
        Some(name) => serializer.serialize_str(name),
        None => enumerator.value().serialize(serializer),
    }
}

/// From a name or a number.
pub fn deserialize_enum<'de, E: Enumerators<Number: Deserialize<'de>>, D: Deserializer<'de>>(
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

impl<'de, E: Enumerators<Number: Deserialize<'de>>> de::Visitor<'de> for EnumVisitor<E> {
    type Value = E;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the name or number of an enumerator of `{}`", E::TABLE.name)
    }

    fn visit_str<X: de::Error>(self, name: &str) -> Result<E, X> {
        parse_enumerator(name).map_err(X::custom)
    }

    fn visit_u64<X: de::Error>(self, number: u64) -> Result<E, X> {
        from_number(number.into_deserializer())
    }

    fn visit_i64<X: de::Error>(self, number: i64) -> Result<E, X> {
        from_number(number.into_deserializer())
    }
}
