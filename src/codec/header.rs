//! What comes before the payload of a variant record, whatever its alternatives are.

use super::error::{Error, ErrorKind};
use super::stream::{Reader, Surroundings, Writer, append_zeros};

/// How a variant's payload follows its discriminant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VariantFraming {
    /// `HLAvariantRecord`: directly.
    Plain,
    /// `HLAextendableVariantRecord`: after its length.
    Extendable,
    /// `RPRextendedVariantRecord`: after a length that some encoders get wrong, and that therefore
    /// counts only where nothing else tells the payload's end.
    Extended,
}

/// The header of a variant record, as the model lays it out.
#[derive(Clone, Copy, Debug)]
pub struct Header {
    /// How the payload follows the discriminant.
    pub framing: VariantFraming,
    /// The variant's offset is a multiple of this.
    pub boundary: usize,
    /// Where the payload's length is, if the framing has one.
    pub length_at: Option<usize>,
    /// Where the discriminant ends, or else the length.
    pub end: usize,
    /// Where the payload starts.
    pub payload_at: usize,
}

impl Header {
    /// Aligns and appends a header of zeros, to take the discriminant. Gives its offset too, for [`Self::write_end`].
    #[inline]
    pub fn write_start<'w>(&self, writer: &'w mut Writer<'_>) -> (usize, &'w mut [u8]) {
        writer.align(self.boundary);
        (writer.offset(), append_zeros(writer.out, self.payload_at))
    }

    /// Fills in the length of the payload that was just written, in the header at `start`.
    #[inline]
    pub fn write_end(&self, start: usize, writer: &mut Writer<'_>) -> Result<(), Error> {
        let size = writer.offset() - start;
        if self.length_at.is_some() && u32::try_from(size).is_err() {
            return Err(writer.error(ErrorKind::Limit));
        }
        let first = writer.out.len() - size;
        self.put_length(&mut writer.out[first..]);
        Ok(())
    }

    /// Fills in the length of the payload, in the bytes of a whole variant.
    #[inline]
    pub(super) fn put_length(&self, variant: &mut [u8]) {
        if let (Some(at), Ok(length)) = (self.length_at, u32::try_from(variant.len() - self.payload_at)) {
            variant[at..at + 4].copy_from_slice(&length.to_be_bytes());
        }
    }

    /// Aligns and reads a header. Gives its bytes, which start with the discriminant, and the payload's length or zero.
    #[inline]
    pub fn read<'a>(&self, reader: &mut Reader<'a>) -> Result<(&'a [u8], usize), Error> {
        reader.align(self.boundary);
        let bytes = reader.take(self.end)?;
        // The padding may be missing at the very end.
        reader.skip(self.payload_at - self.end);
        let length = self.length_at.and_then(|at| bytes[at..].first_chunk());
        Ok((bytes, length.map_or(0, |length| u32::from_be_bytes(*length) as usize)))
    }

    /// Before the payload of a known alternative: confines the reader to its `length`, where that counts.
    #[inline]
    pub fn enter<'a>(
        &self,
        length: usize,
        has_fixed_size: bool,
        reader: &mut Reader<'a>,
    ) -> Result<Option<Surroundings<'a>>, Error> {
        match self.framing {
            VariantFraming::Plain => Ok(None),
            VariantFraming::Extended if has_fixed_size => Ok(None),
            VariantFraming::Extendable if length > reader.rest().len() => Err(reader.error(ErrorKind::Truncated)),
            VariantFraming::Extendable | VariantFraming::Extended => Ok(Some(reader.confine(length))),
        }
    }

    /// After the payload, with what [`Self::enter`] gave.
    #[inline]
    pub fn leave<'a>(&self, surroundings: Option<Surroundings<'a>>, reader: &mut Reader<'a>) -> Result<(), Error> {
        match self.framing {
            VariantFraming::Extendable => reader.finish(1)?,
            VariantFraming::Plain | VariantFraming::Extended => {}
        }
        if let Some(surroundings) = surroundings {
            reader.release(surroundings);
        }
        Ok(())
    }
}
