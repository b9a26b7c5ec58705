//! Arrays of anything.

use std::marker::PhantomData;

use super::contract::{self, Codec, Layout, Value};
use super::error::{Error, ErrorKind};
use super::framing::{self, Framing, Kind};
use super::scalar::get;
use super::stream::{Reader, Writer};
use crate::bounded::{BoundedVec, Storage};

/// From `MIN` to `MAX` elements of `E`, held in `S` and framed by `F`, with the layout that the model gives.
#[derive(Debug)]
pub struct Array<S, E, F, const MIN: usize, const MAX: usize, const BOUNDARY: usize, const MIN_SIZE: usize>(
    PhantomData<(S, E, F)>,
);

/// What holds values of `E`. As a trait of its own, it spares rustc proving the supertraits for each array of a FOM.
pub trait Sequence<E: Codec>: Storage<Item = E::Value> + Value {}

impl<E: Codec> Sequence<E> for Vec<E::Value> {}
impl<E: Codec, const MAX: usize> Sequence<E> for BoundedVec<E::Value, MAX> {}
impl<E: Codec, const MAX: usize> Sequence<E> for BoundedVec<E::Value, MAX, Vec<E::Value>> {}

impl<S, E, F, const MIN: usize, const MAX: usize, const BOUNDARY: usize, const MIN_SIZE: usize> Codec
    for Array<S, E, F, MIN, MAX, BOUNDARY, MIN_SIZE>
where
    S: Sequence<E>,
    E: Codec,
    F: Framing,
{
    type Value = S;
    const LAYOUT: Layout = if matches!(F::KIND, Kind::Fixed) && E::LAYOUT.is_fixed && (MIN_SIZE > 0 || MAX == 0) {
        Layout::fixed(BOUNDARY, MIN_SIZE)
    } else {
        Layout::varying(BOUNDARY, MIN_SIZE)
    };

    fn initial() -> S {
        let mut array = S::default();
        array.set_len(if MIN < MAX { MIN } else { 0 });
        // A null would end the array early, and RPR's tag starts with hexadecimal digits.
        array.fill_with(|| {
            if F::KIND == Kind::NullTerminated { get::<E>(&[b'0'; 8][..E::LAYOUT.min_size]) } else { E::initial() }
        });
        array
    }

    #[inline]
    fn put(array: &S, bytes: &mut [u8]) {
        put_all::<E>(array, MAX, bytes);
    }

    #[inline]
    fn get(array: &mut S, bytes: &[u8]) {
        array.set_len(MAX);
        get_all::<E>(array, bytes);
    }

    #[inline]
    fn write(array: &S, writer: &mut Writer<'_>) -> Result<(), Error> {
        // A short array of fixed cardinality is filled with defaults, unless a null can end it.
        let (len, min) = match (MIN == MAX, F::KIND) {
            (true, Kind::NullTerminated) => (array.len(), 0),
            (true, _) => (MAX, MIN),
            (false, _) => (array.len(), MIN),
        };
        framing::begin::<F>(len, min..=MAX, writer)?;
        if const { is_bulk::<E>() } {
            let size = bulk_size::<E>(len);
            if len > 0 {
                writer.align(E::LAYOUT.boundary);
                append_all::<E>(array, len, writer);
            }
            return framing::end::<F>(E::LAYOUT, size, writer);
        }
        writer.progress.descend().map_err(|kind| writer.error(kind))?;
        let filler = (array.len() < len).then(E::initial);
        for (index, element) in array.iter().chain(filler.iter().cycle()).take(len).enumerate() {
            let start = writer.offset();
            contract::write::<E>(element, writer).map_err(|error| error.in_element(index))?;
            if writer.offset() == start {
                writer.progress.count_empty_element::<E::Value>().map_err(|kind| writer.error(kind))?;
            }
        }
        writer.progress.ascend();
        Ok(())
    }

    #[inline]
    fn read(array: &mut S, reader: &mut Reader<'_>) -> Result<(), Error> {
        let len = framing::length::<F>(E::LAYOUT, MIN..=MAX, reader)?;
        if let Some(len) = len.filter(|_| const { is_bulk::<E>() }) {
            if len > 0 {
                reader.align(E::LAYOUT.boundary);
            }
            if let Some(bytes) = reader.try_take(bulk_size::<E>(len)) {
                array.set_len(len);
                get_all::<E>(array, bytes);
                framing::skip_end::<F>(E::LAYOUT, reader);
                return Ok(());
            }
        }
        read_each::<S, E>(array, len, MIN..=MAX, reader)
    }
}

