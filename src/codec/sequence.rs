//! What the codecs need of the Rust types that hold an array.

use super::contract::{Codec, Value};
use crate::bounded::{BoundedVec, FixedArray};
use crate::storage::Storage;

/// A `Vec` or a `BoundedVec`. The codecs check a length against the cardinality before they ask for it.
pub trait Sequence {
    /// What it holds.
    type Element;

    /// The elements.
    fn elements(&self) -> &[Self::Element];
    /// Drops elements or adds defaults, and gives the first `len`.
    fn resized(&mut self, len: usize) -> &mut [Self::Element];
    /// The element at `index`, which is added if it is the next.
    fn grown_to(&mut self, index: usize) -> &mut Self::Element;
    /// Keeps the first `len` elements.
    fn cut(&mut self, len: usize);
}

/// A [`Sequence`] of the values of `E`. As a trait of its own, it spares rustc proving [`Value`] for each array of a FOM.
pub trait SequenceOf<E: Codec>: Sequence<Element = E::Value> + Value {}

impl<E: Codec> SequenceOf<E> for Vec<E::Value> {}
impl<E: Codec, const MAX: usize> SequenceOf<E> for BoundedVec<E::Value, MAX> {}
impl<E: Codec, const MAX: usize> SequenceOf<E> for BoundedVec<E::Value, MAX, Vec<E::Value>> {}
impl<E: Codec, const N: usize> SequenceOf<E> for FixedArray<E::Value, N> {}
impl<E: Codec, const N: usize> SequenceOf<E> for FixedArray<E::Value, N, Vec<E::Value>> {}

impl<T: Value> Sequence for Vec<T> {
    type Element = T;

    #[inline]
    fn elements(&self) -> &[T] {
        self.as_slice()
    }

    #[inline]
    fn resized(&mut self, len: usize) -> &mut [T] {
        self.resize(len, T::default());
        self.as_mut_slice()
    }

    #[inline]
    fn grown_to(&mut self, index: usize) -> &mut T {
        if index == self.len() {
            self.push(T::default());
        }
        &mut self.as_mut_slice()[index]
    }

    #[inline]
    fn cut(&mut self, len: usize) {
        self.truncate(len);
    }
}

impl<T, const MAX: usize, S: Storage<Item = T>> Sequence for BoundedVec<T, MAX, S> {
    type Element = T;

    #[inline]
    fn elements(&self) -> &[T] {
        &self.0
    }

    #[inline]
    fn resized(&mut self, len: usize) -> &mut [T] {
        self.0.grow(len);
        self.0.cut(len);
        &mut self.0[..len]
    }

    #[inline]
    fn grown_to(&mut self, index: usize) -> &mut T {
        self.0.grow(index + 1);
        &mut self.0[index]
    }

    #[inline]
    fn cut(&mut self, len: usize) {
        self.0.cut(len);
    }
}

/// The type of a lengthless array, whose default must be as long as the other fields of its record say.
pub trait WithLength {
    /// So many default elements.
    fn with_length(len: usize) -> Self;
}

impl<S: Sequence + Default> WithLength for S {
    fn with_length(len: usize) -> Self {
        let mut sequence = S::default();
        sequence.resized(len);
        sequence
    }
}

impl WithLength for String {
    fn with_length(len: usize) -> Self {
        "\0".repeat(len)
    }
}
