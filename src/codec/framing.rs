//! How the wire tells where an array ends, whatever its elements are.

use std::ops::RangeInclusive;

use super::contract::{self, Layout};
use super::error::{Error, ErrorKind};
use super::scalar::Big;
use super::stream::{Reader, Writer};

/// One of the ways to frame an array.
pub trait Framing: 'static {
    /// Which.
    const KIND: Kind;
}

/// The ways to frame an array.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// See [`Fixed`].
    Fixed,
    /// See [`Counted`].
    Counted,
    /// See [`Lengthless`].
    Lengthless,
    /// See [`NullTerminated`].
    NullTerminated,
}

macro_rules! framings {
    ($($(#[$doc:meta])* $name:ident)*) => {$(
        $(#[$doc])*
        #[derive(Debug)]
        pub struct $name;

        impl Framing for $name {
            const KIND: Kind = Kind::$name;
        }
    )*};
}

framings! {
    /// `HLAfixedArray`: the type tells the length.
    Fixed
    /// `HLAvariableArray`: a count comes first.
    Counted
    /// `RPRlengthlessArray`: earlier fields tell the length, or else the value ends.
    Lengthless
    /// `RPRnullTerminatedArray`: an element of zeros follows.
    NullTerminated
}

/// The most elements that a count can tell.
pub(super) const MAX_COUNT: usize = i32::MAX as usize;

/// Checks `len` and writes what goes before the elements.
#[inline(always)]
pub(super) fn begin<F: Framing>(
    len: usize,
    allowed: RangeInclusive<usize>,
    writer: &mut Writer<'_>,
) -> Result<(), Error> {
    let count = u32::try_from(len).ok().filter(|_| allowed.contains(&len));
    let count = count
        .ok_or_else(|| writer.error(ErrorKind::Length { found: len, min: *allowed.start(), max: *allowed.end() }))?;
    match F::KIND {
        Kind::Counted => contract::write::<Big<u32>>(&count, writer),
        Kind::Lengthless if writer.progress.stated.take().is_some_and(|stated| stated.length() != Some(len)) => {
            Err(writer.error(ErrorKind::StatedLength))
        }
        _ => Ok(()),
    }
}

/// Writes what goes after the elements, which are the last `size` bytes.
#[inline(always)]
pub(super) fn end<F: Framing>(element: Layout, size: usize, writer: &mut Writer<'_>) -> Result<(), Error> {
    if F::KIND == Kind::NullTerminated {
        if let Some(index) = first_null(&writer.out[writer.out.len() - size..], element) {
            return Err(
                Error::new(ErrorKind::Null, writer.offset() - size + index * element.min_size).in_element(index)
            );
        }
        writer.append(element.min_size);
    }
    Ok(())
}

/// Reads what goes before the elements, and gives their number unless only reading them can tell.
///
/// The number is never more than `allowed`, but may be less: peers send empty arrays where RPR asks
/// for one element.
#[inline(always)]
pub(super) fn length<F: Framing>(
    element: Layout,
    allowed: RangeInclusive<usize>,
    reader: &mut Reader<'_>,
) -> Result<Option<usize>, Error> {
    let (min, max, start) = (*allowed.start(), *allowed.end(), reader.offset());
    let len = match F::KIND {
        Kind::Fixed => max,
        Kind::Counted => {
            let mut count = 0;
            contract::read::<Big<u32>>(&mut count, reader)?;
            count as usize
        }
        Kind::Lengthless => match reader.progress.stated.take() {
            Some(stated) => stated.length().ok_or_else(|| reader.error(ErrorKind::StatedLength))?,
            None if element.is_fixed && element.min_size > 0 => reader.rest.len().div_ceil(element.stride()),
            None => return Ok(None),
        },
        Kind::NullTerminated => {
            // RPR's tag, which has a least length, may end without its null.
            let unterminated = || Some(reader.rest.len() / element.min_size).filter(|&len| min > 0 && len >= min);
            let len = first_null(reader.rest, element).or_else(unterminated);
            len.ok_or_else(|| Error::new(ErrorKind::Truncated, start + reader.rest.len()))?
        }
    };
    if len > max { Err(Error::new(ErrorKind::Length { found: len, min, max }, start)) } else { Ok(Some(len)) }
}

/// Skips what goes after the elements.
#[inline(always)]
pub(super) fn skip_end<F: Framing>(element: Layout, reader: &mut Reader<'_>) {
    if F::KIND == Kind::NullTerminated {
        reader.skip(element.min_size);
    }
}

#[inline(always)]
fn first_null(bytes: &[u8], element: Layout) -> Option<usize> {
    bytes.chunks_exact(element.min_size).position(|element| element.iter().all(|&byte| byte == 0))
}
