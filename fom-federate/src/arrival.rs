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

/// The last arrival of each attribute that had one. Most attributes never have one.
#[derive(Default)]
pub(crate) struct Arrivals {
    /// Sorted by the attribute's index. The newest is lent out, and a blank keeps its place.
    all: Vec<(usize, Arrival)>,
    /// In place, because a stream of updates mostly brings the same attribute again.
    newest: Arrival,
    /// It means nothing while `all` is empty.
    newest_index: usize,
}

impl Arrivals {
    pub fn get(&self, index: usize) -> Option<&Arrival> {
        if self.is_newest(index) {
            return Some(&self.newest);
        }
        self.position(index).ok().map(|position| &self.all[position].1)
    }

    #[inline]
    pub fn record(&mut self, index: usize, at: Duration, envelope: Envelope<'_>) {
        if !self.is_newest(index) {
            if !self.all.is_empty() {
                self.exchange_newest(self.newest_index);
            }
            self.newest_index = index;
            self.exchange_newest(index);
        }
        (self.newest.at, self.newest.time) = (at, envelope.time);
        self.newest.tag.overwrite(envelope.tag);
    }

    #[inline]
    fn is_newest(&self, index: usize) -> bool {
        self.newest_index == index && !self.all.is_empty()
    }

    /// Arrivals are exchanged, not made anew, so that each attribute keeps the memory of its tag.
    fn exchange_newest(&mut self, index: usize) {
        let position = self.position(index).unwrap_or_else(|position| {
            self.all.insert(position, (index, Arrival::default()));
            position
        });
        std::mem::swap(&mut self.newest, &mut self.all[position].1);
    }

    fn position(&self, index: usize) -> Result<usize, usize> {
        self.all.binary_search_by_key(&index, |(index, _)| *index)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_attribute_keeps_its_last_arrival_whatever_comes_between() {
        let (mut arrivals, mut expected) = (Arrivals::default(), [const { None }; 5]);
        for (second, index) in (0_u8..).zip([3, 3, 0, 4, 3, 3, 1, 0, 4, 4, 3]) {
            let (at, tag) = (Duration::from_secs(second.into()), vec![second; 3 * usize::from(second)]);
            let time = (second % 2 == 0).then(|| f64::from(second).into());
            arrivals.record(index, at, Envelope { tag: &tag, time });
            expected[index] = Some(Arrival { at, tag: Tag::from(&tag), time });
            assert_eq!([0, 1, 2, 3, 4].map(|index| arrivals.get(index).cloned()), expected);
        }
    }
}
