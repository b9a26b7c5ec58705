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

/// The last arrival of each attribute that had one, after its index. Most attributes never have one.
#[derive(Default)]
pub(crate) struct Arrivals {
    /// In place, because a stream of updates mostly brings the same attribute again.
    newest: Option<(usize, Arrival)>,
    /// Sorted by index. An entry here for the newest attribute is out of date.
    earlier: Vec<(usize, Arrival)>,
}

impl Arrivals {
    pub fn get(&self, index: usize) -> Option<&Arrival> {
        match &self.newest {
            Some((newest, arrival)) if *newest == index => Some(arrival),
            _ => self.position(index).ok().map(|position| &self.earlier[position].1),
        }
    }

    #[inline]
    pub fn record(&mut self, index: usize, at: Duration, envelope: Envelope<'_>) {
        match &mut self.newest {
            Some((newest, arrival)) if *newest == index => {
                (arrival.at, arrival.time) = (at, envelope.time);
                arrival.tag.overwrite(envelope.tag);
            }
            _ => self.displace_newest(index, Arrival::new(at, envelope)),
        }
    }

    fn displace_newest(&mut self, index: usize, arrival: Arrival) {
        let Some(displaced) = self.newest.replace((index, arrival)) else { return };
        match self.position(displaced.0) {
            Ok(position) => self.earlier[position] = displaced,
            Err(position) => self.earlier.insert(position, displaced),
        }
    }

    fn position(&self, index: usize) -> Result<usize, usize> {
        self.earlier.binary_search_by_key(&index, |(index, _)| *index)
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
