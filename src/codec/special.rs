//! Codecs that carry no value of their own.

use std::marker::PhantomData;

use super::contract::{Codec, Value};
use super::error::{Error, ErrorKind};
use super::layout::Layout;
use super::stream::{Reader, Writer};

/// An optional attribute or parameter, which is never part of another value. `None` is not sent at all.
#[derive(Debug)]
pub struct Optional<C>(PhantomData<C>);

impl<C: Codec> Codec for Optional<C> {
    type Value = Option<C::Value>;
    const LAYOUT: Layout = Layout::varying(C::LAYOUT.boundary);

    #[inline]
    fn same(one: &Self::Value, other: &Self::Value) -> bool {
        match (one, other) {
            (Some(one), Some(other)) => C::same(one, other),
            (None, None) => true,
            _ => false,
        }
    }

    #[inline]
    fn encode_present(value: &Self::Value, out: &mut Vec<u8>) -> Result<bool, Error> {
        match value {
            Some(value) => C::encode_present(value, out),
            None => Ok(false),
        }
    }

    #[inline]
    fn append_present(value: &Self::Value, out: &mut Vec<u8>) -> Result<bool, Error> {
        value.as_ref().map_or(Ok(false), |value| C::append_present(value, out))
    }

    #[inline]
    fn decode_over(value: &mut Self::Value, bytes: &[u8]) -> Result<(), Error> {
        let value = match value {
            Some(value) => value,
            None => value.insert(C::Value::default()),
        };
        C::decode_over(value, bytes)
    }
}

/// The payload of an alternative that has none.
#[derive(Debug)]
pub struct NoPayload;

impl Codec for NoPayload {
    type Value = ();
    const LAYOUT: Layout = Layout::fixed(1, 0);

    #[inline]
    fn put((): &(), _: &mut [u8], _: usize) {}

    #[inline]
    fn get((): &mut (), _: &[u8], _: usize) {}
}

/// `RPRpaddingTo32Array` and `RPRpaddingTo64Array`: zeros up to a multiple of `TO`, whatever the value.
#[derive(Debug)]
pub struct Padding<V, const TO: usize>(PhantomData<V>);

impl<V: Value, const TO: usize> Codec for Padding<V, TO> {
    type Value = V;
    const LAYOUT: Layout = Layout::varying(1);

    fn same(_: &V, _: &V) -> bool {
        true
    }

    fn write(_: &V, writer: &mut Writer<'_>) -> Result<(), Error> {
        writer.align(TO);
        Ok(())
    }

    fn read(value: &mut V, reader: &mut Reader<'_>) -> Result<(), Error> {
        *value = V::default();
        reader.align(TO);
        Ok(())
    }
}

/// A type whose encoding no program can follow. Using it is an error, never a guess.
#[derive(Debug)]
pub struct Unencodable<V, const BOUNDARY: usize = 1>(PhantomData<V>);

impl<V: Value, const BOUNDARY: usize> Codec for Unencodable<V, BOUNDARY> {
    type Value = V;
    const LAYOUT: Layout = Layout::varying(BOUNDARY);

    /// No codec reaches the floats in it, but as they print they tell NaN and the sign of a zero.
    fn same(one: &V, other: &V) -> bool {
        format!("{one:?}") == format!("{other:?}")
    }

    fn write(_: &V, writer: &mut Writer<'_>) -> Result<(), Error> {
        Err(writer.error(ErrorKind::UnknownEncoding))
    }

    fn read(_: &mut V, reader: &mut Reader<'_>) -> Result<(), Error> {
        Err(reader.error(ErrorKind::UnknownEncoding))
    }
}
