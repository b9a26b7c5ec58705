//! How a member is written where its Rust type does not tell: a `u8` may be a number or a character.

use std::marker::PhantomData;

use serde_core::de::{self, Error as _};
use serde_core::{Deserialize, Deserializer, Serialize, Serializer};

use crate::bounded::BoundedVec;
use crate::storage::Storage;

/// One way to write a `T`.
pub trait Format<T> {
    /// Whether the member may be left out.
    const OPTIONAL: bool = false;

    /// Writes it.
    fn serialize<S: Serializer>(value: &T, serializer: S) -> Result<S::Ok, S::Error>;
    /// Reads it.
    fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error>;
}

/// A value to write in the format `F`.
#[derive(Debug)]
pub struct Formatted<'a, T, F>(&'a T, PhantomData<F>);

impl<'a, T, F> Formatted<'a, T, F> {
    /// Wraps it.
    pub fn new(value: &'a T) -> Self {
        Self(value, PhantomData)
    }
}

impl<T, F: Format<T>> Serialize for Formatted<'_, T, F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        F::serialize(self.0, serializer)
    }
}

/// A value that was read in the format `F`.
#[derive(Debug)]
pub struct Parsed<T, F> {
    /// The value.
    pub value: T,
    format: PhantomData<F>,
}

impl<'de, T, F: Format<T>> Deserialize<'de> for Parsed<T, F> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        F::deserialize(deserializer).map(|value| Self { value, format: PhantomData })
    }
}

/// As the type writes itself.
#[derive(Debug)]
pub struct Own;

impl<T: Serialize + de::DeserializeOwned> Format<T> for Own {
    fn serialize<S: Serializer>(value: &T, serializer: S) -> Result<S::Ok, S::Error> {
        value.serialize(serializer)
    }

    fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
        T::deserialize(deserializer)
    }
}

/// An option or a sequence, with what it holds in the format `F`.
#[derive(Debug)]
pub struct Each<F>(PhantomData<F>);

impl<T, F: Format<T>> Format<Option<T>> for Each<F> {
    const OPTIONAL: bool = true;

    fn serialize<S: Serializer>(value: &Option<T>, serializer: S) -> Result<S::Ok, S::Error> {
        value.as_ref().map(Formatted::<T, F>::new).serialize(serializer)
    }

    fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<T>, D::Error> {
        Ok(Option::<Parsed<T, F>>::deserialize(deserializer)?.map(|parsed| parsed.value))
    }
}

impl<T, F: Format<T>> Format<Vec<T>> for Each<F> {
    fn serialize<S: Serializer>(value: &Vec<T>, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(value.iter().map(Formatted::<T, F>::new))
    }

    fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<T>, D::Error> {
        Ok(Vec::<Parsed<T, F>>::deserialize(deserializer)?.into_iter().map(|parsed| parsed.value).collect())
    }
}

impl<T: Default, const MAX: usize, B: Storage<Item = T>, F: Format<T>> Format<BoundedVec<T, MAX, B>> for Each<F> {
    fn serialize<S: Serializer>(value: &BoundedVec<T, MAX, B>, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(value.iter().map(Formatted::<T, F>::new))
    }

    fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<BoundedVec<T, MAX, B>, D::Error> {
        <Self as Format<Vec<T>>>::deserialize(deserializer)?.try_into().map_err(D::Error::custom)
    }
}

impl<T: Serialize, const MAX: usize, B: Storage<Item = T>> Serialize for BoundedVec<T, MAX, B> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self[..].serialize(serializer)
    }
}

/// More than `MAX` elements are an error.
impl<'de, T: Default + Deserialize<'de>, const MAX: usize, B: Storage<Item = T>> Deserialize<'de>
    for BoundedVec<T, MAX, B>
{
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::deserialize(deserializer)?.try_into().map_err(D::Error::custom)
    }
}
