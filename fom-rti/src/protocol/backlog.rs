//! What has arrived for the federate and waits for it to poll.

use std::collections::VecDeque;

use prost::bytes::{Bytes, BytesMut};

use super::outbox::Purpose;
use super::wire::Sequence;
use crate::error::Error;

/// Messages share allocations of this size.
const BLOCK: usize = 64 << 10;

pub enum Arrival {
    Callback {
        number: Sequence,
        message: Bytes,
    },
    /// A call that was not waited for has failed.
    Failure {
        purpose: Purpose,
        call: Bytes,
        error: Box<Error>,
    },
}

#[derive(Default)]
pub struct Backlog {
    arrivals: VecDeque<Arrival>,
    block: BytesMut,
    bytes: usize,
}

impl Backlog {
    pub fn push_callback(&mut self, number: Sequence, message: &[u8]) {
        let message = self.keep(message);
        self.arrivals.push_back(Arrival::Callback { number, message });
    }

    pub fn push_failure(&mut self, purpose: Purpose, call: &[u8], error: Error) {
        if let Error::Exception { name, text, .. } = &error {
            self.bytes += name.len() + text.len();
        }
        let call = self.keep(call);
        self.arrivals.push_back(Arrival::Failure { purpose, call, error: Box::new(error) });
    }

    pub fn is_empty(&self) -> bool {
        self.arrivals.is_empty()
    }

    /// The memory that the arrivals take.
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    /// Moves the arrivals to the end of `taken`.
    pub fn take(&mut self, taken: &mut VecDeque<Arrival>) {
        taken.append(&mut self.arrivals);
        self.bytes = 0;
    }

    fn keep(&mut self, message: &[u8]) -> Bytes {
        self.bytes += size_of::<Arrival>() + message.len();
        if self.block.capacity() < message.len() {
            self.block.reserve(BLOCK.max(message.len()));
        }
        self.block.extend_from_slice(message);
        self.block.split().freeze()
    }
}
