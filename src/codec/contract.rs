//! What every encoding provides.

use std::fmt::Debug;

use super::error::Error;
use super::layout::Layout;
use super::stream::{Reader, Writer, append_zeros, check_size};

/// What every generated type is.
pub trait Value: Clone + Debug + Default + PartialEq + Send + Sync + 'static {}

impl<T: Clone + Debug + Default + PartialEq + Send + Sync + 'static> Value for T {}

/// A value of fixed size up to this is put together on the stack, and appended in one piece.
pub(super) const STACK_BYTES: usize = 128;

/// One way to put a Rust type on the wire. Only this crate implements it.
///
/// A `String` or a `Vec` does not tell its encoding, so each alias has its codec under the same name
/// in its package's `codec` module: `rpr::codec::RtIobjectId::to_bytes(&name)`. Records, variants and
/// enums have these methods themselves, through [`Encode`](crate::wire::Encode) and
/// [`Decode`](crate::wire::Decode).
pub trait Codec: Sized + 'static {
    /// The Rust type.
    type Value: Value;

    /// Other crates have no public name for its type, which seals the trait.
    #[doc(hidden)]
    const LAYOUT: Layout;

    /// The bytes of `value`.
    ///
    /// # Errors
    /// If the FOM cannot carry the value.
    #[inline]
    fn to_bytes(value: &Self::Value) -> Result<Vec<u8>, Error> {
        let mut bytes = Vec::new();
        Self::encode_into(value, &mut bytes)?;
        Ok(bytes)
    }

    /// Appends the bytes of `value` to `out`.
    ///
    /// # Errors
    /// If the FOM cannot carry the value. `out` is then as it was.
    #[inline]
    fn encode_into(value: &Self::Value, out: &mut Vec<u8>) -> Result<(), Error> {
        if const { !Self::LAYOUT.is_fixed } {
            let mut writer = Writer::new(out);
            let result = Self::write(value, &mut writer);
            return writer.finish(result);
        }
        if const { Self::LAYOUT.size <= STACK_BYTES } {
            let mut bytes = [0; STACK_BYTES];
            Self::put(value, &mut bytes, 0);
            out.extend_from_slice(&bytes[..Self::LAYOUT.size]);
        } else {
            Self::put(value, append_zeros(out, Self::LAYOUT.size), 0);
        }
        Ok(())
    }

    /// The value in `bytes`.
    ///
    /// # Errors
    /// If they are not one value.
    #[inline]
    fn from_bytes(bytes: &[u8]) -> Result<Self::Value, Error> {
        let mut value = Self::Value::default();
        match Self::decode_over(&mut value, bytes) {
            Ok(()) => Ok(value),
            Err(error) => Err(error),
        }
    }

    /// Replaces `value` with the one in `bytes`, and reuses its buffers.
    ///
    /// # Errors
    /// If they are not one value. `value` is then the default, never a mix of old and new.
    #[inline]
    fn decode_in_place(value: &mut Self::Value, bytes: &[u8]) -> Result<(), Error> {
        if const { Self::LAYOUT.is_fixed } && bytes.len() == Self::LAYOUT.size {
            Self::get(value, bytes, 0);
            return Ok(());
        }
        let result = Self::decode_over(value, bytes);
        if result.is_err() {
            *value = Self::Value::default();
        }
        result
    }

    /// Whether two values are the same on the wire. This is `==`, except that floats are compared by their bits: a
    /// NaN is the same as itself, and `0.0` is not `-0.0`.
    #[inline]
    fn same(one: &Self::Value, other: &Self::Value) -> bool {
        *one == *other
    }

    /// [`same`](Self::same) for the elements of two arrays.
    #[doc(hidden)]
    #[inline]
    fn all_same(ones: &[Self::Value], others: &[Self::Value]) -> bool {
        if ones.len() != others.len() {
            return false;
        }
        let mut index = 0;
        while index < ones.len() && Self::same(&ones[index], &others[index]) {
            index += 1;
        }
        index == ones.len()
    }

    /// Appends the bytes of `value`, and says whether there is one: an optional member's `None` is not sent.
    #[doc(hidden)]
    #[inline(never)]
    fn encode_present(value: &Self::Value, out: &mut Vec<u8>) -> Result<bool, Error> {
        if const { Self::LAYOUT.is_fixed } {
            Self::put(value, append_zeros(out, Self::LAYOUT.size), 0);
            Ok(true)
        } else {
            Self::encode_into(value, out).and(Ok(true))
        }
    }

    /// [`decode_in_place`](Self::decode_in_place), but after an error `value` may be a mix of old and new.
    #[doc(hidden)]
    #[inline(never)]
    fn decode_over(value: &mut Self::Value, bytes: &[u8]) -> Result<(), Error> {
        if const { Self::LAYOUT.is_fixed } {
            if bytes.len() != Self::LAYOUT.size {
                check_size(bytes, &Self::LAYOUT)?;
            }
            Self::get(value, bytes, 0);
            Ok(())
        } else {
            let mut reader = Reader::new(bytes);
            Self::read(value, &mut reader)?;
            reader.finish(Self::LAYOUT.boundary)
        }
    }

    /// For a fixed layout: fills in the value's bytes, which start at `at` and are zero.
    #[doc(hidden)]
    fn put(_: &Self::Value, _bytes: &mut [u8], _at: usize) {
        unreachable!("only a codec with a fixed layout is asked to put");
    }

    /// For a fixed layout: reads the value's bytes, which start at `at` and are all there.
    #[doc(hidden)]
    fn get(_: &mut Self::Value, _bytes: &[u8], _at: usize) {
        unreachable!("only a codec with a fixed layout is asked to get");
    }

    /// [`put`](Self::put) for the elements of an array, which fill `bytes`.
    #[doc(hidden)]
    #[inline]
    fn put_all(elements: &[Self::Value], bytes: &mut [u8]) {
        let mut index = 0;
        while index < elements.len() {
            Self::put(&elements[index], bytes, index * Self::LAYOUT.stride());
            index += 1;
        }
    }

    /// [`get`](Self::get) for the elements of an array, which fill `bytes`.
    #[doc(hidden)]
    #[inline]
    fn get_all(elements: &mut [Self::Value], bytes: &[u8]) {
        let mut index = 0;
        while index < elements.len() {
            Self::get(&mut elements[index], bytes, index * Self::LAYOUT.stride());
            index += 1;
        }
    }

    /// Aligns and writes a value. A codec with a varying layout must have its own.
    #[doc(hidden)]
    fn write(value: &Self::Value, writer: &mut Writer<'_>) -> Result<(), Error> {
        Self::put(value, writer.append_value(&Self::LAYOUT), 0);
        Ok(())
    }

    /// Aligns and reads a value. A codec with a varying layout must have its own.
    #[doc(hidden)]
    fn read(value: &mut Self::Value, reader: &mut Reader<'_>) -> Result<(), Error> {
        Self::get(value, reader.take_value(&Self::LAYOUT)?, 0);
        Ok(())
    }
}

/// A generated record, variant or enum, which has one encoding.
pub trait Datatype: Value {
    /// That encoding.
    type Codec: Codec<Value = Self>;
}
