//! A position in the bytes of one value.

use super::count::Count;
use super::error::{Error, ErrorKind};
use super::layout::{Layout, align};
use super::limits::Usage;

/// Appends `size` zeros, to be filled in.
pub(super) fn append_zeros(out: &mut Vec<u8>, size: usize) -> &mut [u8] {
    const FEW: usize = 32;
    let start = out.len();
    if size <= FEW {
        // A copy of constant length needs no call.
        out.extend_from_slice(&[0; FEW]);
    }
    out.resize(start + size, 0);
    &mut out[start..]
}

/// Checks that `bytes` are a value of fixed size, with nothing but padding after it.
#[cold]
pub(super) fn check_size(bytes: &[u8], layout: &Layout) -> Result<(), Error> {
    let mut reader = Reader::new(bytes);
    reader.take_value(layout)?;
    reader.finish(layout.boundary)
}

/// Appends one value to a buffer.
#[derive(Debug)]
pub struct Writer<'a> {
    pub(super) out: &'a mut Vec<u8>,
    start: usize,
    pub(super) usage: Usage,
    /// The length that earlier fields give the next lengthless array.
    pub(super) stated: Option<Count>,
}

impl<'a> Writer<'a> {
    /// The value starts at the end of `out`.
    #[inline]
    pub fn new(out: &'a mut Vec<u8>) -> Self {
        Self { start: out.len(), out, usage: Usage::default(), stated: None }
    }

    /// The bytes written so far.
    #[inline]
    pub fn offset(&self) -> usize {
        self.out.len() - self.start
    }

    /// Pads to a multiple of `boundary`.
    #[inline]
    pub fn align(&mut self, boundary: usize) {
        let padding = align(self.offset(), boundary) - self.offset();
        if padding > 0 {
            append_zeros(self.out, padding);
        }
    }

    /// Pads to a multiple of `boundary`, and gives the buffer to append to.
    #[inline]
    pub fn aligned(&mut self, boundary: usize) -> &mut Vec<u8> {
        self.align(boundary);
        self.out
    }

    /// The next field is a lengthless array of this length.
    #[inline]
    pub fn state_length(&mut self, count: Count) {
        self.stated = Some(count);
    }

    /// An error at this position.
    #[inline]
    pub fn error(&self, kind: ErrorKind) -> Error {
        Error::new(kind, self.offset())
    }

    /// Passes on how writing went, and takes the bytes back if it failed.
    #[inline]
    pub fn finish(self, result: Result<(), Error>) -> Result<(), Error> {
        if result.is_err() {
            self.out.truncate(self.start);
        }
        result
    }
}

/// Reads one value.
#[derive(Debug)]
pub struct Reader<'a> {
    /// The value's bytes, up to the end of the part that is being read.
    bytes: &'a [u8],
    offset: usize,
    pub(super) usage: Usage,
    /// The length that earlier fields give the next lengthless array.
    pub(super) stated: Option<Count>,
}

/// The bytes that a [`Reader`] saw before it was confined to fewer.
#[derive(Clone, Copy, Debug)]
pub struct Surroundings<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    /// `bytes` are one value.
    #[inline]
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, offset: 0, usage: Usage::of_input(bytes.len()), stated: None }
    }

    /// The bytes read so far.
    #[inline]
    pub fn offset(&self) -> usize {
        self.offset
    }

    /// What is still to read.
    #[inline]
    pub fn rest(&self) -> &'a [u8] {
        self.bytes.get(self.offset..).unwrap_or_default()
    }

    /// Skips padding. Encoders differ on padding at the very end, so there it may be missing.
    #[inline]
    pub fn align(&mut self, boundary: usize) {
        self.offset = align(self.offset, boundary).min(self.bytes.len());
    }

    /// Skips `size` bytes, or all that are left.
    #[inline]
    pub(super) fn skip(&mut self, size: usize) {
        self.offset += size.min(self.rest().len());
    }

    #[inline]
    pub(super) fn try_take(&mut self, size: usize) -> Option<&'a [u8]> {
        let bytes = self.rest().get(..size)?;
        self.offset += size;
        Some(bytes)
    }

    /// The next `size` bytes.
    #[inline]
    pub fn take(&mut self, size: usize) -> Result<&'a [u8], Error> {
        self.try_take(size).ok_or_else(|| self.error(ErrorKind::Truncated))
    }

    /// Aligns, and takes the bytes of a value of fixed size.
    #[inline]
    pub fn take_value(&mut self, layout: &Layout) -> Result<&'a [u8], Error> {
        self.align(layout.boundary);
        self.take_aligned_value(layout)
    }

    #[inline]
    pub(super) fn take_aligned_value(&mut self, layout: &Layout) -> Result<&'a [u8], Error> {
        let (start, end) = (self.offset, self.bytes.len());
        self.try_take(layout.size).ok_or_else(|| layout.truncation(align(start, layout.boundary), end))
    }

    /// The next field is a lengthless array of this length.
    #[inline]
    pub fn state_length(&mut self, count: Count) {
        self.stated = Some(count);
    }

    /// Hides all but the next `size` bytes.
    #[inline]
    pub(super) fn confine(&mut self, size: usize) -> Surroundings<'a> {
        let all = self.bytes;
        self.bytes = all.get(..self.offset.saturating_add(size)).unwrap_or(all);
        Surroundings(all)
    }

    /// Undoes [`confine`](Self::confine).
    #[inline]
    pub(super) fn release(&mut self, Surroundings(all): Surroundings<'a>) {
        self.bytes = all;
    }

    /// Checks that only padding is left, and skips it: any bytes up to `boundary`, and zeros after it.
    #[inline]
    pub fn finish(&mut self, boundary: usize) -> Result<(), Error> {
        #[cold]
        fn check(bytes: &[u8], offset: usize, boundary: usize) -> Result<(), Error> {
            let is_padding = bytes.iter().skip(align(offset, boundary)).all(|&byte| byte == 0);
            if is_padding { Ok(()) } else { Err(Error::new(ErrorKind::Leftover, offset)) }
        }
        let offset = std::mem::replace(&mut self.offset, self.bytes.len());
        if offset == self.bytes.len() { Ok(()) } else { check(self.bytes, offset, boundary) }
    }

    /// An error at this position.
    #[inline]
    pub fn error(&self, kind: ErrorKind) -> Error {
        Error::new(kind, self.offset)
    }
}
