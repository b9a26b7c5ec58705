//! A set of a class's properties.

const WORD: usize = u64::BITS as usize;

/// One bit for each. The first word is in place, and is usually the only one.
#[derive(Debug, Default)]
pub(super) struct IndexSet {
    first: u64,
    rest: Vec<u64>,
}

impl IndexSet {
    #[inline]
    pub fn insert(&mut self, index: usize) {
        let word = match (index / WORD).checked_sub(1) {
            None => &mut self.first,
            Some(position) => {
                self.rest.resize(self.rest.len().max(position + 1), 0);
                &mut self.rest[position]
            }
        };
        *word |= 1 << (index % WORD);
    }

    /// The members in rising order.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = usize> {
        let (mut word, mut start, mut rest) = (self.first, 0, self.rest.iter());
        std::iter::from_fn(move || {
            while word == 0 {
                (word, start) = (*rest.next()?, start + WORD);
            }
            let lowest = word.trailing_zeros() as usize;
            word &= word - 1;
            Some(start + lowest)
        })
    }

    #[inline]
    pub fn clear(&mut self) {
        self.first = 0;
        self.rest.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn members_past_the_first_word_are_kept_in_order() {
        let mut set = IndexSet::default();
        for index in [700, 3, 128, 64, 63, 3] {
            set.insert(index);
        }
        assert_eq!(set.iter().collect::<Vec<_>>(), [3, 63, 64, 128, 700]);
        set.clear();
        assert_eq!(set.iter().next(), None);
    }
}
