//! `HLAfixedRecord`. The macro writes one call for each field.

use std::marker::PhantomData;

use super::contract::{Codec, Value};
use super::error::Error;
use super::layout::Layout;
use super::stream::{Reader, Writer};

/// A generated record whose values all take the same bytes.
pub trait FixedFields: Value {
    /// Its shape on the wire.
    const LAYOUT: Layout;

    /// Puts each field at its offset in the record's `bytes`.
    fn put_fields(&self, bytes: &mut [u8]);
    /// Gets each field from its offset in the record's `bytes`.
    fn get_fields(&mut self, bytes: &[u8]);

    /// [`Codec::same`], which a record with floats must write out.
    #[inline]
    fn same_fields(&self, other: &Self) -> bool {
        *self == *other
    }
}

/// The codec of a record of fixed size.
#[derive(Debug)]
pub struct FixedRecord<R>(PhantomData<R>);

impl<R: FixedFields> Codec for FixedRecord<R> {
    type Value = R;
    const LAYOUT: Layout = R::LAYOUT;

    #[inline]
    fn same(one: &R, other: &R) -> bool {
        one.same_fields(other)
    }

    #[inline]
    fn put(record: &R, bytes: &mut [u8], at: usize) {
        record.put_fields(&mut bytes[at..at + R::LAYOUT.size]);
    }

    #[inline]
    fn get(record: &mut R, bytes: &[u8], at: usize) {
        record.get_fields(&bytes[at..at + R::LAYOUT.size]);
    }
}

/// A generated record whose values differ in size.
pub trait VaryingFields: Value {
    /// Its offset is a multiple of this.
    const BOUNDARY: usize;

    /// Writes each field.
    fn write_fields(&self, writer: &mut Writer<'_>) -> Result<(), Error>;
    /// Reads each field.
    fn read_fields(&mut self, reader: &mut Reader<'_>) -> Result<(), Error>;

    /// [`Codec::same`], which a record with floats must write out.
    #[inline]
    fn same_fields(&self, other: &Self) -> bool {
        *self == *other
    }
}

/// The codec of a record of varying size.
#[derive(Debug)]
pub struct VaryingRecord<R>(PhantomData<R>);

impl<R: VaryingFields> Codec for VaryingRecord<R> {
    type Value = R;
    const LAYOUT: Layout = Layout::varying(R::BOUNDARY);

    #[inline(never)]
    fn same(one: &R, other: &R) -> bool {
        one.same_fields(other)
    }

    #[inline(never)]
    fn write(record: &R, writer: &mut Writer<'_>) -> Result<(), Error> {
        writer.align(R::BOUNDARY);
        record.write_fields(writer)
    }

    #[inline(never)]
    fn read(record: &mut R, reader: &mut Reader<'_>) -> Result<(), Error> {
        reader.align(R::BOUNDARY);
        record.read_fields(reader)
    }
}
