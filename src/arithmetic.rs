//! The arithmetic that makes sense for quantities. No other compiles.

use std::iter::Sum;
use std::ops::{Add, AddAssign, Div, DivAssign, Mul, MulAssign, Neg, Sub, SubAssign};
use std::time::Duration;

use crate::quantity::{Additive, Float, Number, Quantity, Unit};
use crate::units::{self, Decibel, DecibelMilliwatt, DegreeCelsius, Kelvin, KelvinDifference, Second, dimension};

/// An operator and its assigning form, for quantities in `$unit`, applied to the number in an operand.
macro_rules! operator {
    (
        $(<$parameter:ident: $bound:ident>)? $unit:ident,
        $op:ident::$method:ident, $assign:ident::$assign_method:ident, |$other:ident: $operand:ty| $number:expr
    ) => {
        impl<N: Number + $op<Output = N> $(, $parameter: $bound)?> $op<$operand> for Quantity<N, $unit> {
            type Output = Self;

            fn $method(self, $other: $operand) -> Self {
                Self::new(self.0.$method($number))
            }
        }

        impl<N: Number + $assign $(, $parameter: $bound)?> $assign<$operand> for Quantity<N, $unit> {
            fn $assign_method(&mut self, $other: $operand) {
                self.0.$assign_method($number);
            }
        }
    };
}

/// For a unit whose zero means none at all: multiples, and the ratio of two quantities as a bare number.
macro_rules! proportional {
    ($(<$parameter:ident: $bound:ident>)? $unit:ident) => {
        operator!($(<$parameter: $bound>)? $unit, Mul::mul, MulAssign::mul_assign, |factor: N| factor);
        operator!($(<$parameter: $bound>)? $unit, Div::div, DivAssign::div_assign, |divisor: N| divisor);

        impl<N: Number + Div<Output = N> $(, $parameter: $bound)?> Div for Quantity<N, $unit> {
            type Output = N;

            fn div(self, other: Self) -> N {
                self.0 / other.0
            }
        }
    };
}

/// For points on a scale: two differ by a `$step`, and a `$step` leads from one to another.
macro_rules! points {
    ($($point:ident by $step:ident),*) => {$(
        operator!($point, Add::add, AddAssign::add_assign, |step: Quantity<N, $step>| step.0);
        operator!($point, Sub::sub, SubAssign::sub_assign, |step: Quantity<N, $step>| step.0);

        impl<N: Number + Sub<Output = N>> Sub for Quantity<N, $point> {
            type Output = Quantity<N, $step>;

            fn sub(self, other: Self) -> Self::Output {
                Quantity::new(self.0 - other.0)
            }
        }
    )*};
}

operator!(<U: Additive> U, Add::add, AddAssign::add_assign, |other: Self| other.0);
operator!(<U: Additive> U, Sub::sub, SubAssign::sub_assign, |other: Self| other.0);
proportional!(<U: Additive> U);
proportional!(Kelvin);
points!(Kelvin by KelvinDifference, DegreeCelsius by KelvinDifference, DecibelMilliwatt by Decibel);

impl<N: Number + Neg<Output = N>, U: Additive> Neg for Quantity<N, U> {
    type Output = Self;

    fn neg(self) -> Self {
        Self::new(-self.0)
    }
}

impl<N: Number + Sum, U: Additive> Sum for Quantity<N, U> {
    fn sum<I: Iterator<Item = Self>>(quantities: I) -> Self {
        Self::new(quantities.map(Self::value).sum())
    }
}

/// A [dimension] that can be multiplied by the dimension `D`, as a speed can by a time.
pub trait Times<D> {
    /// The unit of the product: the reference unit of its dimension.
    type Product: Unit;
}

macro_rules! rates {
    ($($rate:ident => $product:ident),*) => {$(
        impl Times<dimension::Time> for dimension::$rate {
            type Product = units::$product;
        }

        impl Times<dimension::$rate> for dimension::Time {
            type Product = units::$product;
        }
    )*};
}

rates!(
    Speed => Meter,
    Acceleration => MeterPerSecond,
    AngularSpeed => Radian,
    AngularAcceleration => RadianPerSecond,
    MassFlow => Kilogram,
    Power => Joule,
    TemperatureRate => KelvinDifference,
    DataRate => Bit
);

/// A rate times a time, whatever their units: knots times hours give meters.
impl<N: Number, M: Number, U: Unit<Dimension: Times<V::Dimension>>, V: Unit> Mul<Quantity<M, V>> for Quantity<N, U> {
    type Output = Quantity<N::Converted, <U::Dimension as Times<V::Dimension>>::Product>;

    fn mul(self, other: Quantity<M, V>) -> Self::Output {
        Quantity::new(Float::narrowed(self.0.widened() * other.0.widened() * (U::SCALE * V::SCALE)))
    }
}

impl<N: Number, U: Unit<Dimension: Times<dimension::Time>>> Mul<Duration> for Quantity<N, U> {
    type Output = Quantity<N::Converted, <U::Dimension as Times<dimension::Time>>::Product>;

    fn mul(self, time: Duration) -> Self::Output {
        self * Quantity::<f64, Second>::new(time.as_secs_f64())
    }
}
