//! Logical time.

use std::cmp::Ordering;
use std::fmt;

/// How a federation represents logical time. Its creator chooses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum TimeKind {
    /// `HLAfloat64Time`.
    #[default]
    Float,
    /// `HLAinteger64Time`.
    Integer,
}

impl TimeKind {
    /// The standard's name for the representation.
    pub fn name(self) -> &'static str {
        match self {
            Self::Float => "HLAfloat64Time",
            Self::Integer => "HLAinteger64Time",
        }
    }

    /// The representation with this standard name.
    pub fn from_name(name: &str) -> Option<Self> {
        [Self::Float, Self::Integer].into_iter().find(|kind| kind.name() == name)
    }

    /// The time at which a federation starts, and the empty interval.
    pub fn zero(self) -> Time {
        match self {
            Self::Float => Time::Float(0.0),
            Self::Integer => Time::Integer(0),
        }
    }
}

/// A logical time, or an interval between two. Times of different kinds do not compare.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Time {
    /// In `HLAfloat64Time`.
    Float(f64),
    /// In `HLAinteger64Time`.
    Integer(i64),
}

impl Time {
    /// The representation that this time is in.
    pub fn kind(self) -> TimeKind {
        match self {
            Self::Float(_) => TimeKind::Float,
            Self::Integer(_) => TimeKind::Integer,
        }
    }

    /// The earliest stamp that a federate at this time may send: `lookahead` later, and never this time itself.
    /// It is `None` if their kinds differ.
    pub fn earliest_stamp(self, lookahead: Self) -> Option<Self> {
        match (self, lookahead) {
            (Self::Float(time), Self::Float(ahead)) => Some(Self::Float((time + ahead).max(time.next_up()))),
            (Self::Integer(time), Self::Integer(ahead)) => Some(Self::Integer(time.saturating_add(ahead.max(1)))),
            _ => None,
        }
    }
}

impl PartialOrd for Time {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        match (self, other) {
            (Self::Float(left), Self::Float(right)) => left.partial_cmp(right),
            (Self::Integer(left), Self::Integer(right)) => left.partial_cmp(right),
            _ => None,
        }
    }
}

impl From<f64> for Time {
    fn from(time: f64) -> Self {
        Self::Float(time)
    }
}

impl From<i64> for Time {
    fn from(time: i64) -> Self {
        Self::Integer(time)
    }
}

impl fmt::Display for Time {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Float(time) => time.fmt(formatter),
            Self::Integer(time) => time.fmt(formatter),
        }
    }
}
