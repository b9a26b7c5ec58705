//! Where the parts of a record and of a variant's header are on the wire.

use super::datatype::{Record, Variant};
use super::resolved::Model;
use crate::vocabulary::VariantFraming;

/// What comes before the payload of a variant record. The discriminant is at offset zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Header {
    /// Where the payload's length is, if the framing has one.
    pub length_at: Option<u64>,
    /// Where the discriminant ends, or else the length.
    pub end: u64,
    /// Where the payload starts.
    pub payload_at: u64,
}

impl Header {
    /// The size of the payload's length.
    pub const LENGTH_BYTES: u8 = 4;
}

/// `offset`, up to the next multiple of `boundary`.
pub(crate) fn align(offset: u64, boundary: u8) -> u64 {
    offset.checked_next_multiple_of(boundary.into()).unwrap_or(u64::MAX)
}

impl Model {
    /// The layout of a variant's header.
    pub fn header(&self, variant: &Variant) -> Header {
        let discriminant = self.types[variant.discriminant].layout.min_size;
        let length_at = match variant.framing {
            VariantFraming::Plain => None,
            VariantFraming::Extendable | VariantFraming::Extended => Some(align(discriminant, Header::LENGTH_BYTES)),
        };
        let end = length_at.map_or(discriminant, |at| at.saturating_add(Header::LENGTH_BYTES.into()));
        Header { length_at, end, payload_at: align(end, variant.payload_boundary) }
    }

    /// The offset of each field, in a record of fixed size.
    pub fn field_offsets(&self, record: &Record) -> impl Iterator<Item = u64> {
        record.fields.iter().scan(0, |end: &mut u64, field| {
            let layout = self.types[field.datatype].layout;
            let start = align(*end, layout.boundary);
            *end = start.saturating_add(layout.min_size);
            Some(start)
        })
    }
}
