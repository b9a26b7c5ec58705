//! When a value came, and what came with it.

use std::time::Duration;

use fom_rti::{Envelope, Time};

use crate::tag::Tag;

/// When a message arrived, and what its sender put on it.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Arrival {
    /// When it was taken from the RTI, on the clock of [`Federate::elapsed`](crate::Federate::elapsed).
    pub at: Duration,
    /// The sender's tag.
    pub tag: Tag,
    /// Its logical time, if the sender regulates time.
    pub time: Option<Time>,
}

impl Arrival {
    pub(crate) fn new(at: Duration, envelope: Envelope<'_>) -> Self {
        Self { at, tag: envelope.tag.into(), time: envelope.time }
    }
}

/// The last arrival of each attribute that had one, sorted by its index. Most attributes never have one.
#[derive(Default)]
pub(crate) struct Arrivals(Vec<(usize, Arrival)>);

impl Arrivals {
    pub fn get(&self, index: usize) -> Option<&Arrival> {
        self.position(index).ok().map(|position| &self.0[position].1)
    }

    #[inline]
    pub fn record(&mut self, index: usize, at: Duration, envelope: Envelope<'_>) {
        match self.position(index) {
            Ok(position) => {
                let arrival = &mut self.0[position].1;
                (arrival.at, arrival.time) = (at, envelope.time);
                arrival.tag.overwrite(envelope.tag);
            }
            Err(position) => self.0.insert(position, (index, Arrival::new(at, envelope))),
        }
    }

    #[inline]
    fn position(&self, index: usize) -> Result<usize, usize> {
        self.0.binary_search_by_key(&index, |(index, _)| *index)
    }
}
