//! Codecs that carry no value of their own.

use std::marker::PhantomData;

use super::contract::{self, Codec, Layout, Value};
use super::error::{Error, ErrorKind};
use super::stream::{Reader, Writer};

/// An optional attribute or parameter. `None` is not sent at all.
#[derive(Debug)]
pub struct Optional<C>(PhantomData<C>);

impl<C: Codec> Codec for Optional<C> {
    type Value = Option<C::Value>;
    const LAYOUT: Layout = Layout::varying(C::LAYOUT.boundary, 0);

    #[inline]
    fn encode_present(value: &Self::Value, out: &mut Vec<u8>) -> Result<bool, Error> {
        value.as_ref().map_or(Ok(false), |value| C::encode_present(value, out))
    }

    #[inline]
    fn write(value: &Self::Value, writer: &mut Writer<'_>) -> Result<(), Error> {
        value.as_ref().map_or(Ok(()), |value| contract::write::<C>(value, writer))
    }

    #[inline]
    fn read(value: &mut Self::Value, reader: &mut Reader<'_>) -> Result<(), Error> {
        contract::read::<C>(value.get_or_insert_default(), reader)
    }
}

/// The payload of an alternative that has none.
#[derive(Debug)]
pub struct Nothing;

impl Codec for Nothing {
    type Value = ();
    const LAYOUT: Layout = Layout::fixed(1, 0);

    #[inline(always)]
    fn put((): &(), _: &mut [u8]) {}

    #[inline(always)]
    fn get((): &mut (), _: &[u8]) {}
}

/// `RPRpaddingTo32Array` and `RPRpaddingTo64Array`: zeros up to a multiple of `TO`, whatever the value.
#[derive(Debug)]
pub struct Padding<V, const TO: usize>(PhantomData<V>);

impl<V: Value, const TO: usize> Codec for Padding<V, TO> {
    type Value = V;
    const LAYOUT: Layout = Layout::varying(1, 0);

    #[inline]
    fn write(_: &V, writer: &mut Writer<'_>) -> Result<(), Error> {
        writer.align(TO);
        Ok(())
    }

    #[inline]
    fn read(value: &mut V, reader: &mut Reader<'_>) -> Result<(), Error> {
        *value = V::default();
        reader.align(TO);
        Ok(())
    }
}

/// A type whose encoding no program can follow. Using it is an error, never a guess.
#[derive(Debug)]
pub struct Unencodable<V>(PhantomData<V>);

impl<V: Value> Codec for Unencodable<V> {
    type Value = V;
    const LAYOUT: Layout = Layout::varying(1, 0);

    fn write(_: &V, writer: &mut Writer<'_>) -> Result<(), Error> {
        Err(writer.error(ErrorKind::UnknownEncoding))
    }

    fn read(_: &mut V, reader: &mut Reader<'_>) -> Result<(), Error> {
        Err(reader.error(ErrorKind::UnknownEncoding))
    }
}
