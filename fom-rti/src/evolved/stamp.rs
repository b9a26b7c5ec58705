//! Logical times, to and from the binding's form.

use fom_evolved::{Clock, Stamp};

use crate::time::Time;

pub(super) fn stamp(time: impl Into<Option<Time>>) -> Stamp {
    let none = Stamp { clock: Clock::None, float64: 0.0, integer64: 0 };
    match time.into() {
        None => none,
        Some(Time::Float(float64)) => Stamp { clock: Clock::Float, float64, ..none },
        Some(Time::Integer(integer64)) => Stamp { clock: Clock::Integer, integer64, ..none },
    }
}

pub(super) fn time(stamp: Stamp) -> Option<Time> {
    match stamp.clock {
        Clock::Float => Some(Time::Float(stamp.float64)),
        Clock::Integer => Some(Time::Integer(stamp.integer64)),
        _ => None,
    }
}
