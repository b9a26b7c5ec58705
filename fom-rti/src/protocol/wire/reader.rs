//! Cuts a stream of bytes into frames.

use std::io::{self, Read};

use super::frame::{Frame, Malformed};

/// Holds what has been read of a stream until it makes whole frames.
///
/// Its memory follows the bytes that have arrived, not the length that a header claims.
pub struct FrameReader {
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    limit: usize,
}

impl FrameReader {
    const READ_SIZE: usize = 64 << 10;

    /// A reader that refuses frames of more than `limit` bytes.
    pub fn new(limit: usize) -> Self {
        Self { buffer: Vec::new(), start: 0, end: 0, limit }
    }

    /// Reads from `source` once.
    ///
    /// # Errors
    /// Those of `source`, and [`io::ErrorKind::UnexpectedEof`] at its end.
    pub fn fill(&mut self, source: &mut impl Read) -> io::Result<()> {
        if self.start > 0 {
            self.buffer.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
        }
        if self.buffer.len() < self.end + Self::READ_SIZE {
            self.buffer.resize(self.end + Self::READ_SIZE, 0);
        }
        match source.read(&mut self.buffer[self.end..])? {
            0 => return Err(io::Error::new(io::ErrorKind::UnexpectedEof, "the other side closed the connection")),
            count => self.end += count,
        }
        Ok(())
    }

    /// Takes the next frame, if all of it has been read.
    ///
    /// # Errors
    /// If the bytes are no frame. A bad length is refused as soon as its four bytes are there.
    #[inline]
    pub fn next_frame(&mut self) -> Result<Option<Frame<'_>>, Malformed> {
        let unread = &self.buffer[self.start..self.end];
        let Some(bytes) = Frame::length(unread, self.limit)?.and_then(|length| unread.get(..length)) else {
            return Ok(None);
        };
        let frame = Frame::parse(bytes)?;
        self.start += bytes.len();
        Ok(Some(frame))
    }
}
