//! Numbers, and what stands on one: booleans, quantities and enums.

use std::marker::PhantomData;

use super::contract::{Codec, Datatype, Layout};
use crate::enumeration::{Enumerated, Enumeration};
use crate::quantity::{Number, Quantity, Unit};

/// The number `N`, most significant byte first.
#[derive(Debug)]
pub struct Big<N>(PhantomData<N>);

/// The number `N`, least significant byte first.
#[derive(Debug)]
pub struct Little<N>(PhantomData<N>);

macro_rules! numbers {
    ($order:ident, $to:ident, $from:ident: $($number:ty)*) => {$(
        impl Codec for $order<$number> {
            type Value = $number;
            const LAYOUT: Layout = Layout::fixed(size_of::<$number>(), size_of::<$number>());

            #[inline(always)]
            fn put(value: &$number, bytes: &mut [u8]) {
                bytes.copy_from_slice(&value.$to());
            }

            #[inline(always)]
            fn get(value: &mut $number, bytes: &[u8]) {
                *value = bytes.try_into().map_or(<$number>::default(), <$number>::$from);
            }
        }
    )*};
}

numbers!(Big, to_be_bytes, from_be_bytes: u8 u16 u32 u64 i8 i16 i32 i64 f32 f64);
numbers!(Little, to_le_bytes, from_le_bytes: u8 u16 u32 u64 i8 i16 i32 i64 f32 f64);

/// The value in `bytes`, for a codec with a fixed layout.
#[inline(always)]
pub(super) fn get<C: Codec>(bytes: &[u8]) -> C::Value {
    let mut value = C::Value::default();
    C::get(&mut value, bytes);
    value
}

/// `bool` as the integer `C`. Anything but zero is true.
#[derive(Debug)]
pub struct Bool<C>(PhantomData<C>);

impl<C: Codec<Value: From<bool>>> Codec for Bool<C> {
    type Value = bool;
    const LAYOUT: Layout = C::LAYOUT;

    #[inline(always)]
    fn put(value: &bool, bytes: &mut [u8]) {
        C::put(&(*value).into(), bytes);
    }

    #[inline(always)]
    fn get(value: &mut bool, bytes: &[u8]) {
        *value = get::<C>(bytes) != false.into();
    }
}

/// A quantity of `U` as the number `C`.
#[derive(Debug)]
pub struct Measured<C, U>(PhantomData<(C, U)>);

impl<C: Codec<Value: Number>, U: Unit> Codec for Measured<C, U> {
    type Value = Quantity<C::Value, U>;
    const LAYOUT: Layout = C::LAYOUT;

    #[inline(always)]
    fn put(value: &Self::Value, bytes: &mut [u8]) {
        C::put(&value.value(), bytes);
    }

    #[inline(always)]
    fn get(value: &mut Self::Value, bytes: &[u8]) {
        *value = Quantity::new(get::<C>(bytes));
    }
}

/// The enum `E` as its number.
#[derive(Debug)]
pub struct Enum<E>(PhantomData<E>);

impl<E: Enumerated> Codec for Enum<E> {
    type Value = E;
    const LAYOUT: Layout = E::Codec::LAYOUT;

    #[inline(always)]
    fn put(value: &E, bytes: &mut [u8]) {
        E::Codec::put(&value.value(), bytes);
    }

    #[inline(always)]
    fn get(value: &mut E, bytes: &[u8]) {
        *value = E::from_value(get::<E::Codec>(bytes));
    }
}

#[diagnostic::do_not_recommend]
impl<E: Enumerated> Datatype for E {
    type Codec = Enum<E>;
}
