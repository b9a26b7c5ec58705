//! Variant records, as serde's externally tagged enums.

use std::fmt;
use std::marker::PhantomData;

use serde_core::Deserializer;
use serde_core::de::{self, EnumAccess, VariantAccess};

use super::key::Key;

/// A generated variant.
pub trait Choice: Sized {
    /// Its name in the FOM.
    const NAME: &'static str;
    /// Its Rust variants' names, each once.
    const KEYS: &'static [&'static str];

    /// The Rust variant at `position`, with its content from `access`.
    fn read<'de, A: VariantAccess<'de>>(position: usize, access: A) -> Result<Self, A::Error>;
}

/// Reads the name of an alternative, then its content.
pub fn deserialize_choice<'de, T: Choice, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
    deserializer.deserialize_enum(T::NAME, T::KEYS, ChoiceVisitor(PhantomData))
}

struct ChoiceVisitor<T>(PhantomData<T>);

impl<'de, T: Choice> de::Visitor<'de> for ChoiceVisitor<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "an alternative of `{}`", T::NAME)
    }

    fn visit_enum<A: EnumAccess<'de>>(self, data: A) -> Result<T, A::Error> {
        let (position, access) = data.variant_seed(Key::Alternative(T::KEYS))?;
        T::read(position, access)
    }
}
