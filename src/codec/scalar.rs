//! Numbers, and what stands on one: booleans and quantities.

use std::marker::PhantomData;

use super::contract::Codec;
use super::layout::Layout;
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

            #[inline]
            fn same(one: &$number, other: &$number) -> bool {
                one.to_ne_bytes() == other.to_ne_bytes()
            }

            #[inline]
            fn put(value: &$number, bytes: &mut [u8], at: usize) {
                bytes[at..at + size_of::<$number>()].copy_from_slice(&value.$to());
            }

            #[inline]
            fn get(value: &mut $number, bytes: &[u8], at: usize) {
                let mut own = [0; size_of::<$number>()];
                own.copy_from_slice(&bytes[at..at + size_of::<$number>()]);
                *value = <$number>::$from(own);
            }

            // These three loops have no checks or exits, so they become vector instructions.
            #[inline]
            fn all_same(ones: &[$number], others: &[$number]) -> bool {
                let pairs = ones.iter().zip(others);
                ones.len() == others.len() && pairs.fold(true, |same, (one, other)| same & Self::same(one, other))
            }

            #[inline]
            fn put_all(elements: &[$number], bytes: &mut [u8]) {
                for (element, own) in elements.iter().zip(bytes.as_chunks_mut().0) {
                    *own = element.$to();
                }
            }

            #[inline]
            fn get_all(elements: &mut [$number], bytes: &[u8]) {
                for (element, own) in elements.iter_mut().zip(bytes.as_chunks().0) {
                    *element = <$number>::$from(*own);
                }
            }
        }
    )*};
}

numbers!(Big, to_be_bytes, from_be_bytes: u8 u16 u32 u64 i8 i16 i32 i64 f32 f64);
numbers!(Little, to_le_bytes, from_le_bytes: u8 u16 u32 u64 i8 i16 i32 i64 f32 f64);

/// The value at `at` in `bytes`, for a codec with a fixed layout.
#[inline]
pub(crate) fn get<C: Codec>(bytes: &[u8], at: usize) -> C::Value {
    let mut value = C::Value::default();
    C::get(&mut value, bytes, at);
    value
}

/// `bool` as the integer `C`. Anything but zero is true.
#[derive(Debug)]
pub struct Bool<C>(PhantomData<C>);

impl<C: Codec<Value: From<bool>>> Codec for Bool<C> {
    type Value = bool;
    const LAYOUT: Layout = C::LAYOUT;

    #[inline]
    fn put(value: &bool, bytes: &mut [u8], at: usize) {
        C::put(&(*value).into(), bytes, at);
    }

    #[inline]
    fn get(value: &mut bool, bytes: &[u8], at: usize) {
        *value = get::<C>(bytes, at) != false.into();
    }
}

/// A quantity of `U` as the number `C`.
#[derive(Debug)]
pub struct Measured<C, U>(PhantomData<(C, U)>);

impl<C: Codec<Value: Number>, U: Unit> Codec for Measured<C, U> {
    type Value = Quantity<C::Value, U>;
    const LAYOUT: Layout = C::LAYOUT;

    #[inline]
    fn same(one: &Self::Value, other: &Self::Value) -> bool {
        C::same(&one.0, &other.0)
    }

    #[inline]
    fn put(value: &Self::Value, bytes: &mut [u8], at: usize) {
        C::put(&value.0, bytes, at);
    }

    #[inline]
    fn get(value: &mut Self::Value, bytes: &[u8], at: usize) {
        C::get(&mut value.0, bytes, at);
    }
}
