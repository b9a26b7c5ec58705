//! Variant records, plain and extendable. The macro writes one `match` for each thing that depends on the alternative.

use std::marker::PhantomData;

use super::contract::{Codec, STACK_BYTES, Value};
use super::error::{Error, ErrorKind, in_member};
use super::header::Header;
use super::layout::Layout;
use super::scalar::get;
use super::stream::{Reader, Writer};

/// A generated variant.
pub trait Alternatives: Value {
    /// The discriminant as the wire has it: a number, or a `bool`.
    type Tag: Copy + PartialEq;
    /// The encoding of that.
    type TagCodec: Codec<Value = Self::Tag>;
    /// The discriminant's name in the FOM.
    const DISCRIMINANT: &'static str;
    /// What comes before the payload.
    const HEADER: Header;

    /// Its tag, unless it carries a discriminant that chooses another alternative.
    fn tag(&self) -> Option<Self::Tag>;
    /// The alternative that `tag` chooses, with the default payload.
    fn chosen_by(tag: Self::Tag) -> Self;
    /// Hands its payload to `out`.
    fn write_payload(&self, out: PayloadWriter<'_, '_, Self>) -> Result<(), Error>;
    /// Replaces its payload with the one in `input`.
    fn read_payload(&mut self, input: PayloadReader<'_, '_, Self>) -> Result<(), Error>;

    /// [`Codec::same`], which a variant with floats must write out.
    #[inline]
    fn same_alternative(&self, other: &Self) -> bool {
        *self == *other
    }
}

/// The codec of a generated variant.
#[derive(Debug)]
pub struct Variant<V>(PhantomData<V>);

impl<V: Alternatives> Codec for Variant<V> {
    type Value = V;
    const LAYOUT: Layout = Layout::varying(V::HEADER.boundary);

    #[inline(never)]
    fn same(one: &V, other: &V) -> bool {
        one.same_alternative(other)
    }

    #[inline]
    fn write(variant: &V, writer: &mut Writer<'_>) -> Result<(), Error> {
        writer.align(V::HEADER.boundary);
        match variant.tag() {
            Some(tag) => variant.write_payload(PayloadWriter { writer, tag }),
            None => Err(writer.error(ErrorKind::Discriminant).in_member(V::DISCRIMINANT)),
        }
    }

    #[inline]
    fn read(variant: &mut V, reader: &mut Reader<'_>) -> Result<(), Error> {
        let (header, length) = match V::HEADER.read(reader) {
            Ok(header) => header,
            Err(error) => return Err(error.in_member(V::DISCRIMINANT)),
        };
        let tag = get::<V::TagCodec>(header, 0);
        // An alternative that stays keeps its buffers.
        if variant.tag() != Some(tag) {
            choose(variant, tag);
        }
        variant.read_payload(PayloadReader { reader, length, variant: PhantomData })
    }
}

/// Out of line, it leaves the registers to the usual case.
#[inline(never)]
fn choose<V: Alternatives>(variant: &mut V, tag: V::Tag) {
    *variant = V::chosen_by(tag);
}

/// Writes one alternative of `V`, at an aligned position.
pub struct PayloadWriter<'w, 'b, V: Alternatives> {
    writer: &'w mut Writer<'b>,
    tag: V::Tag,
}

impl<V: Alternatives> PayloadWriter<'_, '_, V> {
    /// Writes the header, and the payload of the alternative of that name.
    #[inline]
    pub fn write<C: Codec>(self, name: &'static str, payload: &C::Value) -> Result<(), Error> {
        if const { C::LAYOUT.is_fixed && V::HEADER.payload_at + C::LAYOUT.size <= STACK_BYTES } {
            let bytes = &mut [0; STACK_BYTES][..V::HEADER.payload_at + C::LAYOUT.size];
            V::TagCodec::put(&self.tag, bytes, 0);
            V::HEADER.put_length(bytes);
            C::put(payload, bytes, V::HEADER.payload_at);
            self.writer.out.extend_from_slice(bytes);
            Ok(())
        } else {
            let (start, header) = V::HEADER.write_start(self.writer);
            V::TagCodec::put(&self.tag, header, 0);
            in_member(name, C::write(payload, self.writer))?;
            V::HEADER.write_end(start, self.writer)
        }
    }

    /// Writes the header, and the bytes of an alternative that the FOM does not have.
    pub fn write_unknown(self, payload: &[u8]) -> Result<(), Error> {
        let (start, header) = V::HEADER.write_start(self.writer);
        V::TagCodec::put(&self.tag, header, 0);
        self.writer.out.extend_from_slice(payload);
        V::HEADER.write_end(start, self.writer)
    }
}

/// Reads one alternative of `V`, after its header.
#[derive(Debug)]
pub struct PayloadReader<'r, 'b, V> {
    reader: &'r mut Reader<'b>,
    length: usize,
    variant: PhantomData<V>,
}

impl<V: Alternatives> PayloadReader<'_, '_, V> {
    /// Reads the payload of the alternative of that name.
    #[inline(always)]
    #[expect(clippy::inline_always, reason = "the reader stays in registers if no call takes it")]
    pub fn read<C: Codec>(self, name: &'static str, payload: &mut C::Value) -> Result<(), Error> {
        let result = if const { V::HEADER.length_at.is_some() } {
            read_with_length::<C>(&V::HEADER, self.length, payload, self.reader)
        } else if const { C::LAYOUT.is_fixed } {
            match self.reader.take_aligned_value(&C::LAYOUT) {
                Ok(bytes) => C::get(payload, bytes, 0),
                Err(error) => return Err(error.in_member(name)),
            }
            Ok(())
        } else {
            C::read(payload, self.reader)
        };
        in_member(name, result)
    }

    /// The bytes of an alternative that the FOM does not have, or nothing if there are none.
    pub fn read_unknown(self) -> Result<Option<Vec<u8>>, Error> {
        let bytes = self.reader.take(self.length)?;
        Ok(if bytes.is_empty() { None } else { Some(bytes.to_vec()) })
    }
}

fn read_with_length<C: Codec>(
    header: &Header,
    length: usize,
    payload: &mut C::Value,
    reader: &mut Reader<'_>,
) -> Result<(), Error> {
    let surroundings = header.enter(length, C::LAYOUT.is_fixed, reader)?;
    C::read(payload, reader)?;
    header.leave(surroundings, reader)
}
