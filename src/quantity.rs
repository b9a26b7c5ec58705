//! Numbers that know their unit.

use std::cmp::Ordering;
use std::fmt::{self, Debug, Display};
use std::hash::{Hash, Hasher};
use std::iter::Sum;
use std::marker::PhantomData;
use std::ops::{Add, AddAssign, Div, DivAssign, Mul, MulAssign, Neg, Sub, SubAssign};

/// A unit of measure. The known ones are in [`units`](crate::units).
pub trait Unit: Send + Sync + 'static {
    /// What it measures. Units convert into each other when this is the same.
    type Dimension;
    /// Its symbol, as in `m/s`.
    const SYMBOL: &'static str;
    /// One of it, in the dimension's reference unit.
    const SCALE: f64;
    /// Its zero, in the dimension's reference unit.
    const ZERO: f64;
}

/// A primitive number that a [`Quantity`] can hold.
pub trait Number: Copy {
    /// What it becomes in another unit: `f32` for `f32`, and `f64` for all others.
    type Converted;

    #[doc(hidden)]
    fn convert(self, conversion: impl FnOnce(f64) -> f64) -> Self::Converted;
}

macro_rules! numbers {
    ($($number:ty => $converted:ty),*) => {$(
        impl Number for $number {
            type Converted = $converted;

            #[inline]
            #[allow(clippy::cast_lossless, clippy::cast_possible_truncation, clippy::cast_precision_loss)]
            fn convert(self, conversion: impl FnOnce(f64) -> f64) -> $converted {
                conversion(self as f64) as $converted
            }
        }
    )*};
}

numbers!(u8 => f64, u16 => f64, u32 => f64, u64 => f64, i8 => f64, i16 => f64, i32 => f64, i64 => f64, f32 => f32, f64 => f64);

/// A number `N` in the unit `U`.
///
/// ```
/// use fom::Quantity;
/// use fom::units::{Foot, Meter};
///
/// let height = Quantity::<f64, Meter>::new(1500.0) + Quantity::new(24.0);
/// assert_eq!(height.to_string(), "1524 m");
/// assert_eq!(format!("{:.0}", height.to::<Foot>()), "5000 ft");
/// ```
#[repr(transparent)]
pub struct Quantity<N, U>(N, PhantomData<U>);

impl<N: Number, U: Unit> Quantity<N, U> {
    /// So many of the unit.
    pub const fn new(value: N) -> Self {
        Self(value, PhantomData)
    }

    /// The bare number.
    pub const fn value(self) -> N {
        self.0
    }

    /// The same quantity in another unit of its dimension.
    pub fn to<V: Unit<Dimension = U::Dimension>>(self) -> Quantity<N::Converted, V> {
        Quantity(self.0.convert(|value| (value * U::SCALE + (U::ZERO - V::ZERO)) / V::SCALE), PhantomData)
    }
}

// Derives would ask for each of these traits of every unit too.
impl<N: Copy, U> Copy for Quantity<N, U> {}

impl<N: Copy, U> Clone for Quantity<N, U> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<N: Default, U> Default for Quantity<N, U> {
    fn default() -> Self {
        Self(N::default(), PhantomData)
    }
}

impl<N: PartialEq, U> PartialEq for Quantity<N, U> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<N: Eq, U> Eq for Quantity<N, U> {}

impl<N: PartialOrd, U> PartialOrd for Quantity<N, U> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        self.0.partial_cmp(&other.0)
    }
}

impl<N: Ord, U> Ord for Quantity<N, U> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.cmp(&other.0)
    }
}

impl<N: Hash, U> Hash for Quantity<N, U> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.hash(state);
    }
}

macro_rules! operators {
    ($($op:ident::$method:ident, $assign:ident::$assign_method:ident, |$other:ident: $operand:ty| $number:expr;)*) => {$(
        impl<N: $op<Output = N>, U> $op<$operand> for Quantity<N, U> {
            type Output = Self;

            fn $method(self, $other: $operand) -> Self {
                Self(self.0.$method($number), PhantomData)
            }
        }

        impl<N: $assign, U> $assign<$operand> for Quantity<N, U> {
            fn $assign_method(&mut self, $other: $operand) {
                self.0.$assign_method($number);
            }
        }
    )*};
}

operators! {
    Add::add, AddAssign::add_assign, |other: Self| other.0;
    Sub::sub, SubAssign::sub_assign, |other: Self| other.0;
    Mul::mul, MulAssign::mul_assign, |factor: N| factor;
    Div::div, DivAssign::div_assign, |divisor: N| divisor;
}

/// The ratio of two quantities is a bare number.
impl<N: Div<Output = N>, U> Div for Quantity<N, U> {
    type Output = N;

    fn div(self, other: Self) -> N {
        self.0 / other.0
    }
}

impl<N: Neg<Output = N>, U> Neg for Quantity<N, U> {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0, PhantomData)
    }
}

impl<N: Sum, U> Sum for Quantity<N, U> {
    fn sum<I: Iterator<Item = Self>>(quantities: I) -> Self {
        Self(quantities.map(|quantity| quantity.0).sum(), PhantomData)
    }
}

impl<N: Number, U: Unit> From<N> for Quantity<N, U> {
    fn from(value: N) -> Self {
        Self::new(value)
    }
}

impl<N: Display, U: Unit> Display for Quantity<N, U> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)?;
        write!(f, " {}", U::SYMBOL)
    }
}

impl<N: Debug, U: Unit> Debug for Quantity<N, U> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)?;
        write!(f, " {}", U::SYMBOL)
    }
}
