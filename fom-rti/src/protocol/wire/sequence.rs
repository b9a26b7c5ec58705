//! The numbers that each side gives to its frames.

use std::fmt;

/// A frame's number. Numbers count from 0 to 2³¹ − 1 and then start again, so they have no total order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sequence(u32);

impl Sequence {
    const COUNT: u32 = 1 << 31;

    /// The number in a word of a frame. A word with its top bit set holds none.
    #[inline]
    pub fn from_word(word: u32) -> Option<Self> {
        (word < Self::COUNT).then_some(Self(word))
    }

    /// The word that stands for a number, or for none.
    #[inline]
    pub fn to_word(number: Option<Self>) -> u32 {
        number.map_or(Self::COUNT, |number| number.0)
    }

    /// The number of the frame that follows this one.
    #[inline]
    #[must_use]
    pub fn next(self) -> Self {
        self.plus(1)
    }

    /// The number of the frame that comes `count` after this one.
    #[inline]
    #[must_use]
    #[expect(clippy::cast_possible_truncation, reason = "numbers wrap at less than the bits that are kept")]
    pub fn plus(self, count: usize) -> Self {
        Self(self.0.wrapping_add(count as u32) % Self::COUNT)
    }

    /// How many frames lead from `earlier` to this one.
    #[inline]
    pub fn since(self, earlier: Self) -> usize {
        (self.0.wrapping_sub(earlier.0) % Self::COUNT) as usize
    }

    /// Whether this frame is news to a side that last received `last`.
    #[inline]
    pub fn is_after(self, last: Option<Self>) -> bool {
        last.is_none_or(|last| (1..Self::COUNT as usize / 2).contains(&self.since(last)))
    }
}

impl fmt::Display for Sequence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::Sequence;

    const LAST: Sequence = Sequence(0x7FFF_FFFF);

    #[test]
    fn numbers_start_again_after_the_last() {
        assert_eq!(LAST.next(), Sequence(0));
        assert_eq!(Sequence(2).since(LAST), 3);
    }

    #[test]
    fn order_holds_across_the_wrap() {
        assert!(Sequence(0).is_after(Some(LAST)));
        assert!(!LAST.is_after(Some(Sequence(0))));
        assert!(!LAST.is_after(Some(LAST)));
        assert!(LAST.is_after(None));
    }

    #[test]
    fn the_top_bit_means_none() {
        assert_eq!(Sequence::from_word(0x8000_0000), None);
        assert_eq!(Sequence::to_word(None), 0x8000_0000);
    }
}
