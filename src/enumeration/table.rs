//! An enum's names and values, as the macro packs them.

use crate::packed::{Entries, Word, widen};

/// The enumerators of `E`, which stands on `N`.
#[derive(Debug)]
pub struct Table<E: 'static, N: 'static> {
    /// In the FOM's order.
    pub all: &'static [E],
    /// The enumeration's name in the FOM, then the enumerators', with nothing between.
    pub names: &'static str,
    /// Five lists of little-endian numbers:
    ///
    /// - the bits of the enumerators' values, sorted, as `u64`s;
    /// - the position of the enumerator with each of those, as `u32`s;
    /// - where in that order each enumerator is, as `u32`s;
    /// - their positions in order of name, as `u32`s;
    /// - the offsets of the [packed](crate::packed::Packed) `names`.
    pub index: &'static [u8],
    /// The variant for any other value.
    pub unlisted: fn(N) -> E,
}

impl<E, N> Table<E, N> {
    /// The enumeration's name in the FOM.
    pub(crate) fn name(&self) -> &'static str {
        self.names().get(0)
    }

    pub(super) fn name_at(&self, position: usize) -> &'static str {
        self.names().get(position + 1)
    }

    #[inline]
    pub(super) fn bits_at(&self, position: usize) -> u64 {
        u64::from_le_bytes(self.sorted_bits()[widen(self.words(3)[position])])
    }

    /// The positions of the enumerators whose value has these bits, in the FOM's order.
    #[inline]
    pub(super) fn with_bits(&self, bits: u64) -> impl Iterator<Item = usize> {
        let sorted = self.sorted_bits();
        let first = sorted.partition_point(|&other| u64::from_le_bytes(other) < bits);
        let candidates = sorted[first..].iter().zip(&self.words(2)[first..]);
        candidates.take_while(move |&(&other, _)| u64::from_le_bytes(other) == bits).map(|(_, &word)| widen(word))
    }

    /// The position of the first enumerator of that name.
    pub(super) fn named(&self, name: &str) -> Option<usize> {
        let order = &self.words(4)[..self.all.len()];
        let first = order.get(order.partition_point(|&word| self.name_at(widen(word)) < name));
        first.map(|&word| widen(word)).filter(|&position| self.name_at(position) == name)
    }

    fn names(&self) -> Entries {
        Entries::of((self.names, self.words(5).as_flattened()))
    }

    #[inline]
    fn sorted_bits(&self) -> &'static [[u8; 8]] {
        &self.index.as_chunks().0[..self.all.len()]
    }

    /// The index, without `skipped` words for each enumerator.
    #[inline]
    fn words(&self, skipped: usize) -> &'static [Word] {
        &self.index.as_chunks().0[skipped * self.all.len()..]
    }
}
