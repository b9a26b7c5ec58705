//! A datatype's shape on the wire.

use super::error::{Error, ErrorKind};

/// Where a datatype's values may start, and how long they are.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    /// A value's offset is a multiple of this power of two.
    pub(super) boundary: usize,
    /// Whether every value takes `size` bytes, and any such bytes are a value.
    pub(super) is_fixed: bool,
    pub(super) size: usize,
    parts: Parts,
}

/// What a value of fixed size is made of, so that an error can name the part at which bytes run out.
#[derive(Clone, Copy, Debug)]
enum Parts {
    None,
    Fields(&'static [(&'static str, &'static Layout)]),
    Elements(&'static Layout),
}

/// `offset`, up to the next multiple of `boundary`, which is a power of two.
#[inline]
pub(super) const fn align(offset: usize, boundary: usize) -> usize {
    (offset + boundary - 1) & !(boundary - 1)
}

impl Layout {
    /// Of a type whose values differ in size.
    pub const fn varying(boundary: usize) -> Self {
        Self { boundary, is_fixed: false, size: 0, parts: Parts::None }
    }

    /// Of a type whose values all take `size` bytes.
    pub const fn fixed(boundary: usize, size: usize) -> Self {
        Self { boundary, is_fixed: true, size, parts: Parts::None }
    }

    /// Of a record of fixed size, with each field's name in the FOM and its layout.
    pub const fn record(boundary: usize, size: usize, fields: &'static [(&'static str, &'static Self)]) -> Self {
        Self { parts: Parts::Fields(fields), ..Self::fixed(boundary, size) }
    }

    /// Of `len` elements of this fixed layout.
    pub(super) const fn repeated(&'static self, len: usize) -> Self {
        Self { parts: Parts::Elements(self), ..Self::fixed(self.boundary, self.size_of_many(len)) }
    }

    /// Whether elements of this layout can be handled as one block of bytes.
    #[inline]
    pub(super) const fn forms_blocks(&self) -> bool {
        self.is_fixed && self.size > 0
    }

    /// From the start of one element of fixed size to the start of the next.
    #[inline]
    pub(super) const fn stride(&self) -> usize {
        align(self.size, self.boundary)
    }

    /// The size of `len` elements of fixed size. Padding falls between them, not after the last.
    #[inline]
    pub(super) const fn size_of_many(&self, len: usize) -> usize {
        len.saturating_mul(self.stride()).saturating_sub(self.stride() - self.size)
    }

    /// The error for a value of this fixed layout at `start`, of which the bytes from `end` on are missing.
    #[cold]
    pub(super) fn truncation(&self, start: usize, end: usize) -> Error {
        match self.parts {
            Parts::None => Error::new(ErrorKind::Truncated, start.min(end)),
            Parts::Elements(element) => element.truncation_among_many(start, end),
            Parts::Fields(fields) => {
                let mut offset = start;
                for (name, field) in fields {
                    offset = align(offset, field.boundary);
                    if field.size > 0 && offset + field.size > end {
                        return field.truncation(offset, end).in_member(name);
                    }
                    offset += field.size;
                }
                Error::new(ErrorKind::Truncated, end)
            }
        }
    }

    /// The same for a block of elements of this layout.
    #[cold]
    pub(super) fn truncation_among_many(&self, start: usize, end: usize) -> Error {
        let whole = end.checked_sub(start + self.size).map_or(0, |after_first| after_first / self.stride() + 1);
        self.truncation(start + whole * self.stride(), end).in_element(whole)
    }
}
