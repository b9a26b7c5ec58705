//! How the wire tells where an array ends, whatever its elements are.

use super::error::{Error, ErrorKind};
use super::layout::{Layout, align};
use super::stream::{Reader, Writer, append_zeros};

/// The most elements that a count can tell.
pub(super) const MAX_COUNT: usize = i32::MAX as usize;

/// The ways to frame an array.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Framing {
    /// `HLAfixedArray`: the type tells the length.
    Fixed,
    /// `HLAvariableArray`: a count comes first.
    Counted,
    /// `RPRlengthlessArray`: earlier fields tell the length, or else the value ends.
    Lengthless,
    /// `RPRnullTerminatedArray`: an element of zeros follows.
    NullTerminated,
}

/// A [`Framing`] as a type.
pub trait Framed: 'static {
    /// Which.
    const FRAMING: Framing;
}

macro_rules! framings {
    ($($name:ident)*) => {$(
        #[doc = concat!("[`Framing::", stringify!($name), "`] as a type.")]
        #[derive(Debug)]
        pub struct $name;

        impl Framed for $name {
            const FRAMING: Framing = Framing::$name;
        }
    )*};
}

framings!(Fixed Counted Lengthless NullTerminated);

/// All that the wire needs to know of an array type.
#[derive(Clone, Copy, Debug)]
pub struct ArrayFormat {
    /// How its end is told.
    pub framing: Framing,
    /// The fewest elements that the FOM asks for. Peers send fewer, so fewer are read and written all the same.
    pub min: usize,
    /// The most elements.
    pub max: usize,
    /// The layout of one element.
    pub element: Layout,
    /// Roughly the memory that a default element takes, for the limits.
    pub element_memory: usize,
}

