//! Floats, of which JSON has only the finite ones.

use std::fmt;
use std::marker::PhantomData;
use std::str::FromStr;

use serde_core::de::{self, DeserializeOwned, Unexpected};
use serde_core::{Deserializer, Serialize, Serializer};

use super::format::Format;
use crate::quantity::Float;

/// A float as a number or, in a format for people to read, as `"NaN"`, `"Infinity"` or `"-Infinity"`.
#[derive(Debug)]
pub struct Floats;

impl<F: Float + FromStr + Serialize + DeserializeOwned> Format<F> for Floats {
    fn serialize<S: Serializer>(value: &F, serializer: S) -> Result<S::Ok, S::Error> {
        match value.widened() {
            wide if wide.is_finite() || !serializer.is_human_readable() => value.serialize(serializer),
            f64::INFINITY => serializer.serialize_str("Infinity"),
            f64::NEG_INFINITY => serializer.serialize_str("-Infinity"),
            _ => serializer.serialize_str("NaN"),
        }
    }

    fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<F, D::Error> {
        if deserializer.is_human_readable() {
            deserializer.deserialize_any(FloatVisitor(PhantomData))
        } else {
            F::deserialize(deserializer)
        }
    }
}

struct FloatVisitor<F>(PhantomData<F>);

/// The bits of an `f64` that an `f32` lacks.
const EXTRA_BITS: u32 = f64::MANTISSA_DIGITS - f32::MANTISSA_DIGITS;

#[expect(clippy::cast_precision_loss, reason = "a whole number is read as the nearest float")]
impl<F: Float + FromStr> de::Visitor<'_> for FloatVisitor<F> {
    type Value = F;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(r#"a number, "NaN", "Infinity" or "-Infinity""#)
    }

    fn visit_f64<E: de::Error>(self, value: f64) -> Result<F, E> {
        // Halfway between two `f32`s, only the digits tell which was written: 7.038531e-26 would round the wrong way.
        if value.to_bits().trailing_zeros() == EXTRA_BITS - 1 {
            self.visit_str(&value.to_string())
        } else {
            Ok(F::narrowed(value))
        }
    }

    fn visit_i64<E: de::Error>(self, value: i64) -> Result<F, E> {
        Ok(F::narrowed(value as f64))
    }

    fn visit_u64<E: de::Error>(self, value: u64) -> Result<F, E> {
        Ok(F::narrowed(value as f64))
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<F, E> {
        text.parse().map_err(|_| E::invalid_value(Unexpected::Str(text), &self))
    }

    /// Stored JSON may have `null` for a float that is not finite, and must still open.
    fn visit_unit<E: de::Error>(self) -> Result<F, E> {
        Ok(F::narrowed(f64::NAN))
    }
}
