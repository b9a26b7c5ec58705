//! Where a [`BoundedVec`](crate::BoundedVec) keeps its elements.

use std::ops::{Deref, DerefMut};

/// What holds the elements of a sequence: a `Vec`, [`Inline`] or [`Full`].
pub trait Storage: Default + DerefMut<Target = [Self::Item]> + Resize {
    /// The elements' type.
    type Item: Default;
}

/// A [`Storage`] whose length can change: a `Vec` or [`Inline`].
#[diagnostic::on_unimplemented(
    message = "an array of fixed cardinality always has all its elements",
    note = "assign to an element, as in `array[0] = value`, or convert from an array, a `Vec` or a text"
)]
pub trait Growable: Storage {}

/// What this crate does with a storage. Other crates cannot name it, and so cannot implement [`Storage`].
pub trait Resize {
    /// Whether the length never changes.
    const IS_FULL: bool = false;

    /// Adds defaults, if there are fewer than `len` elements. The caller knows that `len` is within the bound.
    fn grow(&mut self, len: usize);
    /// Drops the elements from `len` on, or makes them defaults where they must stay.
    fn cut(&mut self, len: usize);
}

impl<T: Default> Storage for Vec<T> {
    type Item = T;
}

impl<T: Default> Growable for Vec<T> {}

impl<T: Default> Resize for Vec<T> {
    #[inline]
    fn grow(&mut self, len: usize) {
        if self.len() < len {
            self.resize_with(len, T::default);
        }
    }

    #[inline]
    fn cut(&mut self, len: usize) {
        self.truncate(len);
    }
}

/// Makes defaults of the elements from `start` on.
#[inline]
fn reset<T: Default>(elements: &mut [T], mut start: usize) {
    while start < elements.len() {
        elements[start] = T::default();
        start += 1;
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
        self.items.split_at(self.len.into()).0
    }
}

impl<T, const MAX: usize> DerefMut for Inline<T, MAX> {
    fn deref_mut(&mut self) -> &mut [T] {
        self.items.split_at_mut(self.len.into()).0
    }
}

impl<T: Default, const MAX: usize> Storage for Inline<T, MAX> {
    type Item = T;
}

impl<T: Default, const MAX: usize> Growable for Inline<T, MAX> {}

impl<T: Default, const MAX: usize> Resize for Inline<T, MAX> {
    #[inline]
    fn grow(&mut self, len: usize) {
        self.len = self.len.max(u16::try_from(len).unwrap_or(u16::MAX));
    }

    #[inline]
    fn cut(&mut self, len: usize) {
        reset(self, len);
        self.len = self.len.min(u16::try_from(len).unwrap_or(u16::MAX));
    }
}

/// Exactly `N` elements, in `S`: an array `[T; N]`, or a `Vec<T>`.
#[derive(Clone, Copy, Debug)]
pub struct Full<S, const N: usize>(S);

impl<T: Default, const N: usize> Default for Full<[T; N], N> {
    fn default() -> Self {
        Self(std::array::from_fn(|_| T::default()))
    }
}

impl<T: Default, const N: usize> Default for Full<Vec<T>, N> {
    fn default() -> Self {
        let mut elements = Vec::new();
        elements.grow(N);
        Self(elements)
    }
}

macro_rules! full {
    ($($holder:ty),*) => {$(
        impl<T, const N: usize> Deref for Full<$holder, N> {
            type Target = [T];

            fn deref(&self) -> &[T] {
                &self.0
            }
        }

        impl<T, const N: usize> DerefMut for Full<$holder, N> {
            fn deref_mut(&mut self) -> &mut [T] {
                &mut self.0
            }
        }

        impl<T: Default, const N: usize> Storage for Full<$holder, N> {
            type Item = T;
        }

        impl<T: Default, const N: usize> Resize for Full<$holder, N> {
            const IS_FULL: bool = true;

            #[inline]
            fn grow(&mut self, _: usize) {}

            #[inline]
            fn cut(&mut self, len: usize) {
                reset(&mut self.0, len);
            }
        }
    )*};
}

full!([T; N], Vec<T>);
