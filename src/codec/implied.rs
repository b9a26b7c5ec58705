//! The encoding that a Rust type has unless the FOM says otherwise.
//!
//! Most fields have it, and a field that names no codec costs rustc half as much.

use super::contract::{Codec, Datatype, Value};
use super::scalar::{Big, Measured};
use crate::quantity::{Number, Quantity, Unit};

/// A type with a usual encoding: its own for a generated one, and big-endian for a number.
pub trait Implied {
    /// That encoding.
    type Codec: Codec<Value = Self>;
}

impl<T: Datatype> Implied for T {
    type Codec = T::Codec;
}

impl<N: Implied + Number + Value, U: Unit> Implied for Quantity<N, U> {
    type Codec = Measured<N::Codec, U>;
}

macro_rules! numbers {
    ($($number:ty)*) => {$(
        impl Implied for $number {
            type Codec = Big<$number>;
        }
    )*};
}

numbers!(u8 u16 u32 u64 i8 i16 i32 i64 f32 f64);
