//! Sequences with a largest length.

use std::cmp::Ordering;
use std::fmt::{self, Debug, Display};
use std::hash::{Hash, Hasher};
use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};

use crate::storage::{Full, Growable, Inline, Storage};

/// A sequence of at most `MAX` elements, which refuses more instead of truncating.
///
/// It reads as a slice. A small one lives in place, and is `Copy` if its elements are; `fom!` gives a
/// large one a `Vec` as its storage `S`.
///
/// ```
/// use fom::BoundedVec;
///
/// let mut callsign = BoundedVec::<u8, 5>::try_from("KILO")?;
/// callsign.push(b'2')?;
/// assert_eq!(callsign.to_text()?, "KILO2");
/// assert!(callsign.push(b'3').is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct BoundedVec<T, const MAX: usize, S = Inline<T, MAX>>(pub(crate) S, PhantomData<fn() -> T>);

/// Exactly `N` elements: a [`BoundedVec`] that is always full.
///
/// It can be made from fewer, and is then filled with defaults at once, as it is on the wire. A small one lives in
/// place; `fom!` gives a large one a `Vec` as its storage `S`.
///
/// ```
/// use fom::FixedArray;
///
/// let mut position = FixedArray::<f64, 3>::from([1.0]);
/// position[2] = 3.0;
/// assert_eq!(<[f64; 3]>::from(position), [1.0, 0.0, 3.0]);
/// ```
pub type FixedArray<T, const N: usize, S = [T; N]> = BoundedVec<T, N, Full<S, N>>;

impl<T: Default, const MAX: usize, S: Storage<Item = T>> BoundedVec<T, MAX, S> {
    /// The largest length.
    pub const MAX: usize = MAX;

    /// An empty sequence, or a [`FixedArray`] of defaults.
    pub fn new() -> Self {
        Self(S::default(), PhantomData)
    }

    /// A sequence of all the `items`.
    ///
    /// # Errors
    /// If there are more than `MAX`.
    pub fn try_from_iter(items: impl IntoIterator<Item = T>) -> Result<Self, TooLong> {
        let mut sequence = Self::new();
        items.into_iter().enumerate().try_for_each(|(index, item)| sequence.set(index, item))?;
        Ok(sequence)
    }

    /// Sets the element at `index`, which is at most the length.
    fn set(&mut self, index: usize, item: T) -> Result<(), TooLong> {
        if index == MAX {
            return Err(TooLong { max: MAX });
        }
        self.0.grow(index + 1);
        self.0[index] = item;
        Ok(())
    }

    /// Adds an element at the end.
    ///
    /// # Errors
    /// If the sequence is full.
    pub fn push(&mut self, item: T) -> Result<(), TooLong>
    where
        S: Growable,
    {
        self.set(self.len(), item)
    }

    /// Takes the last element.
    pub fn pop(&mut self) -> Option<T>
    where
        S: Growable,
    {
        let last = std::mem::take(self.last_mut()?);
        self.truncate(self.len() - 1);
        Some(last)
    }

    /// Keeps the first `len` elements. In a [`FixedArray`] the others become defaults.
    pub fn truncate(&mut self, len: usize) {
        self.0.cut(len);
    }

    /// Drops every element. In a [`FixedArray`] they become defaults.
    pub fn clear(&mut self) {
        self.0.cut(0);
    }

    /// The elements.
    pub fn as_slice(&self) -> &[T] {
        self
    }
}

impl<T, const MAX: usize, S: Default> Default for BoundedVec<T, MAX, S> {
    fn default() -> Self {
        Self(S::default(), PhantomData)
    }
}

impl<T, const MAX: usize, S: Clone> Clone for BoundedVec<T, MAX, S> {
    fn clone(&self) -> Self {
        Self(self.0.clone(), PhantomData)
    }
}

impl<T, const MAX: usize, S: Copy> Copy for BoundedVec<T, MAX, S> {}

impl<T, const MAX: usize, S: Storage<Item = T>> Deref for BoundedVec<T, MAX, S> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<T, const MAX: usize, S: Storage<Item = T>> DerefMut for BoundedVec<T, MAX, S> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.0
    }
}

impl<T, const MAX: usize, S: Storage<Item = T>> AsRef<[T]> for BoundedVec<T, MAX, S> {
    fn as_ref(&self) -> &[T] {
        self
    }
}

impl<T: Debug, const MAX: usize, S: Storage<Item = T>> Debug for BoundedVec<T, MAX, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (*self.0).fmt(f)
    }
}

impl<T: PartialEq, const MAX: usize, S: Storage<Item = T>> PartialEq for BoundedVec<T, MAX, S> {
    fn eq(&self, other: &Self) -> bool {
        *self.0 == *other.0
    }
}

impl<T: Eq, const MAX: usize, S: Storage<Item = T>> Eq for BoundedVec<T, MAX, S> {}

impl<T: PartialOrd, const MAX: usize, S: Storage<Item = T>> PartialOrd for BoundedVec<T, MAX, S> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        self[..].partial_cmp(other)
    }
}

impl<T: Ord, const MAX: usize, S: Storage<Item = T>> Ord for BoundedVec<T, MAX, S> {
    fn cmp(&self, other: &Self) -> Ordering {
        self[..].cmp(other)
    }
}

impl<T: Hash, const MAX: usize, S: Storage<Item = T>> Hash for BoundedVec<T, MAX, S> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self[..].hash(state);
    }
}

impl<'a, T, const MAX: usize, S: Storage<Item = T>> IntoIterator for &'a BoundedVec<T, MAX, S> {
    type Item = &'a T;
    type IntoIter = std::slice::Iter<'a, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

/// An array that is too long does not compile.
impl<T: Default, const N: usize, const MAX: usize, S: Storage<Item = T>> From<[T; N]> for BoundedVec<T, MAX, S> {
    fn from(mut items: [T; N]) -> Self {
        const { assert!(N <= MAX, "the array is longer than the FOM allows") };
        let mut sequence = Self::new();
        sequence.0.grow(N);
        sequence[..N].swap_with_slice(&mut items);
        sequence
    }
}

impl<T: Default, const N: usize, S> From<FixedArray<T, N, S>> for [T; N]
where
    Full<S, N>: Storage<Item = T>,
{
    fn from(mut array: FixedArray<T, N, S>) -> Self {
        std::array::from_fn(|index| std::mem::take(&mut array[index]))
    }
}

impl<T: Default, const MAX: usize, S: Storage<Item = T>> TryFrom<Vec<T>> for BoundedVec<T, MAX, S> {
    type Error = TooLong;

    fn try_from(items: Vec<T>) -> Result<Self, TooLong> {
        Self::try_from_iter(items)
    }
}

impl<T: Clone + Default, const MAX: usize, S: Storage<Item = T>> TryFrom<&[T]> for BoundedVec<T, MAX, S> {
    type Error = TooLong;

    fn try_from(items: &[T]) -> Result<Self, TooLong> {
        Self::try_from_iter(items.iter().cloned())
    }
}

/// There are more elements than a [`BoundedVec`] holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooLong {
    /// The most that it holds.
    pub max: usize,
}

impl Display for TooLong {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the FOM allows at most {} elements", self.max)
    }
}

impl std::error::Error for TooLong {}
