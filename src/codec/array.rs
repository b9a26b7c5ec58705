//! Arrays of anything.

use std::marker::PhantomData;

use super::contract::Codec;
use super::error::Error;
use super::framing::{ArrayFormat, Framed};
use super::layout::Layout;
use super::sequence::SequenceOf;
use super::stream::{Reader, Writer};

/// From `MIN` to `MAX` elements of `E`, held in `S` and framed by `F`. The parameters are those of [`ArrayFormat`].
#[derive(Debug)]
pub struct Array<S, E, F, const MIN: usize, const MAX: usize, const ELEMENT_MEMORY: usize>(PhantomData<(S, E, F)>);

impl<S, E: Codec, F: Framed, const MIN: usize, const MAX: usize, const ELEMENT_MEMORY: usize>
    Array<S, E, F, MIN, MAX, ELEMENT_MEMORY>
{
    const FORMAT: ArrayFormat =
        ArrayFormat { framing: F::FRAMING, min: MIN, max: MAX, element: E::LAYOUT, element_memory: ELEMENT_MEMORY };
}

impl<S, E, F, const MIN: usize, const MAX: usize, const ELEMENT_MEMORY: usize> Codec
    for Array<S, E, F, MIN, MAX, ELEMENT_MEMORY>
where
    S: SequenceOf<E>,
    E: Codec,
    F: Framed,
{
    type Value = S;
    const LAYOUT: Layout = if Self::FORMAT.has_fixed_size() {
        Layout::repeated(&E::LAYOUT, MAX)
    } else {
        Layout::varying(Self::FORMAT.boundary())
    };

    #[inline(never)]
    fn same(one: &S, other: &S) -> bool {
        E::all_same(one.elements(), other.elements())
    }

    #[inline]
    fn put(array: &S, bytes: &mut [u8], at: usize) {
        E::put_all(array.elements(), &mut bytes[at..at + Self::LAYOUT.size]);
    }

    #[inline]
    fn get(array: &mut S, bytes: &[u8], at: usize) {
        E::get_all(array.resized(MAX), &bytes[at..at + Self::LAYOUT.size]);
    }

    #[inline(never)]
    fn write(array: &S, writer: &mut Writer<'_>) -> Result<(), Error> {
        let elements = array.elements();
        if const { E::LAYOUT.forms_blocks() } {
            E::put_all(elements, Self::FORMAT.write_block(elements.len(), writer)?);
            Self::FORMAT.write_end(elements.len(), writer)
        } else {
            Self::FORMAT.write_each(elements.len(), writer, &mut |index, writer| E::write(&elements[index], writer))
        }
    }

    #[inline(never)]
    fn read(array: &mut S, reader: &mut Reader<'_>) -> Result<(), Error> {
        if const { E::LAYOUT.forms_blocks() } {
            let (len, bytes) = Self::FORMAT.read_block(reader)?;
            E::get_all(array.resized(len), bytes);
        } else {
            let len = Self::FORMAT.read_each(reader, &mut |index, reader| E::read(array.grown_to(index), reader))?;
            array.cut(len);
        }
        Ok(())
    }
}
