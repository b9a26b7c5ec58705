//! Variant records, plain and extendable.

use std::marker::PhantomData;

use super::array::Array;
use super::contract::{self, Codec, Layout, Value};
use super::error::{Error, ErrorKind};
use super::framing::{Lengthless, MAX_COUNT};
use super::scalar::{Big, get};
use super::stream::{Reader, Writer, align};
use crate::packed::{Entries, Packed, keywords, number};

keywords! {
    /// How a variant's payload follows its discriminant.
    pub enum VariantFraming {
        /// `HLAvariantRecord`: directly.
        Plain,
        /// `HLAextendableVariantRecord`: after its length.
        Extendable,
        /// `RPRextendedVariantRecord`: after a length that some encoders get wrong, and that therefore
        /// counts only for an unknown alternative.
        Extended,
    }
}

/// The discriminant of `V` as a number or a `bool`.
pub type Tag<V> = <<V as Alternatives>::TagCodec as Codec>::Value;

/// A generated variant. The macro writes one `match` each way.
pub trait Alternatives: Value {
    /// The discriminant's representation.
    type TagCodec: Codec<Value: Copy>;
    /// The four constants below.
    const TABLE: Packed;
    /// The discriminant's name in the FOM.
    const DISCRIMINANT: &'static str = Entries::of(Self::TABLE).get(0);
    /// How the payload follows the discriminant.
    const FRAMING: VariantFraming = VariantFraming::unpack(Entries::of(Self::TABLE).get(1));
    /// The payload starts at a multiple of this.
    const PAYLOAD_BOUNDARY: usize = number(Entries::of(Self::TABLE).get(2));
    /// Its shape on the wire.
    const LAYOUT: Layout = Layout::unpack(&mut Entries::of(Self::TABLE).skip(3));

    /// Hands the chosen alternative to `out`.
    fn write(&self, out: AlternativeWriter<'_, '_, Self>) -> Result<(), Error>;
    /// Becomes the alternative that `tag` chooses.
    fn read(&mut self, tag: Tag<Self>, input: AlternativeReader<'_, '_, Self>) -> Result<(), Error>;
}

/// The codec of a generated variant.
#[derive(Debug)]
pub struct Variant<V>(PhantomData<V>);

impl<V: Alternatives> Codec for Variant<V> {
    type Value = V;
    const LAYOUT: Layout = V::LAYOUT;

    #[inline(always)]
    fn write(variant: &V, writer: &mut Writer<'_>) -> Result<(), Error> {
        variant.write(AlternativeWriter(writer, PhantomData))
    }

    #[inline(always)]
    fn read(variant: &mut V, reader: &mut Reader<'_>) -> Result<(), Error> {
        let (tag, length) = if let Some(header) = reader.try_take(const { header_size::<V>() }) {
            parse_header::<V>(header)
        } else {
            // The padding may be missing at the very end, but nothing else.
            let header = reader.take(unpadded_header_size::<V>()).map_err(|error| error.in_member(V::DISCRIMINANT))?;
            reader.skip(reader.rest.len());
            parse_header::<V>(header)
        };
        variant.read(tag, AlternativeReader { reader, length, variant: PhantomData })
    }
}

/// The discriminant, and the payload's length for the framings that have one.
#[inline(always)]
fn parse_header<V: Alternatives>(header: &[u8]) -> (Tag<V>, usize) {
    let length = if V::FRAMING == VariantFraming::Plain {
        0
    } else {
        get::<Big<u32>>(&header[unpadded_header_size::<V>() - 4..][..4])
    };
    (get::<V::TagCodec>(&header[..V::TagCodec::LAYOUT.min_size]), length as usize)
}

/// The discriminant, and the length if there is one.
const fn unpadded_header_size<V: Alternatives>() -> usize {
    let tag = V::TagCodec::LAYOUT.min_size;
    if matches!(V::FRAMING, VariantFraming::Plain) { tag } else { align(tag, 4) + 4 }
}

