//! From JSON to the tree. It takes what the generated `Deserialize` takes.

use std::fmt;

use fom::__rules::{Characters, Floats, Format, Usage};
use fom_model::model::{Charset, TypeId};
use fom_model::nearest;
use fom_model::vocabulary::Number as Primitive;
use serde_core::de::{
    self, DeserializeSeed, EnumAccess, IntoDeserializer, MapAccess, SeqAccess, VariantAccess, Visitor,
};
use serde_core::{Deserialize, Deserializer};

use crate::default::Defaults;
use crate::node::{Array, Enumeration, Form, Nodes, Payload, Record, Shape, Variant};
use crate::value::{Alternative, Value};

/// Reads a value of one datatype.
#[derive(Clone, Copy)]
pub struct Parser<'s> {
    pub nodes: &'s Nodes<'s>,
    pub id: TypeId,
}

impl<'s> Parser<'s> {
    fn of(self, id: TypeId) -> Self {
        Self { id, ..self }
    }

    fn name(self) -> &'s str {
        self.nodes[self.id].name
    }

    fn array<'de, D: Deserializer<'de>>(self, array: &'s Array, input: D) -> Result<Value<'s>, D::Error> {
        match array.form {
            Form::String => String::deserialize(input).map(Value::Text),
            Form::Bytes => Ok(array.of_bytes(&bounded(array, Vec::deserialize(input)?)?)),
            Form::Characters(Charset::Ascii) => Ok(array.of_bytes(&bounded(array, Characters::deserialize(input)?)?)),
            Form::Characters(Charset::Utf16) => Ok(array.of_units(&bounded(array, Characters::deserialize(input)?)?)),
            Form::Elements => input.deserialize_seq(Of(self, array)),
        }
    }

    /// The error for a name that the datatype does not have.
    fn unknown<E: de::Error>(self, noun: &str, name: &str, known: impl Iterator<Item: AsRef<str>>) -> E {
        let help = nearest(name, known).map(|near| format!("; did you mean `{}`?", near.as_ref())).unwrap_or_default();
        E::custom(format_args!("`{}` has no {noun} `{name}`{help}", self.name()))
    }
}

impl<'de, 's> DeserializeSeed<'de> for Parser<'s> {
    type Value = Value<'s>;

    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<Value<'s>, D::Error> {
        match &self.nodes[self.id].shape {
            Shape::Number(of) => number(of.primitive, input),
            Shape::Enumeration(enumeration) if enumeration.is_boolean => bool::deserialize(input).map(Value::Bool),
            Shape::Enumeration(enumeration) => input.deserialize_any(Of(self, enumeration)),
            Shape::Array(array) => self.array(array, input),
            Shape::Record(record) => input.deserialize_any(Of(self, record)),
            // JSON has no use for the names, which serde wants for ever.
            Shape::Variant(variant) => input.deserialize_enum("", &[], Of(self, variant)),
        }
    }
}

fn number<'de, 's, D: Deserializer<'de>>(primitive: Primitive, input: D) -> Result<Value<'s>, D::Error> {
    match primitive {
        Primitive::Unsigned(8) => u8::deserialize(input).map(Value::from),
        Primitive::Unsigned(16) => u16::deserialize(input).map(Value::from),
        Primitive::Unsigned(32) => u32::deserialize(input).map(Value::from),
        Primitive::Unsigned(_) => u64::deserialize(input).map(Value::from),
        Primitive::Signed(8) => i8::deserialize(input).map(Value::from),
        Primitive::Signed(16) => i16::deserialize(input).map(Value::from),
        Primitive::Signed(32) => i32::deserialize(input).map(Value::from),
        Primitive::Signed(_) => i64::deserialize(input).map(Value::from),
        Primitive::Float(32) => Floats::deserialize(input).map(Value::F32),
        Primitive::Float(_) => Floats::deserialize(input).map(Value::F64),
    }
}

fn bounded<T, E: de::Error>(array: &Array, elements: Vec<T>) -> Result<Vec<T>, E> {
    if elements.len() > array.capacity {
        return Err(E::custom(format_args!("{} elements, where at most {} fit", elements.len(), array.capacity)));
    }
    Ok(elements)
}

/// Visits a value of the parser's datatype, which has the shape `S`.
struct Of<'s, S>(Parser<'s>, &'s S);

impl<'s> Of<'s, Enumeration<'s>> {
    fn numbered<'de, D: Deserializer<'de>>(self, input: D) -> Result<Value<'s>, D::Error> {
        Ok(self.1.decode(number(self.1.number.primitive, input)?.to_integer().unwrap_or_default()))
    }
}

