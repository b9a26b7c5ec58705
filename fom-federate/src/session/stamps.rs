//! The federate's two clocks, and what they put on a message.

use std::time::{Duration, Instant};

use fom_rti::{Time, TimeKind};

use crate::tag::{DisTime, Tag, since_epoch};

/// Which messages carry a DIS time stamp unless the user gives a tag.
#[derive(Clone, Copy)]
pub(crate) struct DisTags {
    pub updates: bool,
    pub interactions: bool,
    pub deletions: bool,
}

/// Real time since joining.
pub(crate) struct WallClock {
    joined: Instant,
    pub dis_tags: DisTags,
}

impl WallClock {
    pub fn start(dis_tags: DisTags) -> Self {
        Self { joined: Instant::now(), dis_tags }
    }

    pub fn elapsed(&self) -> Duration {
        self.joined.elapsed()
    }

    /// The default tag for values that were committed at `time`.
    pub fn update_tag(&self, time: Duration) -> Tag {
        if !self.dis_tags.updates {
            return Tag::default();
        }
        DisTime::relative(since_epoch().saturating_sub(self.elapsed().saturating_sub(time))).into()
    }
}

/// The default tag for a message that is sent now.
pub(super) fn current_tag(is_dis: bool) -> Tag {
    if is_dis { DisTime::now().into() } else { Tag::default() }
}

/// Logical time.
pub(crate) struct LogicalClock {
    /// The federation's kind of time, unless it is not a standard one.
    pub kind: Option<TimeKind>,
    pub now: Time,
    /// A federate that has one regulates.
    pub lookahead: Option<Time>,
    /// Whether all that it sends is to be ordered by time, whatever the FOM says.
    pub orders_all: bool,
    pub advance: Option<Advance>,
    /// Whether the RTI has yet to confirm regulation or constraint.
    pub is_enabling: bool,
}

/// A request to advance.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Advance {
    To(Time),
    ToNextMessage(Time),
}

impl Advance {
    pub fn limit(self) -> Time {
        let (Self::To(limit) | Self::ToNextMessage(limit)) = self;
        limit
    }
}

impl LogicalClock {
    pub fn start(kind: Option<TimeKind>) -> Self {
        let now = kind.unwrap_or_default().zero();
        Self { kind, now, lookahead: None, orders_all: false, advance: None, is_enabling: false }
    }

    /// The stamp of a message that is sent now.
    pub fn stamp(&self) -> Option<Time> {
        self.advance.map_or(self.now, Advance::limit).earliest_stamp(self.lookahead?)
    }

    /// Whether updates must wait for the grant. Sent now they would be stamped after the limit, and an earlier grant
    /// would let newer values overtake them.
    pub fn holds_updates(&self) -> bool {
        self.lookahead.is_some() && matches!(self.advance, Some(Advance::ToNextMessage(_)))
    }
}
