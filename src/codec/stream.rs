//! A position in the bytes of one value.

use super::count::Count;
use super::error::{Error, ErrorKind};

/// Arrays within arrays. Only a recursive type can go so deep.
const MAX_DEPTH: usize = 64;

/// The memory for elements of no size in one value, each counted as at least a byte. Their number is
/// the only thing on the wire that the input's length does not bound.
const MAX_EMPTY_BYTES: usize = 4096;

/// What reading and writing both keep track of.
#[derive(Debug, Default)]
pub(super) struct Progress {
    depth: usize,
    empty_bytes: usize,
    /// The length that earlier fields give the next lengthless array.
    pub stated: Option<Count>,
}

impl Progress {
    #[inline]
    pub fn descend(&mut self) -> Result<(), ErrorKind> {
        self.depth += 1;
        if self.depth > MAX_DEPTH { Err(ErrorKind::Limit) } else { Ok(()) }
    }

    #[inline]
    pub fn ascend(&mut self) {
        self.depth -= 1;
    }

    #[inline]
    pub fn count_empty_element<T>(&mut self) -> Result<(), ErrorKind> {
        self.empty_bytes += size_of::<T>().max(1);
        if self.empty_bytes > MAX_EMPTY_BYTES { Err(ErrorKind::Limit) } else { Ok(()) }
    }
}

/// `offset`, up to the next multiple of `boundary`, which is a power of two.
#[inline(always)]
pub(super) const fn align(offset: usize, boundary: usize) -> usize {
    (offset + boundary - 1) & !(boundary - 1)
}

/// Appends one value to a buffer.
#[derive(Debug)]
pub struct Writer<'a> {
    pub(super) out: &'a mut Vec<u8>,
    start: usize,
    pub(super) progress: Progress,
}

impl<'a> Writer<'a> {
    #[inline(always)]
    pub(super) fn new(out: &'a mut Vec<u8>) -> Self {
        Self { start: out.len(), out, progress: Progress::default() }
    }

    #[inline(always)]
    pub(super) fn offset(&self) -> usize {
        self.out.len() - self.start
    }

    #[inline(always)]
    pub(super) fn align(&mut self, boundary: usize) {
        let padding = align(self.offset(), boundary) - self.offset();
        if padding > 0 {
            // A copy of constant length and a cut beat a fill of varying length.
            let end = self.out.len() + padding;
            self.out.extend_from_slice(&[0; 8]);
            self.out.truncate(end);
        }
    }

    /// Appends zeros, to be filled in.
    #[inline(always)]
    pub(super) fn append(&mut self, size: usize) -> &mut [u8] {
        let start = self.out.len();
        self.out.extend(std::iter::repeat_n(0, size));
        &mut self.out[start..][..size]
    }

    #[inline]
    pub(super) fn error(&self, kind: ErrorKind) -> Error {
        Error::new(kind, self.offset())
    }
}

/// Reads one value.
#[derive(Debug)]
pub struct Reader<'a> {
    /// What is still to read.
    pub(super) rest: &'a [u8],
    /// The offset of the end of `rest`.
    end: usize,
    pub(super) progress: Progress,
}

impl<'a> Reader<'a> {
    #[inline(always)]
    pub(super) fn at(rest: &'a [u8], offset: usize) -> Self {
        Self { rest, end: offset + rest.len(), progress: Progress::default() }
    }

    #[inline(always)]
    pub(super) fn offset(&self) -> usize {
        self.end - self.rest.len()
    }

    /// Skips padding. Encoders differ on padding at the very end, so there it may be missing.
    #[inline(always)]
    pub(super) fn align(&mut self, boundary: usize) {
        self.skip(align(self.offset(), boundary) - self.offset());
    }

    #[inline(always)]
    pub(super) fn skip(&mut self, size: usize) {
        self.rest = self.rest.get(size..).unwrap_or_default();
    }

    #[inline(always)]
    pub(super) fn try_take(&mut self, size: usize) -> Option<&'a [u8]> {
        self.rest.split_off(..size)
    }

    #[inline(always)]
    pub(super) fn take(&mut self, size: usize) -> Result<&'a [u8], Error> {
        self.try_take(size).ok_or_else(|| self.error(ErrorKind::Truncated))
    }

    /// Lets `read` see no more than the next `size` bytes.
    #[inline]
    pub(super) fn up_to(
        &mut self,
        size: usize,
        read: impl FnOnce(&mut Self) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let (all, end) = (self.rest, self.end);
        let hidden = all.len().saturating_sub(size);
        (self.rest, self.end) = (&all[..all.len() - hidden], end - hidden);
        read(self)?;
        (self.rest, self.end) = (&all[all.len() - hidden - self.rest.len()..], end);
        Ok(())
    }

    /// Lets `read` see just the next `size` bytes, which it must use up.
    #[inline]
    pub(super) fn within(
        &mut self,
        size: usize,
        read: impl FnOnce(&mut Self) -> Result<(), Error>,
    ) -> Result<(), Error> {
        if size > self.rest.len() {
            return Err(self.error(ErrorKind::Truncated));
        }
        self.up_to(size, |reader| {
            read(reader)?;
            reader.finish(1).map(|()| reader.rest = &[])
        })
    }

    /// Checks that only padding is left: any bytes up to `boundary`, and zeros after it.
    #[inline(always)]
    pub(super) fn finish(&mut self, boundary: usize) -> Result<(), Error> {
        #[cold]
        fn leftover(rest: &[u8], offset: usize, boundary: usize) -> Result<(), Error> {
            let is_padding = rest.iter().skip(align(offset, boundary) - offset).all(|&byte| byte == 0);
            if is_padding { Ok(()) } else { Err(Error::new(ErrorKind::Leftover, offset)) }
        }
        if self.rest.is_empty() { Ok(()) } else { leftover(self.rest, self.offset(), boundary) }
    }

    #[inline(always)]
    pub(super) fn error(&self, kind: ErrorKind) -> Error {
        Error::new(kind, self.offset())
    }
}
