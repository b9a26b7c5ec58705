//! What every encoding provides.

use std::fmt::Debug;

use super::error::{Error, ErrorKind};
use super::stream::{Reader, Writer, align};
use crate::packed::{Entries, flag, number};

/// What every generated type is.
pub trait Value: Clone + Debug + Default + PartialEq + Send + Sync + 'static {}

impl<T: Clone + Debug + Default + PartialEq + Send + Sync + 'static> Value for T {}

/// A datatype's shape on the wire, as the model worked it out.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub(super) boundary: usize,
    pub(super) min_size: usize,
    /// Whether every value takes `min_size` bytes, and any such bytes are a value.
    pub(super) is_fixed: bool,
}

impl Layout {
    pub(super) const fn unpack(entries: &mut Entries) -> Self {
        Self { boundary: number(entries.take()), min_size: number(entries.take()), is_fixed: flag(entries.take()) }
    }

    /// Of a type whose values all take `size` bytes.
    pub(super) const fn fixed(boundary: usize, size: usize) -> Self {
        Self { boundary, min_size: size, is_fixed: true }
    }

    /// Of a type whose values take at least `min_size` bytes.
    pub(super) const fn varying(boundary: usize, min_size: usize) -> Self {
        Self { boundary, min_size, is_fixed: false }
    }

    /// From the start of one element of fixed size to the start of the next.
    pub(super) const fn stride(self) -> usize {
        align(self.min_size, self.boundary)
    }
}

/// One way to put a Rust type on the wire.
///
/// A `String` or a `Vec` does not tell its encoding, so each alias has its codec under the same name
/// in its package's `codec` module: `rpr::codec::RtIobjectId::to_bytes(&name)`. Records, variants and
/// enums have these methods themselves, through [`Encode`](crate::wire::Encode) and
/// [`Decode`](crate::wire::Decode).
pub trait Codec: Sized + 'static {
    /// The Rust type.
    type Value: Value;

    #[doc(hidden)]
    const LAYOUT: Layout;

    /// The bytes of `value`.
    ///
    /// # Errors
    /// If the FOM cannot carry the value.
    #[inline]
    fn to_bytes(value: &Self::Value) -> Result<Vec<u8>, Error> {
        let mut bytes = Vec::new();
        Self::encode_into(value, &mut bytes).map(|()| bytes)
    }

    /// Appends the bytes of `value` to `out`.
    ///
    /// # Errors
    /// If the FOM cannot carry the value. `out` is then as it was.
    #[inline]
    fn encode_into(value: &Self::Value, out: &mut Vec<u8>) -> Result<(), Error> {
        let start = out.len();
        write::<Self>(value, &mut Writer::new(out)).inspect_err(|_| out.truncate(start))
    }

    /// The value in `bytes`.
    ///
    /// # Errors
    /// If they are not one value.
    #[inline]
    fn from_bytes(bytes: &[u8]) -> Result<Self::Value, Error> {
        let mut value = Self::Value::default();
        read_all::<Self>(&mut value, bytes)?;
        Ok(value)
    }

    /// Replaces `value` with the one in `bytes`, and reuses its buffers.
    ///
    /// # Errors
    /// If they are not one value. `value` is then the default, never a mix of old and new.
    #[inline]
    fn decode_in_place(value: &mut Self::Value, bytes: &[u8]) -> Result<(), Error> {
        #[cold]
        fn reset<C: Codec>(value: &mut C::Value) {
            *value = C::initial();
        }
        read_all::<Self>(value, bytes).inspect_err(|_| reset::<Self>(value))
    }

    /// Whether two values are the same, as far as peers need to hear.
    #[doc(hidden)]
    #[inline]
    fn same(one: &Self::Value, other: &Self::Value) -> bool {
        one == other
    }

    /// The default, with as many elements as the cardinality asks for.
    #[doc(hidden)]
    fn initial() -> Self::Value {
        Self::Value::default()
    }

    /// Appends the bytes of `value`, and says whether there is one: an optional member's `None` is not sent.
    #[doc(hidden)]
    #[inline]
    fn encode_present(value: &Self::Value, out: &mut Vec<u8>) -> Result<bool, Error> {
        Self::encode_into(value, out).map(|()| true)
    }

    /// For a fixed layout: fills in `bytes`, which are zero and of just the right size.
    #[doc(hidden)]
    fn put(_: &Self::Value, _bytes: &mut [u8]) {
        unreachable!("only a codec with a fixed layout is asked to put");
    }

    /// For a fixed layout: reads `bytes`, which are of just the right size.
    #[doc(hidden)]
    fn get(_: &mut Self::Value, _bytes: &[u8]) {
        unreachable!("only a codec with a fixed layout is asked to get");
    }

    /// For a varying layout: writes at an aligned position.
    #[doc(hidden)]
    fn write(_: &Self::Value, _: &mut Writer<'_>) -> Result<(), Error> {
        unreachable!("only a codec with a varying layout is asked to write");
    }

    /// Reads at an aligned position. A fixed layout gets here only when bytes are missing, to say where.
    #[doc(hidden)]
    #[inline]
    fn read(value: &mut Self::Value, reader: &mut Reader<'_>) -> Result<(), Error> {
        reader.take(Self::LAYOUT.min_size).map(|bytes| Self::get(value, bytes))
    }
}

/// A generated record, variant or enum, which has one encoding.
pub trait Datatype: Value {
    /// That encoding.
    type Codec: Codec<Value = Self>;
}

/// Aligns and writes a value.
#[inline(always)]
pub(super) fn write<C: Codec>(value: &C::Value, writer: &mut Writer<'_>) -> Result<(), Error> {
    writer.align(C::LAYOUT.boundary);
    if const { C::LAYOUT.is_fixed } {
        C::put(value, writer.append(C::LAYOUT.min_size));
        Ok(())
    } else {
        C::write(value, writer)
    }
}

/// Aligns and reads a value.
#[inline(always)]
pub(super) fn read<C: Codec>(value: &mut C::Value, reader: &mut Reader<'_>) -> Result<(), Error> {
    reader.align(C::LAYOUT.boundary);
    read_aligned::<C>(value, reader)
}

/// Reads a value, with one check of the length if its size is fixed.
#[inline(always)]
pub(super) fn read_aligned<C: Codec>(value: &mut C::Value, reader: &mut Reader<'_>) -> Result<(), Error> {
    if const { !C::LAYOUT.is_fixed } {
        C::read(value, reader)
    } else if let Some(bytes) = reader.try_take(C::LAYOUT.min_size) {
        C::get(value, bytes);
        Ok(())
    } else {
        Err(truncated::<C>(reader.rest, reader.offset()))
    }
}

/// Finds the field at which the bytes of a fixed-size value run out.
///
/// It takes nothing by mutable reference, so that the common path can keep its state in registers.
#[cold]
#[inline(never)]
fn truncated<C: Codec>(rest: &[u8], offset: usize) -> Error {
    let field = C::read(&mut C::Value::default(), &mut Reader::at(rest, offset)).err();
    field.unwrap_or_else(|| Error::new(ErrorKind::Truncated, offset + rest.len()))
}

#[inline(always)]
fn read_all<C: Codec>(value: &mut C::Value, bytes: &[u8]) -> Result<(), Error> {
    let mut reader = Reader::at(bytes, 0);
    read::<C>(value, &mut reader)?;
    reader.finish(C::LAYOUT.boundary)
}
