//! The tree, and its JSON.

use std::fmt;

use fom::__rules::{Floats, Format};
use serde_core::ser::SerializeMap;
use serde_core::{Serialize, Serializer};

/// A value of any datatype. Its names are borrowed from the [`Schema`](crate::Schema).
///
/// It displays and serializes as the JSON that a member of that datatype has with `fom!(serde = true)`.
#[derive(Clone, Debug, PartialEq)]
pub enum Value<'s> {
    /// `HLAboolean` or `RPRboolean`.
    Bool(bool),
    /// An integer, or a value of an enumeration that has no name of its own.
    Integer(i128),
    /// A float of 32 bits.
    F32(f32),
    /// A float of 64 bits.
    F64(f64),
    /// The name of an enumerator.
    Enumerator(&'s str),
    /// An array of characters. One of fixed cardinality is without its trailing nulls.
    Text(String),
    /// An array of unsigned 8-bit numbers, or of ASCII characters that are no text.
    Bytes(Vec<u8>),
    /// Any other array.
    Array(Vec<Self>),
    /// The fields of a fixed record, without RPR's padding. A repeated name gets a number, as in `Padding_2`.
    Record(Vec<(&'s str, Self)>),
    /// A variant record.
    Variant(Box<Alternative<'s>>),
}

/// What a variant record holds.
#[derive(Clone, Debug, PartialEq)]
pub struct Alternative<'s> {
    /// The enumerator's name if just one chooses it, and else the alternative's, `NoAlternative` or
    /// `UnknownAlternative`.
    pub name: &'s str,
    /// The discriminant, unless the name tells it.
    pub discriminant: Option<Value<'s>>,
    /// The payload, if the alternative has one.
    pub payload: Option<Value<'s>>,
}

impl Value<'_> {
    /// The field of a record that has this name, or the payload of a variant that holds the alternative of this name.
    pub fn get(&self, name: &str) -> Option<&Self> {
        match self {
            Self::Record(fields) => fields.iter().find(|(key, _)| *key == name).map(|(_, value)| value),
            Self::Variant(alternative) if alternative.name == name => alternative.payload.as_ref(),
            _ => None,
        }
    }

    /// The same as [`get`](Self::get), to change it.
    pub fn get_mut(&mut self, name: &str) -> Option<&mut Self> {
        match self {
            Self::Record(fields) => fields.iter_mut().find(|(key, _)| *key == name).map(|(_, value)| value),
            Self::Variant(alternative) if alternative.name == name => alternative.payload.as_mut(),
            _ => None,
        }
    }

    /// The number, if it is an [`Integer`](Self::Integer) that fits `N`.
    pub fn to_integer<N: TryFrom<i128>>(&self) -> Option<N> {
        if let Self::Integer(number) = *self { number.try_into().ok() } else { None }
    }
}

impl Serialize for Value<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Bool(value) => serializer.serialize_bool(*value),
            Self::Integer(number) => match (u64::try_from(*number), i64::try_from(*number)) {
                (Ok(number), _) => serializer.serialize_u64(number),
                (_, Ok(number)) => serializer.serialize_i64(number),
                _ => serializer.serialize_i128(*number),
            },
            Self::F32(number) => Floats::serialize(number, serializer),
            Self::F64(number) => Floats::serialize(number, serializer),
            Self::Enumerator(name) => serializer.serialize_str(name),
            Self::Text(text) => serializer.serialize_str(text),
            Self::Bytes(bytes) => serializer.collect_seq(bytes),
            Self::Array(elements) => serializer.collect_seq(elements),
            Self::Record(fields) => serializer.collect_map(fields.iter().map(|(key, value)| (*key, value))),
            Self::Variant(alternative) => alternative.serialize(serializer),
        }
    }
}

impl Serialize for Alternative<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match (&self.discriminant, &self.payload) {
            (None, None) => serializer.serialize_str(self.name),
            (Some(only), None) | (None, Some(only)) => tagged(self.name, only, serializer),
            (Some(discriminant), Some(payload)) => tagged(self.name, &(discriminant, payload), serializer),
        }
    }
}

fn tagged<S: Serializer>(name: &str, content: &impl Serialize, serializer: S) -> Result<S::Ok, S::Error> {
    let mut map = serializer.serialize_map(Some(1))?;
    map.serialize_entry(name, content)?;
    map.end()
}

/// JSON on one line, or indented with `{:#}`.
impl fmt::Display for Value<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let json = if f.alternate() { serde_json::to_string_pretty(self) } else { serde_json::to_string(self) };
        f.write_str(&json.map_err(|_| fmt::Error)?)
    }
}
