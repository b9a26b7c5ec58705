//! Strings. Text is never altered: what does not fit the character set is an error.

use std::marker::PhantomData;

use super::contract::{Codec, Layout};
use super::error::{Error, ErrorKind};
use super::framing::{self, Framing, MAX_COUNT};
use super::stream::{Reader, Writer};

/// A `String` of the characters `C`, framed by `F`, with the layout that the model gives.
#[derive(Debug)]
pub struct Text<C, F, const BOUNDARY: usize, const MIN_SIZE: usize>(PhantomData<(C, F)>);

/// How characters become bytes. A failure is its kind and the position of the element at fault.
pub trait Charset: 'static {
    /// The layout of one element.
    const ELEMENT: Layout;

    /// The number of elements in `text`.
    fn len(text: &str) -> Result<usize, (ErrorKind, usize)>;
    /// Appends the `len` elements of `text`.
    fn encode(text: &str, len: usize, out: &mut Vec<u8>);
    /// Replaces `text` with the elements in `bytes`.
    fn decode(bytes: &[u8], text: &mut String) -> Result<(), (ErrorKind, usize)>;
}

impl<C: Charset, F: Framing, const BOUNDARY: usize, const MIN_SIZE: usize> Codec for Text<C, F, BOUNDARY, MIN_SIZE> {
    type Value = String;
    const LAYOUT: Layout = Layout::varying(BOUNDARY, MIN_SIZE);

    #[inline]
    fn write(text: &String, writer: &mut Writer<'_>) -> Result<(), Error> {
        let len = C::len(text).map_err(|(kind, index)| writer.error(kind).in_element(index))?;
        framing::begin::<F>(len, 0..=MAX_COUNT, writer)?;
        C::encode(text, len, writer.out);
        framing::end::<F>(C::ELEMENT, len * C::ELEMENT.min_size, writer)
    }

    #[inline]
    fn read(text: &mut String, reader: &mut Reader<'_>) -> Result<(), Error> {
        let len = framing::length::<F>(C::ELEMENT, 0..=MAX_COUNT, reader)?.unwrap_or_default();
        let (start, width) = (reader.offset(), C::ELEMENT.min_size);
        C::decode(reader.take(len * width)?, text)
            .map_err(|(kind, index)| Error::new(kind, start + index * width).in_element(index))?;
        framing::skip_end::<F>(C::ELEMENT, reader);
        Ok(())
    }
}

/// `HLAASCIIchar`.
#[derive(Debug)]
pub struct Ascii;

impl Charset for Ascii {
    const ELEMENT: Layout = Layout::fixed(1, 1);

    #[inline]
    fn len(text: &str) -> Result<usize, (ErrorKind, usize)> {
        if text.is_ascii() { Ok(text.len()) } else { Err(not_ascii(text.as_bytes())) }
    }

    #[inline]
    fn encode(text: &str, _: usize, out: &mut Vec<u8>) {
        out.extend_from_slice(text.as_bytes());
    }

    #[inline]
    fn decode(bytes: &[u8], text: &mut String) -> Result<(), (ErrorKind, usize)> {
        let ascii = str::from_utf8(bytes).ok().filter(|text| text.is_ascii()).ok_or_else(|| not_ascii(bytes))?;
        ascii.clone_into(text);
        Ok(())
    }
}

#[cold]
fn not_ascii(bytes: &[u8]) -> (ErrorKind, usize) {
    (ErrorKind::NotAscii, bytes.iter().take_while(|byte| byte.is_ascii()).count())
}

/// `HLAunicodeChar`: UTF-16, most significant byte first.
#[derive(Debug)]
pub struct Utf16;

impl Charset for Utf16 {
    const ELEMENT: Layout = Layout::fixed(2, 2);

    #[inline]
    fn len(text: &str) -> Result<usize, (ErrorKind, usize)> {
        if text.is_ascii() {
            return Ok(text.len());
        }
        // A character's first byte gives one unit, or two if it has four bytes. Summing a short run in
        // bytes lets the compiler use vector instructions.
        let units =
            |run: &[u8]| run.iter().map(|&byte| u8::from(byte & 0xC0 != 0x80) + u8::from(byte >= 0xF0)).sum::<u8>();
        Ok(text.as_bytes().chunks(64).map(|run| usize::from(units(run))).sum())
    }

    #[inline]
    fn encode(text: &str, len: usize, out: &mut Vec<u8>) {
        if len == text.len() {
            // All ASCII: the compiler widens it with vector instructions.
            out.extend(text.bytes().flat_map(|byte| (u16::from(byte) << 8).to_le_bytes()));
        } else {
            let start = out.len();
            out.resize(start + 2 * len, 0);
            let mut slots = out[start..].as_chunks_mut().0.iter_mut();
            for character in text.chars() {
                let mut put = |unit: u16| slots.next().map(|slot| *slot = unit.to_be_bytes());
                match u16::try_from(character) {
                    Ok(unit) => put(unit),
                    Err(_) => character.encode_utf16(&mut [0; 2]).iter().try_for_each(|&unit| put(unit)),
                };
            }
        }
    }

    #[inline]
    fn decode(bytes: &[u8], text: &mut String) -> Result<(), (ErrorKind, usize)> {
        let units = bytes.as_chunks::<2>().0;
        text.clear();
        let all_bits = units.iter().fold(0, |bits, unit| bits | u16::from_le_bytes(*unit));
        if all_bits.swap_bytes() < 0x80 {
            let mut ascii = std::mem::take(text).into_bytes();
            ascii.extend(units.iter().map(|unit| (u16::from_le_bytes(*unit) >> 8) as u8));
            *text = String::from_utf8(ascii).map_err(|error| not_ascii(error.as_bytes()))?;
            return Ok(());
        }
        text.reserve(units.len());
        // Until the first surrogate, each unit is a character.
        let mut rest = units;
        while let Some((unit, after)) = rest.split_first()
            && let Some(character) = char::from_u32(u16::from_be_bytes(*unit).into())
        {
            text.push(character);
            rest = after;
        }
        for character in char::decode_utf16(rest.iter().map(|unit| u16::from_be_bytes(*unit))) {
            text.push(character.map_err(|_| (ErrorKind::LoneSurrogate, text.encode_utf16().count()))?);
        }
        Ok(())
    }
}