impl<'s> Visitor<'_> for Of<'s, Enumeration<'s>> {
    type Value = Value<'s>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the name or number of an enumerator of `{}`", self.0.name())
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<Value<'s>, E> {
        self.1.parse(name).ok_or_else(|| self.0.unknown("enumerator", name, self.1.names()))
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Value<'s>, E> {
        self.numbered(number.into_deserializer())
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<Value<'s>, E> {
        self.numbered(number.into_deserializer())
    }
}

impl<'de, 's> Visitor<'de> for Of<'s, Array> {
    type Value = Value<'s>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "an array of `{}`", self.0.of(self.1.element).name())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut input: A) -> Result<Value<'s>, A::Error> {
        let Self(parser, array) = self;
        let elements = std::iter::from_fn(|| input.next_element_seed(parser.of(array.element)).transpose());
        let mut elements = bounded(array, elements.collect::<Result<_, _>>()?)?;
        let mut defaults = Defaults { nodes: parser.nodes, usage: &mut Usage::default() };
        let filled = defaults.fill(&mut elements, array.element, array.full_length);
        filled.map(|()| Value::Array(elements)).ok_or_else(|| de::Error::custom(fom::wire::ErrorKind::Limit))
    }
}

impl<'s> Of<'s, Record<'s>> {
    /// The record with these values, if each field has one.
    fn complete<E: de::Error>(self, values: Vec<Option<Value<'s>>>) -> Result<Value<'s>, E> {
        let fields = self.1.fields.iter().zip(values).map(|(field, value)| match value {
            Some(value) => Ok((field.key.as_str(), value)),
            None => Err(E::custom(format_args!("the field `{}` of `{}` is missing", field.key, self.0.name()))),
        });
        fields.collect::<Result<_, _>>().map(Value::Record)
    }
}

impl<'de, 's> Visitor<'de> for Of<'s, Record<'s>> {
    type Value = Value<'s>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the fields of `{}`", self.0.name())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut input: A) -> Result<Value<'s>, A::Error> {
        let values = self.1.fields.iter().map(|field| input.next_element_seed(self.0.of(field.datatype)));
        let values = values.collect::<Result<_, _>>()?;
        self.complete(values)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut input: A) -> Result<Value<'s>, A::Error> {
        let fields = &self.1.fields;
        let mut values = vec![None; fields.len()];
        while let Some(key) = input.next_key::<String>()? {
            let Some(position) = fields.iter().position(|field| field.key == key) else {
                return Err(self.0.unknown("field", &key, fields.iter().map(|field| &field.key)));
            };
            let value = input.next_value_seed(self.0.of(fields[position].datatype))?;
            if values[position].replace(value).is_some() {
                return Err(de::Error::custom(format_args!("the field `{key}` of `{}` is given twice", self.0.name())));
            }
        }
        self.complete(values)
    }
}

impl<'de, 's> Visitor<'de> for Of<'s, Variant<'s>> {
    type Value = Value<'s>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "an alternative of `{}`", self.0.name())
    }

    fn visit_enum<A: EnumAccess<'de>>(self, input: A) -> Result<Value<'s>, A::Error> {
        let Self(parser, variant) = self;
        let (key, content): (String, _) = input.variant()?;
        let keys = variant.cases.iter().map(|case| &case.key);
        let case = variant.case(&key).ok_or_else(|| parser.unknown("alternative", &key, keys))?;
        let carried = parser.of(variant.discriminant);
        let (discriminant, payload) = match (case.implied, case.payload) {
            (Some(_), Payload::Typed(id)) => (None, Some(content.newtype_variant_seed(parser.of(id))?)),
            (Some(_), _) => content.unit_variant().map(|()| (None, None))?,
            (None, Payload::None) => (Some(content.newtype_variant_seed(carried)?), None),
            (None, payload) => content.tuple_variant(2, Pair { carried, payload })?,
        };
        Ok(Value::Variant(Box::new(Alternative { name: &case.key, discriminant, payload })))
    }
}

/// Visits a discriminant and a payload.
struct Pair<'s> {
    carried: Parser<'s>,
    payload: Payload,
}

impl<'de, 's> Visitor<'de> for Pair<'s> {
    type Value = (Option<Value<'s>>, Option<Value<'s>>);

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a value of `{}` and a payload", self.carried.name())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut input: A) -> Result<Self::Value, A::Error> {
        let discriminant = input.next_element_seed(self.carried)?.ok_or_else(|| de::Error::invalid_length(0, &self))?;
        let payload = match self.payload {
            Payload::Typed(id) => input.next_element_seed(self.carried.of(id))?,
            Payload::None | Payload::Unknown => input.next_element()?.map(Value::Bytes),
        };
        Ok((Some(discriminant), Some(payload.ok_or_else(|| de::Error::invalid_length(1, &self))?)))
    }
}
