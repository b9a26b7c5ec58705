//! One member's place in logical time.

use super::mailbox::Due;
use super::refusal::{Outcome, Refusal};
use crate::exception::INVALID_TIME;
use crate::time::Time;

pub(super) struct Clock {
    pub now: Time,
    /// A member that has one regulates.
    pub lookahead: Option<Time>,
    pub constraint: Constraint,
    pub advance: Option<Advance>,
    pub is_asynchronous: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Constraint {
    Off,
    /// Until no regulating member can send into this one's past.
    Asked,
    On,
}

#[derive(Clone, Copy)]
pub(super) struct Advance {
    pub limit: Time,
    pub stops_at_message: bool,
}

impl Clock {
    pub fn new(now: Time) -> Self {
        Self { now, lookahead: None, constraint: Constraint::Off, advance: None, is_asynchronous: false }
    }

    /// The time at which constrained peers get a message with this stamp, if its order is by time.
    #[inline]
    pub fn binding_stamp(&self, stamp: Option<Time>) -> Outcome<Option<Time>> {
        let Some(stamp) = stamp else { return Ok(None) };
        self.check(stamp)?;
        let Some(lookahead) = self.lookahead else { return Ok(None) };
        match self.advance.map_or(self.now, |advance| advance.limit).earliest_stamp(lookahead) {
            Some(earliest) if stamp < earliest => {
                Err(Refusal::new(INVALID_TIME, format!("{stamp} is before {earliest}, the earliest that may be sent")))
            }
            _ => Ok(Some(stamp)),
        }
    }

    /// Refuses a time of another kind, and one that is not a number from zero on.
    pub fn check(&self, time: Time) -> Outcome {
        let kind = self.now.kind();
        if time >= kind.zero() {
            return Ok(());
        }
        Err(Refusal::new(INVALID_TIME, format!("{time:?} is not a time in {}", kind.name())))
    }

    /// When this member gets a message that is ordered at `time`, or not at all.
    #[inline]
    pub fn due(&self, time: Option<Time>) -> Due {
        match time {
            _ if self.constraint != Constraint::On => Due::Now,
            Some(time) => Due::At(time),
            None if self.is_asynchronous || self.advance.is_some() => Due::Now,
            None => Due::NextAdvance,
        }
    }
}
