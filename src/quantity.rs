//! Numbers that know their unit.

use std::cmp::Ordering;
use std::fmt::{self, Debug, Display};
use std::hash::{Hash, Hasher};
use std::marker::PhantomData;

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

/// A unit whose quantities can be added and scaled, as lengths can. Temperatures and dBm cannot.
#[diagnostic::on_unimplemented(
    message = "quantities in `{Self}` are points on a scale, so they do not add up or scale",
    note = "subtract two to get their difference, and add a difference to one; `value()` gives the bare number"
)]
pub trait Additive: Unit {}

/// A primitive number that a [`Quantity`] can hold.
pub trait Number: Copy + Primitive {
    /// What it becomes in another unit: `f32` for `f32`, and `f64` for all others.
    type Converted: Float;
}

/// What this crate does with numbers. Other crates cannot name it, and so cannot implement [`Number`].
pub trait Primitive: Sized {
    fn widened(self) -> f64;
    fn magnitude(self) -> Self;
    fn lesser(self, other: Self) -> Self;
    fn greater(self, other: Self) -> Self;
}

/// `f32` or `f64`.
pub trait Float: Number {
    fn narrowed(value: f64) -> Self;
}

macro_rules! numbers {
    ($($($number:ty)* => $converted:ty, $magnitude:expr;)*) => {$($(
        impl Number for $number {
            type Converted = $converted;
        }

        impl Primitive for $number {
            #[inline]
            #[allow(clippy::cast_lossless, clippy::cast_precision_loss, reason = "conversions are in floats")]
            fn widened(self) -> f64 {
                self as f64
            }

            #[inline]
            fn magnitude(self) -> Self {
                $magnitude(self)
            }

            #[inline]
            fn lesser(self, other: Self) -> Self {
                self.min(other)
            }

            #[inline]
            fn greater(self, other: Self) -> Self {
                self.max(other)
            }
        }
    )*)*};
}

numbers! {
    u8 u16 u32 u64 => f64, Self::from;
    i8 i16 i32 i64 f64 => f64, Self::abs;
    f32 => f32, Self::abs;
}

impl Float for f32 {
    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "it rounds to the nearest")]
    fn narrowed(value: f64) -> Self {
        value as Self
    }
}

impl Float for f64 {
    #[inline]
    fn narrowed(value: f64) -> Self {
        value
    }
}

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
pub struct Quantity<N, U>(pub(crate) N, PhantomData<U>);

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
        Quantity::new(Float::narrowed((self.0.widened() * U::SCALE + (U::ZERO - V::ZERO)) / V::SCALE))
    }

    /// The quantity without its sign.
    #[must_use]
    pub fn abs(self) -> Self
    where
        U: Additive,
    {
        Self::new(self.0.magnitude())
    }

    /// The lesser of the two. As for bare floats, a NaN loses to a number.
    #[must_use]
    pub fn min(self, other: Self) -> Self {
        Self::new(self.0.lesser(other.0))
    }

    /// The greater of the two. As for bare floats, a NaN loses to a number.
    #[must_use]
    pub fn max(self, other: Self) -> Self {
        Self::new(self.0.greater(other.0))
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

impl<N: Number, U: Unit> From<N> for Quantity<N, U> {
    fn from(value: N) -> Self {
        Self::new(value)
    }
}

impl<N: Display, U: Unit> Display for Quantity<N, U> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)?;
        write_symbol(U::SYMBOL, f)
    }
}

impl<N: Debug, U: Unit> Debug for Quantity<N, U> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)?;
        write_symbol(U::SYMBOL, f)
    }
}

fn write_symbol(symbol: &str, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    write!(f, " {symbol}")
}