/// All that comes before the payload.
const fn header_size<V: Alternatives>() -> usize {
    align(unpadded_header_size::<V>(), V::PAYLOAD_BOUNDARY)
}

/// Writes one alternative of `V`.
#[derive(Debug)]
pub struct AlternativeWriter<'w, 'b, V>(&'w mut Writer<'b>, PhantomData<V>);

impl<V: Alternatives> AlternativeWriter<'_, '_, V> {
    /// Fails, because the discriminant that a Rust variant carries does not choose that variant.
    #[inline(always)]
    pub fn refuse(self) -> Result<(), Error> {
        Err(self.0.error(ErrorKind::Discriminant).in_member(V::DISCRIMINANT))
    }

    /// Writes the discriminant and the bytes of an alternative that the FOM does not have.
    pub fn unknown(self, tag: Tag<V>, bytes: &Vec<u8>) -> Result<(), Error> {
        self.write::<Array<Vec<u8>, Big<u8>, Lengthless, 0, MAX_COUNT, 1, 0>>(V::DISCRIMINANT, tag, bytes)
    }

    /// Writes the discriminant and the payload.
    #[inline(always)]
    pub fn write<C: Codec>(self, name: &'static str, tag: Tag<V>, payload: &C::Value) -> Result<(), Error> {
        let (writer, header) = (self.0, const { header_size::<V>() });
        let start = writer.out.len();
        let bytes = writer.append(header + if C::LAYOUT.is_fixed { C::LAYOUT.min_size } else { 0 });
        V::TagCodec::put(&tag, &mut bytes[..V::TagCodec::LAYOUT.min_size]);
        if const { C::LAYOUT.is_fixed } {
            C::put(payload, &mut bytes[header..]);
        } else {
            C::write(payload, writer).map_err(|error| error.in_member(name))?;
        }
        if V::FRAMING != VariantFraming::Plain {
            let length =
                u32::try_from(writer.out.len() - start - header).map_err(|_| writer.error(ErrorKind::Limit))?;
            Big::<u32>::put(&length, &mut writer.out[start + unpadded_header_size::<V>() - 4..][..4]);
        }
        Ok(())
    }
}

/// Reads one alternative of `V`.
#[derive(Debug)]
pub struct AlternativeReader<'r, 'b, V> {
    reader: &'r mut Reader<'b>,
    length: usize,
    variant: PhantomData<V>,
}

impl<V: Alternatives> AlternativeReader<'_, '_, V> {
    /// Reads into the buffers of `payload`, then makes `variant` what `wrap` gives for it.
    #[inline(always)]
    pub fn read<C: Codec, W: FnOnce(C::Value) -> V>(
        self,
        name: &'static str,
        mut payload: C::Value,
        variant: &mut V,
        wrap: W,
    ) -> Result<(), Error> {
        let result = match V::FRAMING {
            VariantFraming::Plain => contract::read_aligned::<C>(&mut payload, self.reader),
            VariantFraming::Extended if C::LAYOUT.is_fixed => contract::read_aligned::<C>(&mut payload, self.reader),
            // The length may overstate, but nothing else ends a lengthless array.
            VariantFraming::Extended => {
                self.reader.up_to(self.length, |reader| contract::read_aligned::<C>(&mut payload, reader))
            }
            VariantFraming::Extendable => {
                self.reader.within(self.length, |reader| contract::read_aligned::<C>(&mut payload, reader))
            }
        };
        result.map_err(|error| error.in_member(name))?;
        *variant = wrap(payload);
        Ok(())
    }

    /// The bytes of an alternative that the FOM does not have, or nothing if there are none.
    #[inline]
    pub fn unknown(self) -> Result<Option<Vec<u8>>, Error> {
        Ok(Some(self.reader.take(self.length)?).filter(|bytes| !bytes.is_empty()).map(<[u8]>::to_vec))
    }
}
