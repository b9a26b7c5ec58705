//! The frames that the federate has made, from their first byte until the server is known to have them.
//!
//! One buffer is the queue for the socket, the history for resuming, and the record of what a refused update held.
//!
//! A frame counts as received once the server has answered it or a later one. The header's word for that is not
//! relied on, since Pitch's client never reads it and MAK's always sends 0.

use std::collections::VecDeque;
use std::ops::Range;

use super::fault::Fault;
use super::wire::{HEADER, Malformed, Sequence};
use crate::handle::{InteractionClassHandle, ObjectHandle};

/// Settled frames are dropped in runs of this many bytes, so that the rest is seldom moved.
const TRIM: usize = 256 << 10;

/// Why a frame was sent, which decides what its answer does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Heartbeat,
    End,
    CallbackResult,
    /// A call whose result the federate is waiting for.
    Call,
    Update(ObjectHandle),
    Interaction(InteractionClassHandle),
    UpdateRequest,
}

impl Purpose {
    fn is_hla(self) -> bool {
        !matches!(self, Self::Heartbeat | Self::End)
    }
}

struct Kept {
    /// Where it lies in the stream of all frames. The count may wrap.
    start: usize,
    length: usize,
    purpose: Purpose,
    /// Whether its answer is still to come.
    open: bool,
}

pub struct Outbox {
    bytes: Vec<u8>,
    /// Where `bytes` start in the stream of all frames.
    start: usize,
    /// How many of `bytes` the socket has taken.
    sent: usize,
    frames: VecDeque<Kept>,
    /// The number of the first of `frames`.
    first: Sequence,
    next: Sequence,
    /// A call or result that the server has, or else the first. It can resume from any frame since.
    oldest: Sequence,
    /// How many of `frames` the server is known to have.
    received: usize,
    /// How many of `frames` are received and answered, with all before them.
    settled: usize,
    open: usize,
    open_bytes: usize,
}

impl Outbox {
    pub fn new(first: Sequence) -> Self {
        Self {
            bytes: Vec::new(),
            start: 0,
            sent: 0,
            frames: VecDeque::new(),
            first,
            next: first,
            oldest: first,
            received: 0,
            settled: 0,
            open: 0,
            open_bytes: 0,
        }
    }

    /// Adds the frame that `write` appends under the number that it is given, unless it is longer than `limit`.
    #[inline]
    pub fn push(
        &mut self,
        purpose: Purpose,
        limit: usize,
        write: impl FnOnce(Sequence, &mut Vec<u8>),
    ) -> Result<(), Malformed> {
        let start = self.bytes.len();
        write(self.next, &mut self.bytes);
        let length = self.bytes.len() - start;
        if length > limit {
            self.bytes.truncate(start);
            return Err(Malformed::TooLong { length, limit });
        }
        let open = !matches!(purpose, Purpose::CallbackResult | Purpose::End);
        if open {
            self.open += 1;
            self.open_bytes += length;
        }
        self.frames.push_back(Kept { start: self.start.wrapping_add(start), length, purpose, open });
        self.next = self.next.next();
        Ok(())
    }

    /// What the socket has not taken yet.
    #[inline]
    pub fn unsent(&self) -> &[u8] {
        &self.bytes[self.sent..]
    }

    pub fn mark_sent(&mut self, count: usize) {
        self.sent += count;
    }

    /// How many frames await an answer, and how many bytes they have.
    #[inline]
    pub fn open(&self) -> (usize, usize) {
        (self.open, self.open_bytes)
    }

    /// How many bytes must be kept.
    pub fn unsettled_bytes(&self) -> usize {
        self.frames.get(self.settled).map_or(0, |kept| self.bytes.len() - self.range(kept).start)
    }

    pub fn oldest(&self) -> Sequence {
        self.oldest
    }

    /// The purpose and the payload of a frame, if it has been sent and awaits an answer.
    #[inline]
    pub fn awaiting(&self, number: Sequence) -> Option<(Purpose, &[u8])> {
        let kept = self.frames.get(number.since(self.first)).filter(|kept| kept.open)?;
        Some((kept.purpose, &self.bytes[..self.sent].get(self.range(kept))?[HEADER..]))
    }

    /// Notes the answer to a frame that is [`awaiting`](Self::awaiting) one.
    #[inline]
    pub fn mark_answered(&mut self, number: Sequence) {
        let index = number.since(self.first);
        self.received = self.received.max(index + 1);
        self.close(index);
    }

    /// Drops what is settled, once there is enough of it.
    pub fn trim(&mut self) {
        self.settled += self.frames.range(self.settled..self.received).take_while(|kept| !kept.open).count();
        let length = self.bytes.len() - self.unsettled_bytes();
        if length < TRIM.max(self.bytes.len() / 2) {
            return;
        }
        if let Some(index) = self.frames.range(..self.settled).rposition(|kept| kept.purpose.is_hla()) {
            self.oldest = self.first.plus(index);
        }
        self.bytes.drain(..length);
        self.frames.drain(..self.settled);
        self.start = self.start.wrapping_add(length);
        self.sent -= length;
        self.first = self.first.plus(self.settled);
        self.received -= self.settled;
        self.settled = 0;
    }

    /// The calls and results that a server lacks if it last received `last`, unchanged. They count as sent.
    pub fn replay(&mut self, last: Option<Sequence>) -> Result<Vec<u8>, Fault> {
        if let Some(number) = last {
            match number.next().since(self.first) {
                count if count <= self.frames.len() => self.received = self.received.max(count),
                _ if number.is_after(Some(self.first)) => return Err(Fault::NeverSent { number }),
                // Only heartbeats have been dropped since.
                _ => {}
            }
        }
        let mut replay = Vec::new();
        for index in self.settled..self.frames.len() {
            let kept = &self.frames[index];
            if kept.purpose.is_hla() && index >= self.received {
                replay.extend_from_slice(&self.bytes[self.range(kept)]);
            } else if kept.purpose == Purpose::Heartbeat && kept.open {
                self.close(index);
            }
        }
        self.sent = self.bytes.len();
        Ok(replay)
    }

    /// The purpose and the payload of each frame that awaits an answer.
    pub fn unanswered(&self) -> impl Iterator<Item = (Purpose, &[u8])> {
        self.frames.iter().filter(|kept| kept.open).map(|kept| (kept.purpose, &self.bytes[self.range(kept)][HEADER..]))
    }

    #[inline]
    fn close(&mut self, index: usize) {
        let kept = &mut self.frames[index];
        kept.open = false;
        self.open -= 1;
        self.open_bytes -= kept.length;
    }

    #[inline]
    fn range(&self, kept: &Kept) -> Range<usize> {
        let start = kept.start.wrapping_sub(self.start);
        start..start + kept.length
    }
}

#[cfg(test)]
mod tests;
