//! A codec chosen at run time, for values that are known only as `dyn Any`.

use std::any::Any;
use std::fmt::Debug;
use std::marker::PhantomData;

use super::contract::Codec;
use super::error::Error;
use super::list::Pick;

/// All that a [`Codec`] and its type can do. Every value given to it must be of that type.
pub trait Erased {
    /// Appends `value`, and says whether there is one to send.
    fn encode(&self, value: &dyn Any, out: &mut Vec<u8>) -> Result<bool, Error>;
    /// Replaces `value`, unless `bytes` are bad.
    fn decode(&self, value: &mut dyn Any, bytes: &[u8]) -> Result<(), Error>;
    /// Makes `value` a clone of `source`.
    fn assign(&self, value: &mut dyn Any, source: &dyn Any);
    /// Compares two values.
    fn equal(&self, value: &dyn Any, other: &dyn Any) -> bool;
    /// The value, to print.
    fn printable<'a>(&self, value: &'a dyn Any) -> &'a dyn Debug;
}

impl Pick for &'static dyn Erased {
    #[inline]
    fn of<C: Codec>() -> Self {
        &Erasing::<C>(PhantomData)
    }
}

struct Erasing<C>(PhantomData<C>);

const MISMATCH: &str = "the macro lists an interaction's fields in the order of its parameters";

impl<C: Codec> Erasing<C> {
    fn typed(value: &dyn Any) -> &C::Value {
        value.downcast_ref().expect(MISMATCH)
    }

    fn typed_mut(value: &mut dyn Any) -> &mut C::Value {
        value.downcast_mut().expect(MISMATCH)
    }
}

impl<C: Codec> Erased for Erasing<C> {
    fn encode(&self, value: &dyn Any, out: &mut Vec<u8>) -> Result<bool, Error> {
        C::encode_present(Self::typed(value), out)
    }

    fn decode(&self, value: &mut dyn Any, bytes: &[u8]) -> Result<(), Error> {
        C::from_bytes(bytes).map(|decoded| *Self::typed_mut(value) = decoded)
    }

    fn assign(&self, value: &mut dyn Any, source: &dyn Any) {
        Self::typed_mut(value).clone_from(Self::typed(source));
    }

    fn equal(&self, value: &dyn Any, other: &dyn Any) -> bool {
        Self::typed(value) == Self::typed(other)
    }

    fn printable<'a>(&self, value: &'a dyn Any) -> &'a dyn Debug {
        Self::typed(value)
    }
}
