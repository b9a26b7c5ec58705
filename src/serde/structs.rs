//! Records and interactions.

use std::fmt;
use std::marker::PhantomData;

use serde_core::de::{self, Error as _, MapAccess, SeqAccess};
use serde_core::ser::SerializeStruct;
use serde_core::{Deserializer, Serializer};

use super::format::{Format, Formatted, Parsed};
use super::key::Key;

/// A generated struct.
pub trait Struct: Default {
    /// Its name in the FOM.
    const NAME: &'static str;
    /// Its fields' names, each once.
    const KEYS: &'static [&'static str];

    /// Shows each field to `visitor`.
    fn visit(&self, visitor: &mut impl Visit);
    /// Lends each field to `visitor`.
    fn visit_mut(&mut self, visitor: &mut impl VisitMut);
}

/// Looks at each field of a struct.
pub trait Visit {
    /// The next field.
    fn field<T, F: Format<T>>(&mut self, value: &T);
}

/// Changes each field of a struct.
pub trait VisitMut {
    /// The next field.
    fn field<T, F: Format<T>>(&mut self, value: &mut T);
}

/// Writes every field.
pub fn serialize_struct<T: Struct, S: Serializer>(value: &T, serializer: S) -> Result<S::Ok, S::Error> {
    struct Writer<S: SerializeStruct>(S, std::slice::Iter<'static, &'static str>, Result<(), S::Error>);

    impl<S: SerializeStruct> Visit for Writer<S> {
        fn field<T, F: Format<T>>(&mut self, value: &T) {
            if let (Some(key), Ok(())) = (self.1.next(), &self.2) {
                self.2 = self.0.serialize_field(key, &Formatted::<T, F>::new(value));
            }
        }
    }

    let mut writer = Writer(serializer.serialize_struct(T::NAME, T::KEYS.len())?, T::KEYS.iter(), Ok(()));
    value.visit(&mut writer);
    writer.2.and_then(|()| writer.0.end())
}

/// Reads every field. Only an optional one may be missing.
pub fn deserialize_struct<'de, T: Struct, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
    deserializer.deserialize_struct(T::NAME, T::KEYS, StructVisitor(PhantomData))
}

struct StructVisitor<T>(PhantomData<T>);

impl<'de, T: Struct> de::Visitor<'de> for StructVisitor<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "struct `{}`", T::NAME)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, elements: A) -> Result<T, A::Error> {
        let mut value = T::default();
        let mut reader = InOrder { elements, keys: T::KEYS.iter(), result: Ok(()), input: PhantomData };
        value.visit_mut(&mut reader);
        reader.result.map(|()| value)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<T, A::Error> {
        let mut value = T::default();
        // Most structs fit the array, and so need no allocation.
        let (mut few, mut many) = ([false; 32], Vec::new());
        let seen = few.get_mut(..T::KEYS.len()).unwrap_or_else(|| {
            many.resize(T::KEYS.len(), false);
            &mut many
        });
        while let Some(position) = entries.next_key_seed(Key::Field(T::KEYS))? {
            if std::mem::replace(&mut seen[position], true) {
                return Err(A::Error::duplicate_field(T::KEYS[position]));
            }
            let mut reader = ByKey { entries: &mut entries, ahead: position, result: Ok(()), input: PhantomData };
            value.visit_mut(&mut reader);
            reader.result?;
        }
        let mut missing = FirstMissing { fields: T::KEYS.iter().zip(seen.iter()), key: None };
        value.visit(&mut missing);
        missing.key.map_or(Ok(value), |key| Err(A::Error::missing_field(key)))
    }
}

struct InOrder<'de, A: SeqAccess<'de>> {
    elements: A,
    keys: std::slice::Iter<'static, &'static str>,
    result: Result<(), A::Error>,
    input: PhantomData<&'de ()>,
}

impl<'de, A: SeqAccess<'de>> VisitMut for InOrder<'de, A> {
    fn field<T, F: Format<T>>(&mut self, value: &mut T) {
        if let (Some(key), Ok(())) = (self.keys.next(), &self.result) {
            let element = self.elements.next_element::<Parsed<T, F>>();
            self.result =
                element.and_then(|e| e.ok_or_else(|| A::Error::missing_field(key))).map(|parsed| *value = parsed.value);
        }
    }
}

struct ByKey<'a, 'de, A: MapAccess<'de>> {
    entries: &'a mut A,
    /// The fields still to pass.
    ahead: usize,
    result: Result<(), A::Error>,
    input: PhantomData<&'de ()>,
}

impl<'de, A: MapAccess<'de>> VisitMut for ByKey<'_, 'de, A> {
    #[inline]
    fn field<T, F: Format<T>>(&mut self, value: &mut T) {
        if self.ahead == 0 {
            self.result = self.entries.next_value::<Parsed<T, F>>().map(|parsed| *value = parsed.value);
        }
        self.ahead = self.ahead.wrapping_sub(1);
    }
}

struct FirstMissing<I> {
    fields: I,
    key: Option<&'static str>,
}

impl<'a, I: Iterator<Item = (&'static &'static str, &'a bool)>> Visit for FirstMissing<I> {
    #[inline]
    fn field<T, F: Format<T>>(&mut self, _: &T) {
        let missing = self.fields.next().filter(|&(_, &seen)| !seen && !F::OPTIONAL);
        self.key = self.key.or(missing.map(|(&key, _)| key));
    }
}
