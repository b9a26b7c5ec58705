//! A set of an object's attributes, by their positions in its class.

use smallvec::SmallVec;

const WORD: usize = u64::BITS as usize;

/// It allocates nothing for a class with up to 128 attributes.
#[derive(Clone, Default)]
pub(crate) struct IndexSet(SmallVec<[u64; 2]>);

impl IndexSet {
    #[inline]
    pub fn contains(&self, index: usize) -> bool {
        self.0.get(index / WORD).is_some_and(|word| word >> (index % WORD) & 1 == 1)
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|word| *word == 0)
    }

    pub fn insert(&mut self, index: usize) {
        self.0.resize(self.0.len().max(index / WORD + 1), 0);
        self.0[index / WORD] |= 1 << (index % WORD);
    }

    /// Tells whether it was there.
    #[inline]
    pub fn remove(&mut self, index: usize) -> bool {
        let was_there = self.contains(index);
        if was_there {
            self.0[index / WORD] ^= 1 << (index % WORD);
        }
        was_there
    }

    pub fn iter(&self) -> impl Iterator<Item = usize> {
        (0..self.0.len() * WORD).filter(|index| self.contains(*index))
    }
}

impl Extend<usize> for IndexSet {
    fn extend<I: IntoIterator<Item = usize>>(&mut self, indices: I) {
        indices.into_iter().for_each(|index| self.insert(index));
    }
}

impl FromIterator<usize> for IndexSet {
    fn from_iter<I: IntoIterator<Item = usize>>(indices: I) -> Self {
        let mut set = Self::default();
        set.extend(indices);
        set
    }
}
