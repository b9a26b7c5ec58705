//! Sequences with a largest length.

use std::fmt::{self, Debug, Display};
use std::hash::{Hash, Hasher};
use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};

/// What holds the elements of a sequence: a `Vec`, or [`Inline`].
pub trait Storage: Default + DerefMut<Target = [Self::Item]> {
    /// The elements' type.
    type Item: Default;

    /// Drops elements, or adds defaults.
    #[doc(hidden)]
    fn set_len(&mut self, len: usize);
}

impl<T: Default> Storage for Vec<T> {
    type Item = T;

    #[inline]
    fn set_len(&mut self, len: usize) {
        self.resize_with(len, T::default);
    }
}

/// Room for `MAX` elements in place, without an allocation.
#[derive(Clone, Copy, Debug)]
pub struct Inline<T, const MAX: usize> {
    /// Those past `len` are defaults.
    items: [T; MAX],
    len: u16,
}

impl<T: Default, const MAX: usize> Default for Inline<T, MAX> {
    fn default() -> Self {
        const { assert!(MAX <= u16::MAX as usize, "use `BoundedVec<T, MAX, Vec<T>>` for so many elements") };
        Self { items: std::array::from_fn(|_| T::default()), len: 0 }
    }
}

impl<T, const MAX: usize> Deref for Inline<T, MAX> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.items[..self.len.into()]
    }
}

impl<T, const MAX: usize> DerefMut for Inline<T, MAX> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.items[..self.len.into()]
    }
}

impl<T: Default, const MAX: usize> Storage for Inline<T, MAX> {
    type Item = T;

    #[inline]
    fn set_len(&mut self, len: usize) {
        if let Some(dropped) = self.get_mut(len..) {
            dropped.fill_with(T::default);
        }
        self.len = u16::try_from(len.min(MAX)).unwrap_or(u16::MAX);
    }
}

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
pub struct BoundedVec<T, const MAX: usize, S = Inline<T, MAX>>(S, PhantomData<fn() -> T>);

impl<T: Default, const MAX: usize, S: Storage<Item = T>> BoundedVec<T, MAX, S> {
    /// The largest length.
    pub const MAX: usize = MAX;

    /// An empty sequence.
    pub fn new() -> Self {
        Self(S::default(), PhantomData)
    }

    /// A sequence of all the `items`.
    ///
    /// # Errors
    /// If there are more than `MAX`.
    pub fn try_from_iter(items: impl IntoIterator<Item = T>) -> Result<Self, TooLong> {
        let mut sequence = Self::new();
        items.into_iter().try_for_each(|item| sequence.push(item))?;
        Ok(sequence)
    }

    /// Adds an element at the end.
    ///
    /// # Errors
    /// If the sequence is full.
    pub fn push(&mut self, item: T) -> Result<(), TooLong> {
        let len = self.len();
        if len == MAX {
            return Err(TooLong { max: MAX });
        }
        self.0.set_len(len + 1);
        self.0[len] = item;
        Ok(())
    }

    /// Takes the last element.
    pub fn pop(&mut self) -> Option<T> {
        let last = std::mem::take(self.last_mut()?);
        self.truncate(self.len() - 1);
        Some(last)
    }

    /// Keeps the first `len` elements.
    pub fn truncate(&mut self, len: usize) {
        self.0.set_len(len.min(self.len()));
    }

    /// Drops every element.
    pub fn clear(&mut self) {
        self.0.set_len(0);
    }

    /// The elements.
    pub fn as_slice(&self) -> &[T] {
        self
    }
}

/// The codecs check the length before they set it.
impl<T: Default, const MAX: usize, S: Storage<Item = T>> Storage for BoundedVec<T, MAX, S> {
    type Item = T;

    #[inline]
    fn set_len(&mut self, len: usize) {
        self.0.set_len(len.min(MAX));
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
        self[..].fmt(f)
    }
}

impl<T: PartialEq, const MAX: usize, S: Storage<Item = T>> PartialEq for BoundedVec<T, MAX, S> {
    fn eq(&self, other: &Self) -> bool {
        self[..] == other[..]
    }
}

impl<T: Eq, const MAX: usize, S: Storage<Item = T>> Eq for BoundedVec<T, MAX, S> {}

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
        sequence.0.set_len(N);
        sequence.swap_with_slice(&mut items);
        sequence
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
