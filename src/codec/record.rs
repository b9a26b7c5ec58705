//! Fixed records, through a walk over their fields.

use std::fmt;
use std::marker::PhantomData;

use super::contract::{self, Codec, Layout, Value};
use super::count::Count;
use super::error::Error;
use super::stream::{Reader, Writer, align};
use crate::packed::{Entries, Packed};

/// A generated record. The macro lists its fields twice, and all else is written here.
pub trait Fields: Value {
    /// Its layout, its name in Rust, then its fields' names in the FOM and in Rust.
    const TABLE: Packed;

    /// Shows each field to `visitor`.
    fn visit<V: Visit>(&self, visitor: &mut V);
    /// Lends each field to `visitor`.
    fn visit_mut<V: VisitMut>(&mut self, visitor: &mut V);
}

/// What reading and writing a record need besides its fields.
pub trait Framed {
    /// The next field is a lengthless array of this length.
    #[inline(always)]
    fn count(&mut self, _: Count) {}

    /// One of RPR's padding fields, which the struct does not have.
    #[inline(always)]
    fn pad_to(&mut self, _multiple: usize) {}
}

/// Looks at each field of a struct.
pub trait Visit: Framed {
    /// The next field.
    fn field<C: Codec>(&mut self, value: &C::Value);
}

/// Changes each field of a struct.
pub trait VisitMut: Framed {
    /// The next field.
    fn field<C: Codec>(&mut self, value: &mut C::Value);
}

/// `HLAfixedRecord`.
#[derive(Debug)]
pub struct Record<R>(PhantomData<R>);

/// What [`Fields::TABLE`] holds.
struct Table {
    layout: Layout,
    names: Entries,
    rust_name: &'static str,
    rust_names: Entries,
}

impl<R: Fields> Record<R> {
    const TABLE: Table = {
        let mut entries = Entries::of(R::TABLE);
        let (layout, rust_name) = (Layout::unpack(&mut entries), entries.take());
        Table { layout, rust_name, names: entries.take_run(entries.len() / 2), rust_names: entries }
    };
}

impl<R: Fields> Codec for Record<R> {
    type Value = R;
    const LAYOUT: Layout = Self::TABLE.layout;

    #[inline(always)]
    fn put(record: &R, bytes: &mut [u8]) {
        record.visit(&mut Block { bytes, end: 0 });
    }

    #[inline(always)]
    fn get(record: &mut R, bytes: &[u8]) {
        record.visit_mut(&mut Block { bytes, end: 0 });
    }

    #[inline]
    fn write(record: &R, writer: &mut Writer<'_>) -> Result<(), Error> {
        let mut walk = Walk { stream: writer, done: 0, result: Ok(()) };
        record.visit(&mut walk);
        walk.finish(Self::TABLE.names)
    }

    #[inline]
    fn read(record: &mut R, reader: &mut Reader<'_>) -> Result<(), Error> {
        let mut walk = Walk { stream: reader, done: 0, result: Ok(()) };
        record.visit_mut(&mut walk);
        walk.finish(Self::TABLE.names)
    }
}

/// The bytes of a record of fixed size. Once inlined, every offset is a constant.
struct Block<B> {
    bytes: B,
    end: usize,
}

impl<B> Block<B> {
    #[inline(always)]
    fn next(&mut self, field: Layout) -> std::ops::Range<usize> {
        let start = align(self.end, field.boundary);
        self.end = start + field.min_size;
        start..self.end
    }
}

impl<B> Framed for Block<B> {}

impl Visit for Block<&mut [u8]> {
    #[inline(always)]
    fn field<C: Codec>(&mut self, value: &C::Value) {
        let range = self.next(C::LAYOUT);
        C::put(value, &mut self.bytes[range]);
    }
}

impl VisitMut for Block<&[u8]> {
    #[inline(always)]
    fn field<C: Codec>(&mut self, value: &mut C::Value) {
        let range = self.next(C::LAYOUT);
        C::get(value, &self.bytes[range]);
    }
}

/// Field after field through a stream. It keeps the first failure, so generated code needs no `?`.
struct Walk<'s, S> {
    stream: &'s mut S,
    done: usize,
    result: Result<(), Error>,
}

impl<S> Walk<'_, S> {
    #[inline(always)]
    fn step(&mut self, field: impl FnOnce(&mut S) -> Result<(), Error>) {
        if self.result.is_ok() {
            match field(self.stream) {
                Ok(()) => self.done += 1,
                failure => self.result = failure,
            }
        }
    }

    #[inline(always)]
    fn finish(self, names: Entries) -> Result<(), Error> {
        #[cold]
        fn name(names: Entries, position: usize) -> &'static str {
            names.get(position)
        }
        self.result.map_err(|error| error.in_member(name(names, self.done)))
    }
}

impl Framed for Walk<'_, Writer<'_>> {
    fn count(&mut self, count: Count) {
        self.stream.progress.stated = Some(count);
    }

    fn pad_to(&mut self, multiple: usize) {
        self.stream.align(multiple);
    }
}

impl Visit for Walk<'_, Writer<'_>> {
    #[inline(always)]
    fn field<C: Codec>(&mut self, value: &C::Value) {
        self.step(|writer| contract::write::<C>(value, writer));
    }
}

impl Framed for Walk<'_, Reader<'_>> {
    fn count(&mut self, count: Count) {
        self.stream.progress.stated = Some(count);
    }

    fn pad_to(&mut self, multiple: usize) {
        self.stream.align(multiple);
    }
}

impl VisitMut for Walk<'_, Reader<'_>> {
    #[inline(always)]
    fn field<C: Codec>(&mut self, value: &mut C::Value) {
        self.step(|reader| contract::read::<C>(value, reader));
    }
}

/// What `derive(Debug)` would write.
pub fn debug_fields<R: Fields>(record: &R, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    struct Printer<'f, 'g> {
        out: fmt::DebugStruct<'f, 'g>,
        names: Entries,
        done: usize,
    }

    impl Framed for Printer<'_, '_> {}

    impl Visit for Printer<'_, '_> {
        fn field<C: Codec>(&mut self, value: &C::Value) {
            self.out.field(self.names.get(self.done), value);
            self.done += 1;
        }
    }

    let Table { rust_name, rust_names, .. } = Record::<R>::TABLE;
    let mut printer = Printer { out: f.debug_struct(rust_name), names: rust_names, done: 0 };
    record.visit(&mut printer);
    printer.out.finish()
}
