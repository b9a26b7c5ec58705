//! What can be done with one datatype.

use std::fmt;

use fom::__rules::Writer;
use fom::wire::Error;
use fom_model::model::TypeId;
use serde_core::Deserializer;
use serde_core::de::DeserializeSeed;

use crate::decode::Decoder;
use crate::encode::Encoder;
use crate::explanation::Explanation;
use crate::node::Nodes;
use crate::parse::Parser;
use crate::value::Value;

/// A datatype of a [`Schema`](crate::Schema).
///
/// As a `DeserializeSeed`, it reads a value that is part of a larger JSON document.
#[derive(Clone, Copy)]
pub struct Datatype<'s> {
    pub(crate) nodes: &'s Nodes<'s>,
    pub(crate) id: TypeId,
}

impl<'s> Datatype<'s> {
    /// The value in `bytes`.
    ///
    /// # Errors
    /// If they are not one value. The error has the field's path and the offset.
    pub fn decode(self, bytes: &[u8]) -> Result<Value<'s>, Error> {
        Decoder::new(self.nodes, None).decode(self.id, bytes)
    }

    /// Decodes `bytes`, and tells what each of them is, also up to an error.
    pub fn explain(self, bytes: &[u8]) -> Explanation<'s> {
        let mut decoder = Decoder::new(self.nodes, Some(Box::default()));
        let result = decoder.decode(self.id, bytes);
        decoder.trace.unwrap_or_default().finish(bytes.len(), result)
    }

    /// The bytes of `value`. The fields of a record may be in any order.
    ///
    /// # Errors
    /// If the value is not of this datatype, or the FOM cannot carry it.
    pub fn encode(self, value: &Value<'_>) -> Result<Vec<u8>, Error> {
        let mut bytes = Vec::new();
        self.encode_into(value, &mut bytes).map(|()| bytes)
    }

    /// Appends the bytes of `value` to `out`.
    ///
    /// # Errors
    /// As [`encode`](Self::encode). `out` is then as it was.
    pub fn encode_into(self, value: &Value<'_>, out: &mut Vec<u8>) -> Result<(), Error> {
        let mut writer = Writer::new(out);
        let result = Encoder(self.nodes).value(self.id, value, &mut writer);
        writer.finish(result)
    }

    /// The value that `json` spells.
    ///
    /// # Errors
    /// If it is no JSON, or not that of this datatype.
    pub fn parse(self, json: &str) -> serde_json::Result<Value<'s>> {
        let mut input = serde_json::Deserializer::from_str(json);
        let value = self.deserialize(&mut input)?;
        input.end().map(|()| value)
    }
}

impl<'de, 's> DeserializeSeed<'de> for Datatype<'s> {
    type Value = Value<'s>;

    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<Value<'s>, D::Error> {
        Parser { nodes: self.nodes, id: self.id }.deserialize(input)
    }
}

impl fmt::Debug for Datatype<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Datatype").field(&self.nodes[self.id].name).finish()
    }
}
