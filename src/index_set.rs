//! A set of a class's attributes or an interaction's parameters, by index.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

const WORD: usize = u64::BITS as usize;

/// One bit for each. The first word is in place, and is usually the only one.
#[derive(Debug, Default)]
pub(crate) struct IndexSet {
    first: AtomicU64,
    rest: Box<[AtomicU64]>,
}

impl IndexSet {
    #[inline]
    fn word(&self, index: usize) -> Option<&AtomicU64> {
        if index < WORD { Some(&self.first) } else { self.rest.get(index / WORD - 1) }
    }

    #[inline]
    pub fn insert(&mut self, index: usize) {
        let word = if index < WORD { &mut self.first } else { self.later_word(index / WORD - 1) };
        *word.get_mut() |= bit(index);
    }

    #[cold]
    fn later_word(&mut self, position: usize) -> &mut AtomicU64 {
        if position >= self.rest.len() {
            let mut words = std::mem::take(&mut self.rest).into_vec();
            words.resize_with(position + 1, AtomicU64::default);
            self.rest = words.into();
        }
        &mut self.rest[position]
    }

    /// It takes `&self`, so that a shared object can hand over its changes. Two threads that do so at once may leave
    /// each other's member in the set, which sends a value twice and loses none.
    #[inline]
    pub fn remove(&self, index: usize) {
        if let Some(word) = self.word(index) {
            word.store(word.load(Relaxed) & !bit(index), Relaxed);
        }
    }

    #[inline]
    pub fn contains(&self, index: usize) -> bool {
        self.word(index).is_some_and(|word| word.load(Relaxed) & bit(index) != 0)
    }

    /// The members in rising order.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = usize> {
        let (mut word, mut start, mut rest) = (self.first.load(Relaxed), 0, self.rest.iter());
        std::iter::from_fn(move || {
            while word == 0 {
                (word, start) = (rest.next()?.load(Relaxed), start + WORD);
            }
            let lowest = word.trailing_zeros() as usize;
            word &= word - 1;
            Some(start + lowest)
        })
    }

    #[inline]
    pub fn clear(&mut self) {
        *self.first.get_mut() = 0;
        if !self.rest.is_empty() {
            self.rest.fill_with(AtomicU64::default);
        }
    }
}

#[inline]
fn bit(index: usize) -> u64 {
    1 << (index % WORD)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn members_past_the_first_word_are_kept_in_order() {
        let mut set = IndexSet::default();
        for index in [700, 3, 128, 64, 63, 3, 65] {
            set.insert(index);
        }
        set.remove(65);
        set.remove(9000);
        assert_eq!(set.iter().collect::<Vec<_>>(), [3, 63, 64, 128, 700]);
        assert!(set.contains(128) && !set.contains(129) && !set.contains(9000));
        set.clear();
        assert_eq!(set.iter().next(), None);
    }
}
