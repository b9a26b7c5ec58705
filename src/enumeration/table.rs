//! An enum's names and values, as the macro packs them.

/// The enumerators of `E`, which stands on `N`.
///
/// A string of text or bytes is one token to the compiler, where an array is one expression for each element.
#[derive(Debug)]
pub struct Table<E: 'static, N: 'static> {
    /// In the FOM's order.
    pub all: &'static [E],
    /// The enumeration's name in the FOM, then the enumerators', with nothing between.
    pub names: &'static str,
    /// Four lists of little-endian numbers:
    ///
    /// - the bits of each enumerator's value, as `u64`s;
    /// - their positions in order of those bits, as `u32`s;
    /// - their positions in order of name, as `u32`s;
    /// - where each of the `names` ends, as `u32`s.
    pub index: &'static [u8],
    /// The variant for any other value.
    pub unlisted: fn(N) -> E,
}

type Word = [u8; 4];

#[inline]
fn number(word: Word) -> usize {
    u32::from_le_bytes(word) as usize
}

impl<E, N> Table<E, N> {
    /// The enumeration's name in the FOM.
    pub(crate) fn name(&self) -> &'static str {
        &self.names[..self.name_end(0)]
    }

    pub(super) fn name_at(&self, position: usize) -> &'static str {
        &self.names[self.name_end(position)..self.name_end(position + 1)]
    }

    #[inline]
    pub(super) fn bits_at(&self, position: usize) -> u64 {
        u64::from_le_bytes(self.index.as_chunks().0[position])
    }

    /// The positions of the enumerators whose value has these bits, in the FOM's order.
    #[inline]
    pub(super) fn with_bits(&self, bits: u64) -> impl Iterator<Item = usize> {
        let order = &self.words(2)[..self.all.len()];
        let candidates = &order[order.partition_point(|&word| self.bits_at(number(word)) < bits)..];
        candidates.iter().map(|&word| number(word)).take_while(move |&position| self.bits_at(position) == bits)
    }

    /// The position of the first enumerator of that name.
    pub(super) fn named(&self, name: &str) -> Option<usize> {
        let order = &self.words(3)[..self.all.len()];
        let first = order.get(order.partition_point(|&word| self.name_at(number(word)) < name));
        first.map(|&word| number(word)).filter(|&position| self.name_at(position) == name)
    }

    fn name_end(&self, position: usize) -> usize {
        number(self.words(4)[position])
    }

    /// The index, without `skipped` words for each enumerator.
    #[inline]
    fn words(&self, skipped: usize) -> &'static [Word] {
        &self.index.as_chunks().0[skipped * self.all.len()..]
    }
}