/// Whether the elements can be handled as one block.
const fn is_bulk<E: Codec>() -> bool {
    E::LAYOUT.is_fixed && E::LAYOUT.min_size > 0
}

/// Padding falls between elements, not after the last.
#[inline(always)]
fn bulk_size<E: Codec>(len: usize) -> usize {
    len.saturating_mul(E::LAYOUT.stride()).saturating_sub(E::LAYOUT.stride() - E::LAYOUT.min_size)
}

/// Appends `elements`, then defaults up to `len`.
#[inline(always)]
fn append_all<E: Codec>(elements: &[E::Value], len: usize, writer: &mut Writer<'_>) {
    const LARGEST: usize = 64;
    let size = E::LAYOUT.min_size;
    // Numbers are vectorised, but small records are not. For them, zeroing the room first is a fifth of the time.
    if const { matches!(E::LAYOUT.min_size, 16..=LARGEST) && E::LAYOUT.min_size == E::LAYOUT.stride() }
        && elements.len() == len
    {
        // With the buffer in a local and no way for it to grow, its length stays in a register.
        writer.out.reserve(bulk_size::<E>(len));
        let mut out = std::mem::take(writer.out);
        for element in elements {
            let mut bytes = [0; LARGEST];
            E::put(element, &mut bytes[..size]);
            assert!(out.capacity() - out.len() >= size, "the room was reserved");
            out.extend_from_slice(&bytes[..size]);
        }
        *writer.out = out;
    } else {
        put_all::<E>(elements, len, writer.append(bulk_size::<E>(len)));
    }
}

/// Puts `elements`, then defaults up to `len`.
#[inline(always)]
fn put_all<E: Codec>(elements: &[E::Value], len: usize, bytes: &mut [u8]) {
    let (size, stride) = (E::LAYOUT.min_size, E::LAYOUT.stride().max(1));
    if size == stride {
        elements.iter().zip(bytes.chunks_exact_mut(stride)).for_each(|(element, slot)| E::put(element, slot));
    } else {
        elements.iter().zip(bytes.chunks_mut(stride)).for_each(|(element, slot)| E::put(element, &mut slot[..size]));
    }
    if elements.len() < len {
        let filler = E::initial();
        bytes.chunks_mut(stride).skip(elements.len()).for_each(|slot| E::put(&filler, &mut slot[..size]));
    }
}

#[inline(always)]
fn get_all<E: Codec>(elements: &mut [E::Value], bytes: &[u8]) {
    let (size, stride) = (E::LAYOUT.min_size, E::LAYOUT.stride().max(1));
    if size == stride {
        elements.iter_mut().zip(bytes.chunks_exact(stride)).for_each(|(element, slot)| E::get(element, slot));
    } else {
        elements.iter_mut().zip(bytes.chunks(stride)).for_each(|(element, slot)| E::get(element, &slot[..size]));
    }
}

/// Reads `len` elements or, without one, all that are left. The array grows only as elements arrive,
/// so a false count allocates nothing.
fn read_each<S: Storage<Item = E::Value>, E: Codec>(
    array: &mut S,
    len: Option<usize>,
    allowed: std::ops::RangeInclusive<usize>,
    reader: &mut Reader<'_>,
) -> Result<(), Error> {
    reader.progress.descend().map_err(|kind| reader.error(kind))?;
    let mut index = 0;
    while len.is_none_or(|len| index < len) {
        reader.align(E::LAYOUT.boundary);
        if len.is_none() && reader.rest.is_empty() {
            break;
        }
        let (min, max, start) = (*allowed.start(), *allowed.end(), reader.offset());
        if index == max {
            return Err(reader.error(ErrorKind::Length { found: index + 1, min, max }));
        }
        if index == array.len() {
            array.set_len(index + 1);
        }
        contract::read::<E>(&mut array[index], reader).map_err(|error| error.in_element(index))?;
        if reader.offset() == start {
            reader.progress.count_empty_element::<E::Value>().map_err(|kind| reader.error(kind))?;
        }
        index += 1;
    }
    array.set_len(index);
    reader.progress.ascend();
    Ok(())
}