/// Writes the element at an index.
pub type WriteElement<'f> = &'f mut dyn FnMut(usize, &mut Writer<'_>) -> Result<(), Error>;

/// Reads the element at an index.
pub type ReadElement<'f> = &'f mut dyn FnMut(usize, &mut Reader<'_>) -> Result<(), Error>;

impl ArrayFormat {
    /// The array's offset is a multiple of this.
    #[inline]
    pub(super) const fn boundary(&self) -> usize {
        match self.framing {
            Framing::Counted if self.element.boundary < 4 => 4,
            Framing::Counted | Framing::Fixed | Framing::Lengthless | Framing::NullTerminated => self.element.boundary,
        }
    }

    /// Whether every value takes the same bytes.
    pub(super) const fn has_fixed_size(&self) -> bool {
        matches!(self.framing, Framing::Fixed) && self.element.is_fixed && (self.element.size > 0 || self.max == 0)
    }

    /// Whether the Rust value has `max` elements, however many arrive.
    fn is_always_full(&self) -> bool {
        match self.framing {
            Framing::Fixed | Framing::Counted => self.min == self.max,
            Framing::Lengthless | Framing::NullTerminated => false,
        }
    }

    fn too_long(&self, found: usize, offset: usize) -> Error {
        Error::new(ErrorKind::Length { found, min: self.min, max: self.max }, offset)
    }

    /// Writes an array of `len` elements, one by one.
    pub fn write_each(&self, len: usize, writer: &mut Writer<'_>, write: WriteElement<'_>) -> Result<(), Error> {
        self.write_start(len, writer)?;
        let nests = !self.element.forms_blocks();
        if nests && !writer.usage.descend() {
            return Err(writer.error(ErrorKind::Limit));
        }
        for index in 0..len {
            let start = writer.offset();
            write(index, writer).map_err(|error| error.in_element(index))?;
            let is_empty = writer.offset() == start && !self.is_always_full();
            if is_empty && !writer.usage.count_empty_element(self.element_memory) {
                return Err(writer.error(ErrorKind::Limit));
            }
        }
        if nests {
            writer.usage.ascend();
        }
        self.write_end(len, writer)
    }

    /// Starts an array whose elements form a block, and gives their bytes to fill in. [`Self::write_end`] follows.
    pub fn write_block<'w>(&self, len: usize, writer: &'w mut Writer<'_>) -> Result<&'w mut [u8], Error> {
        self.write_start(len, writer)?;
        let boundary = if len == 0 { 1 } else { self.element.boundary };
        Ok(append_zeros(writer.aligned(boundary), self.element.size_of_many(len)))
    }

    /// Aligns, checks `len` and writes what goes before the elements.
    #[inline(always)]
    #[expect(clippy::inline_always, reason = "for a text the format is a constant, and most of this folds away")]
    pub(super) fn write_start(&self, len: usize, writer: &mut Writer<'_>) -> Result<(), Error> {
        writer.align(self.boundary());
        let count = u32::try_from(len).ok().filter(|_| len <= self.max);
        let count = count.ok_or_else(|| self.too_long(len, writer.offset()))?;
        match self.framing {
            Framing::Counted => writer.out.extend_from_slice(&count.to_be_bytes()),
            Framing::Lengthless => {
                if writer.stated.take().is_some_and(|stated| stated.length() != Some(len)) {
                    return Err(writer.error(ErrorKind::StatedLength));
                }
            }
            Framing::Fixed | Framing::NullTerminated => {}
        }
        Ok(())
    }

    /// Writes what goes after the `len` elements.
    #[inline]
    pub fn write_end(&self, len: usize, writer: &mut Writer<'_>) -> Result<(), Error> {
        match self.framing {
            Framing::NullTerminated => {
                let (width, size) = (self.element.size, len * self.element.size);
                if let Some(index) = first_null(&writer.out[writer.out.len() - size..], width) {
                    return Err(Error::new(ErrorKind::Null, writer.offset() - size + index * width).in_element(index));
                }
                writer.out.extend_from_slice(&[0; 8][..width]);
            }
            Framing::Fixed | Framing::Counted | Framing::Lengthless => {}
        }
        Ok(())
    }

    /// Reads an array one element at a time, and gives their number. A false count therefore allocates nothing.
    pub fn read_each(&self, reader: &mut Reader<'_>, read: ReadElement<'_>) -> Result<usize, Error> {
        let len = self.read_start(reader)?;
        let nests = !self.element.forms_blocks();
        if nests && !reader.usage.descend() {
            return Err(reader.error(ErrorKind::Limit));
        }
        let mut index = 0;
        while len != Some(index) {
            reader.align(self.element.boundary);
            let start = reader.offset();
            if len.is_none() && reader.rest().is_empty() {
                break;
            } else if index == self.max {
                return Err(self.too_long(index + 1, start));
            } else if nests && !reader.usage.allocate(self.element_memory) {
                return Err(reader.error(ErrorKind::Limit));
            }
            read(index, reader).map_err(|error| error.in_element(index))?;
            let is_empty = reader.offset() == start && !self.is_always_full();
            if is_empty && !reader.usage.count_empty_element(self.element_memory) {
                return Err(reader.error(ErrorKind::Limit));
            }
            index += 1;
        }
        if nests {
            reader.usage.ascend();
        }
        self.read_end(index, reader).map(|()| index)
    }

    /// Reads an array whose elements form a block, and gives their number and their bytes.
    pub fn read_block<'a>(&self, reader: &mut Reader<'a>) -> Result<(usize, &'a [u8]), Error> {
        let len = self.read_start(reader)?.unwrap_or_default();
        let (start, end) = (align(reader.offset(), self.element.boundary), reader.offset() + reader.rest().len());
        if len > 0 {
            reader.align(self.element.boundary);
        }
        let block = reader.try_take(self.element.size_of_many(len));
        let block = block.ok_or_else(|| self.element.truncation_among_many(start, end))?;
        self.read_end(len, reader).map(|()| (len, block))
    }

    /// Aligns and reads what goes before the elements. Gives their number, unless only reading them can tell.
    #[inline(always)]
    #[expect(clippy::inline_always, reason = "for a text the format is a constant, and most of this folds away")]
    pub(super) fn read_start(&self, reader: &mut Reader<'_>) -> Result<Option<usize>, Error> {
        reader.align(self.boundary());
        let (start, rest) = (reader.offset(), reader.rest());
        let len = match self.framing {
            Framing::Fixed => self.max,
            Framing::Counted => {
                let count = rest.first_chunk().ok_or_else(|| reader.error(ErrorKind::Truncated))?;
                reader.skip(count.len());
                u32::from_be_bytes(*count) as usize
            }
            Framing::Lengthless => match reader.stated.take() {
                Some(stated) => stated.length().ok_or_else(|| reader.error(ErrorKind::StatedLength))?,
                None if self.element.forms_blocks() => rest.len().div_ceil(self.element.stride()),
                None => return Ok(None),
            },
            Framing::NullTerminated => {
                // RPR's tag, which has a least length, may end without its null.
                let unterminated = || Some(rest.len() / self.element.size).filter(|&len| (1..=len).contains(&self.min));
                let len = first_null(rest, self.element.size).or_else(unterminated);
                len.ok_or_else(|| Error::new(ErrorKind::Truncated, start + rest.len()))?
            }
        };
        if len > self.max { Err(self.too_long(len, start)) } else { Ok(Some(len)) }
    }

    /// Skips what goes after the `len` elements, and counts the defaults that will fill the array.
    #[inline]
    pub(super) fn read_end(&self, len: usize, reader: &mut Reader<'_>) -> Result<(), Error> {
        match self.framing {
            Framing::NullTerminated => reader.skip(self.element.size),
            Framing::Counted if self.min == self.max => {
                if !reader.usage.allocate((self.max - len).saturating_mul(self.element_memory)) {
                    return Err(reader.error(ErrorKind::Limit));
                }
            }
            Framing::Counted | Framing::Fixed | Framing::Lengthless => {}
        }
        Ok(())
    }
}

/// The index of the first element of `width` bytes that are all zero.
#[inline]
fn first_null(bytes: &[u8], width: usize) -> Option<usize> {
    match width {
        1 => bytes.iter().position(|&byte| byte == 0),
        _ => bytes.chunks_exact(width).position(|element| element.iter().all(|&byte| byte == 0)),
    }
}
