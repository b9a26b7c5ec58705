//! The length of a lengthless array, from the fields before it.

use std::ops::{Add, Mul, Sub};

/// An integer whose arithmetic remembers an overflow.
#[derive(Clone, Copy, Debug)]
pub struct Count(Option<i64>);

impl Count {
    /// A field's value, or a constant.
    pub fn of(number: impl TryInto<i64>) -> Self {
        Self(number.try_into().ok())
    }

    pub(super) fn length(self) -> Option<usize> {
        self.0?.try_into().ok()
    }
}

macro_rules! checked {
    ($($op:ident::$method:ident = $checked:ident),*) => {$(
        impl $op for Count {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                Self(self.0.zip(other.0).and_then(|(a, b)| a.$checked(b)))
            }
        }
    )*};
}

checked!(Add::add = checked_add, Sub::sub = checked_sub, Mul::mul = checked_mul);
