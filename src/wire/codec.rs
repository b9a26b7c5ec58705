//! The encodings of aliases.

use crate::codec::contract::{self, Value};
use crate::codec::error::Error;

/// One way to put a Rust type on the wire. Only this crate implements it.
///
/// A `String` or a `Vec` does not tell its encoding, so each alias has its codec under the same name
/// in its package's `codec` module: `rpr::codec::RtIobjectId::to_bytes(&name)`. Records, variants and
/// enums have these methods themselves, through [`Encode`](crate::wire::Encode) and
/// [`Decode`](crate::wire::Decode).
pub trait Codec: Sealed + 'static {
    /// The Rust type.
    type Value: Value;

    /// The bytes of `value`.
    ///
    /// # Errors
    /// If the FOM cannot carry the value.
    fn to_bytes(value: &Self::Value) -> Result<Vec<u8>, Error>;

    /// Appends the bytes of `value` to `out`.
    ///
    /// # Errors
    /// If the FOM cannot carry the value. `out` is then as it was.
    fn encode_into(value: &Self::Value, out: &mut Vec<u8>) -> Result<(), Error>;

    /// The value in `bytes`.
    ///
    /// # Errors
    /// If they are not one value.
    fn from_bytes(bytes: &[u8]) -> Result<Self::Value, Error>;

    /// Replaces `value` with the one in `bytes`, and reuses its buffers.
    ///
    /// # Errors
    /// If they are not one value. `value` is then the default, never a mix of old and new.
    fn decode_in_place(value: &mut Self::Value, bytes: &[u8]) -> Result<(), Error>;

    /// Whether two values are the same on the wire. This is `==`, except that floats are compared by their bits: a
    /// NaN is the same as itself, and `0.0` is not `-0.0`.
    fn same(one: &Self::Value, other: &Self::Value) -> bool;
}

/// Other crates cannot name it, and so cannot implement [`Codec`].
pub trait Sealed {}

impl<C: contract::Codec> Sealed for C {}

#[diagnostic::do_not_recommend]
impl<C: contract::Codec> Codec for C {
    type Value = C::Value;

    #[inline]
    fn to_bytes(value: &C::Value) -> Result<Vec<u8>, Error> {
        let mut bytes = Vec::new();
        C::append(value, &mut bytes)?;
        Ok(bytes)
    }

    #[inline]
    fn encode_into(value: &C::Value, out: &mut Vec<u8>) -> Result<(), Error> {
        C::append(value, out)
    }

    #[inline]
    fn from_bytes(bytes: &[u8]) -> Result<C::Value, Error> {
        <C as contract::Codec>::from_bytes(bytes)
    }

    #[inline]
    fn decode_in_place(value: &mut C::Value, bytes: &[u8]) -> Result<(), Error> {
        let result = contract::decode::<C>(value, bytes);
        if result.is_err() {
            *value = C::Value::default();
        }
        result
    }

    #[inline]
    fn same(one: &C::Value, other: &C::Value) -> bool {
        <C as contract::Codec>::same(one, other)
    }
}
