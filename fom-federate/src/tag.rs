//! The bytes that travel beside an update or an interaction, and the time stamp that RPR puts in them.

use std::fmt;
use std::ops::Deref;
use std::time::{Duration, SystemTime};

use smallvec::SmallVec;

/// Bytes that a sender passes along with a message, and that the RTI does not read.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Tag(SmallVec<[u8; 16]>);

impl Tag {
    /// The time stamp in its first eight characters, if they are hexadecimal digits, as RPR asks.
    pub fn dis_time(&self) -> Option<DisTime> {
        let mut digits = self.0.get(..8)?.iter().map(|digit| char::from(*digit).to_digit(16));
        digits.try_fold(0, |bits, digit| Some(bits << 4 | digit?)).map(DisTime)
    }

    #[inline]
    pub(crate) fn overwrite(&mut self, bytes: &[u8]) {
        if self.0.len() == bytes.len() {
            self.0.copy_from_slice(bytes);
        } else {
            self.0 = SmallVec::from_slice(bytes);
        }
    }
}

impl Deref for Tag {
    type Target = [u8];

    #[inline]
    fn deref(&self) -> &[u8] {
        &self.0
    }
}

impl<B: AsRef<[u8]> + ?Sized> From<&B> for Tag {
    fn from(bytes: &B) -> Self {
        Self(SmallVec::from_slice(bytes.as_ref()))
    }
}

/// An `RPRUserDefinedTag`: eight hexadecimal digits, and the null that ends that datatype.
impl From<DisTime> for Tag {
    fn from(time: DisTime) -> Self {
        let digits = (0..8).rev().map(|place| b"0123456789ABCDEF"[(time.0 >> (4 * place) & 0xF) as usize]);
        Self(digits.chain([0]).collect())
    }
}

impl fmt::Debug for Tag {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "\"{}\"", self.0.escape_ascii())
    }
}

/// A time stamp of DIS (IEEE 1278.1): the time past the hour in its upper 31 bits, and in the lowest bit whether the
/// sender's clock is synchronized to UTC.
///
/// ```
/// use fom_federate::{DisTime, Tag};
/// use std::time::Duration;
///
/// let half_past = Tag::from("80000001").dis_time().unwrap();
/// assert_eq!((half_past.past_the_hour(), half_past.is_absolute()), (Duration::from_secs(1800), true));
/// assert_eq!(*Tag::from(DisTime::relative(Duration::from_secs(900))), *b"40000000\0");
/// assert_eq!(DisTime::relative(Duration::from_secs(900)).since(half_past), Duration::from_secs(2700));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DisTime(pub u32);

const HOUR_NANOS: u128 = 3_600_000_000_000;
const UNITS_PER_HOUR: u128 = 1 << 31;

impl DisTime {
    /// The system clock's time, as a relative stamp.
    pub fn now() -> Self {
        Self::relative(since_epoch())
    }

    /// The stamp of a clock that need not agree with the receiver's. Whole hours are dropped.
    #[expect(clippy::cast_possible_truncation, reason = "less than an hour fits 31 bits")]
    pub fn relative(time: Duration) -> Self {
        Self(((time.as_nanos() % HOUR_NANOS * UNITS_PER_HOUR / HOUR_NANOS) as u32) << 1)
    }

    /// The stamp of a clock that is synchronized to UTC. Whole hours are dropped.
    pub fn absolute(time: Duration) -> Self {
        Self(Self::relative(time).0 | 1)
    }

    /// Whether the sender's clock is synchronized to UTC.
    pub fn is_absolute(self) -> bool {
        self.0 & 1 == 1
    }

    /// The time past the hour, in steps of 1.7 microseconds.
    #[expect(clippy::cast_possible_truncation, reason = "an hour's nanoseconds fit 64 bits")]
    pub fn past_the_hour(self) -> Duration {
        Duration::from_nanos((u128::from(self.0 >> 1) * HOUR_NANOS).div_ceil(UNITS_PER_HOUR) as u64)
    }

    /// The time since a stamp that is less than an hour older, even if the hour has turned.
    pub fn since(self, earlier: Self) -> Duration {
        Self((self.0 | 1).wrapping_sub(earlier.0 | 1)).past_the_hour()
    }
}

pub(crate) fn since_epoch() -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}
