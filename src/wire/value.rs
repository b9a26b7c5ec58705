//! The types that know their own encoding.

use super::codec::Codec;
use crate::codec::contract::Datatype;
use crate::codec::error::Error;

/// A generated record, variant or enum, to bytes.
pub trait Encode {
    /// Its bytes.
    ///
    /// # Errors
    /// If the FOM cannot carry the value.
    fn to_bytes(&self) -> Result<Vec<u8>, Error>;

    /// Appends its bytes to `out`.
    ///
    /// # Errors
    /// If the FOM cannot carry the value. `out` is then as it was.
    fn encode_into(&self, out: &mut Vec<u8>) -> Result<(), Error>;
}

/// A generated record, variant or enum, from bytes.
pub trait Decode: Sized {
    /// The value in `bytes`.
    ///
    /// # Errors
    /// If they are not one value.
    fn from_bytes(bytes: &[u8]) -> Result<Self, Error>;

    /// Becomes the value in `bytes`, and reuses its buffers.
    ///
    /// # Errors
    /// If they are not one value. It is then the default, never a mix of old and new.
    fn decode_in_place(&mut self, bytes: &[u8]) -> Result<(), Error>;
}

impl<T: Datatype> Encode for T {
    #[inline]
    fn to_bytes(&self) -> Result<Vec<u8>, Error> {
        T::Codec::to_bytes(self)
    }

    #[inline]
    fn encode_into(&self, out: &mut Vec<u8>) -> Result<(), Error> {
        T::Codec::encode_into(self, out)
    }
}

impl<T: Datatype> Decode for T {
    #[inline]
    fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        <T::Codec as Codec>::from_bytes(bytes)
    }

    #[inline]
    fn decode_in_place(&mut self, bytes: &[u8]) -> Result<(), Error> {
        T::Codec::decode_in_place(self, bytes)
    }
}
