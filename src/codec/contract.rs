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

/// One way to put a Rust type on the wire. Users see it as [`wire::Codec`](crate::wire::Codec), without its workings.
pub trait Codec: Sized + 'static {
    /// The Rust type.
    type Value: Value;
    /// Its shape on the wire. For a fixed one a codec has [`put`](Self::put) and [`get`](Self::get) of its own, and
    /// otherwise [`write`](Self::write) and [`read`](Self::read).
    const LAYOUT: Layout;

    /// Appends the bytes of a whole value. After an error `out` is as it was.
    #[inline]
    fn append(value: &Self::Value, out: &mut Vec<u8>) -> Result<(), Error> {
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

    /// The value that `bytes` are.
    #[inline]
    fn from_bytes(bytes: &[u8]) -> Result<Self::Value, Error> {
        let mut value = Self::Value::default();
        match Self::decode_over(&mut value, bytes) {
            Ok(()) => Ok(value),
            Err(error) => Err(error),
        }
    }

    /// `==`, except that floats are compared by their bits.
    #[inline]
    fn same(one: &Self::Value, other: &Self::Value) -> bool {
        *one == *other
    }

    /// [`same`](Self::same) for the elements of two arrays.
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

    /// Appends the bytes of a member, and says whether it has any: an optional one's `None` is not sent.
    ///
    /// This and [`decode_over`](Self::decode_over) serve objects and interactions, and are compiled once for each type.
    #[inline(never)]
    fn encode_present(value: &Self::Value, out: &mut Vec<u8>) -> Result<bool, Error> {
        if const { Self::LAYOUT.is_fixed } {
            Self::put(value, append_zeros(out, Self::LAYOUT.size), 0);
            Ok(true)
        } else {
            Self::append(value, out).and(Ok(true))
        }
    }

    /// [`encode_present`](Self::encode_present), inlined into its caller.
    #[inline]
    fn append_present(value: &Self::Value, out: &mut Vec<u8>) -> Result<bool, Error> {
        Self::append(value, out).and(Ok(true))
    }

    /// Replaces `value` with the one that `bytes` are, and reuses its buffers. After an error it is a mix of old and new.
    #[inline(never)]
    fn decode_over(value: &mut Self::Value, bytes: &[u8]) -> Result<(), Error> {
        decode::<Self>(value, bytes)
    }

    /// For a fixed layout: fills in the value's bytes, which start at `at` and are zero.
    fn put(_: &Self::Value, _bytes: &mut [u8], _at: usize) {
        unreachable!("only a codec with a fixed layout is asked to put");
    }

    /// For a fixed layout: reads the value's bytes, which start at `at` and are all there.
    fn get(_: &mut Self::Value, _bytes: &[u8], _at: usize) {
        unreachable!("only a codec with a fixed layout is asked to get");
    }

    /// [`put`](Self::put) for the elements of an array, which fill `bytes`.
    #[inline]
    fn put_all(elements: &[Self::Value], bytes: &mut [u8]) {
        let mut index = 0;
        while index < elements.len() {
            Self::put(&elements[index], bytes, index * Self::LAYOUT.stride());
            index += 1;
        }
    }

    /// [`get`](Self::get) for the elements of an array, which fill `bytes`.
    #[inline]
    fn get_all(elements: &mut [Self::Value], bytes: &[u8]) {
        let mut index = 0;
        while index < elements.len() {
            Self::get(&mut elements[index], bytes, index * Self::LAYOUT.stride());
            index += 1;
        }
    }

    /// Aligns and writes a value.
    #[inline]
    fn write(value: &Self::Value, writer: &mut Writer<'_>) -> Result<(), Error> {
        Self::append(value, writer.aligned(Self::LAYOUT.boundary))
    }

    /// Aligns and reads a value.
    #[inline]
    fn read(value: &mut Self::Value, reader: &mut Reader<'_>) -> Result<(), Error> {
        Self::get(value, reader.take_value(&Self::LAYOUT)?, 0);
        Ok(())
    }
}

/// [`Codec::decode_over`], for a caller that may inline it.
#[inline]
pub(crate) fn decode<C: Codec>(value: &mut C::Value, bytes: &[u8]) -> Result<(), Error> {
    if const { C::LAYOUT.is_fixed } {
        if bytes.len() != C::LAYOUT.size {
            check_size(bytes, &C::LAYOUT)?;
        }
        C::get(value, bytes, 0);
        Ok(())
    } else {
        let mut reader = Reader::new(bytes);
        C::read(value, &mut reader)?;
        reader.finish(C::LAYOUT.boundary)
    }
}

/// A generated record, variant or enum, which has one encoding.
pub trait Datatype: Value {
    /// That encoding.
    type Codec: Codec<Value = Self>;
}
