//! What an update or an interaction carries, in buffers that can be used again.

use std::fmt;
use std::ops::Range;

use crate::time::Time;

/// What travels with an update, an interaction or a deletion.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Envelope<'a> {
    /// Bytes that the RTI passes on unread.
    pub tag: &'a [u8],
    /// The logical time stamp, if there is one.
    pub time: Option<Time>,
}

/// Encoded attributes or parameters, each under its handle `H`.
#[derive(Clone, Copy)]
pub struct Values<'a, H> {
    entries: &'a [(H, Range<usize>)],
    bytes: &'a [u8],
}

impl<'a, H: Copy> Values<'a, H> {
    /// Values that lie in `bytes` where `entries` say. Every range must be within `bytes`.
    pub fn new(entries: &'a [(H, Range<usize>)], bytes: &'a [u8]) -> Self {
        Self { entries, bytes }
    }

    /// How many values there are.
    pub fn len(self) -> usize {
        self.entries.len()
    }

    /// Whether there is no value.
    pub fn is_empty(self) -> bool {
        self.entries.is_empty()
    }

    /// Each handle with its bytes.
    pub fn iter(self) -> impl ExactSizeIterator<Item = (H, &'a [u8])> + Clone {
        self.entries.iter().map(move |(handle, range)| (*handle, &self.bytes[range.clone()]))
    }

    /// The handles alone.
    pub fn handles(self) -> impl ExactSizeIterator<Item = H> + Clone {
        self.entries.iter().map(|(handle, _)| *handle)
    }
}

impl<H: Copy + fmt::Debug> fmt::Debug for Values<'_, H> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_map().entries(self.iter()).finish()
    }
}

/// Collects [`Values`]. Once it has grown, clearing and filling it allocates nothing.
#[derive(Clone, Debug)]
pub struct ValueBuffer<H> {
    entries: Vec<(H, Range<usize>)>,
    bytes: Vec<u8>,
}

impl<H: Copy> ValueBuffer<H> {
    /// An empty buffer.
    pub const fn new() -> Self {
        Self { entries: Vec::new(), bytes: Vec::new() }
    }

    /// Forgets the values and keeps the memory.
    pub fn clear(&mut self) {
        self.entries.clear();
        self.bytes.clear();
    }

    /// Adds a copy of `value`.
    pub fn push(&mut self, handle: H, value: &[u8]) {
        let start = self.bytes.len();
        self.bytes.extend_from_slice(value);
        self.entries.push((handle, start..self.bytes.len()));
    }

    /// The values that were added, in that order.
    pub fn values(&self) -> Values<'_, H> {
        Values::new(&self.entries, &self.bytes)
    }
}

impl<H: Copy> Default for ValueBuffer<H> {
    fn default() -> Self {
        Self::new()
    }
}

impl<H: Copy, B: AsRef<[u8]>> FromIterator<(H, B)> for ValueBuffer<H> {
    fn from_iter<I: IntoIterator<Item = (H, B)>>(values: I) -> Self {
        let mut buffer = Self::new();
        for (handle, value) in values {
            buffer.push(handle, value.as_ref());
        }
        buffer
    }
}
