//! Strings. Text is never altered: what does not fit the character set is an error.

use std::marker::PhantomData;

use super::contract::Codec;
use super::error::{Error, ErrorKind};
use super::framing::{ArrayFormat, Framed, Framing, MAX_COUNT};
use super::layout::Layout;
use super::stream::{Reader, Writer, append_zeros};

/// A `String` of the characters `C`, framed by `F`.
#[derive(Debug)]
pub struct Text<C, F>(PhantomData<(C, F)>);

/// A fault in a text: its kind, and the position of the element.
type Fault = (ErrorKind, usize);

/// How characters become bytes.
pub trait Charset: 'static {
    /// The bytes in one element.
    const WIDTH: usize;
    /// Whether a peer may put a byte-order mark before a counted text.
    const HAS_MARK: bool;

    /// The number of elements in `text`.
    fn len(text: &str) -> Result<usize, Fault>;
    /// Appends the `len` elements of `text`.
    fn encode(text: &str, len: usize, out: &mut Vec<u8>);
    /// Replaces `text` with the elements in `bytes`.
    fn decode(bytes: &[u8], text: &mut String) -> Result<(), Fault>;
}

const MARK: char = '\u{feff}';
const MARK_BYTES: [u8; 2] = [0xfe, 0xff];

impl<C: Charset, F: Framed> Text<C, F> {
    const FORMAT: ArrayFormat = ArrayFormat {
        framing: F::FRAMING,
        min: 0,
        max: MAX_COUNT,
        element: Layout::fixed(C::WIDTH, C::WIDTH),
        element_memory: C::WIDTH,
    };
    const MAY_BE_MARKED: bool = C::HAS_MARK && matches!(F::FRAMING, Framing::Counted);
}

impl<C: Charset, F: Framed> Codec for Text<C, F> {
    type Value = String;
    const LAYOUT: Layout = Layout::varying(Self::FORMAT.boundary());

    #[inline(never)]
    fn write(text: &String, writer: &mut Writer<'_>) -> Result<(), Error> {
        writer.align(Self::LAYOUT.boundary);
        let len = C::len(text).map_err(|(kind, index)| writer.error(kind).in_element(index))?;
        // A reader drops one mark, so a text that starts with that character needs another before it.
        let is_marked = Self::MAY_BE_MARKED && text.starts_with(MARK);
        Self::FORMAT.write_start(len + usize::from(is_marked), writer)?;
        if is_marked {
            writer.out.extend_from_slice(&MARK_BYTES);
        }
        C::encode(text, len, writer.out);
        Self::FORMAT.write_end(len, writer)
    }

    #[inline(never)]
    fn read(text: &mut String, reader: &mut Reader<'_>) -> Result<(), Error> {
        let len = Self::FORMAT.read_start(reader)?.unwrap_or_default();
        let (start, bytes) = (reader.offset(), reader.take(len * C::WIDTH)?);
        let marks = usize::from(Self::MAY_BE_MARKED && bytes.starts_with(&MARK_BYTES));
        C::decode(&bytes[marks * C::WIDTH..], text)
            .map_err(|(kind, index)| Error::new(kind, start + (marks + index) * C::WIDTH).in_element(marks + index))?;
        Self::FORMAT.read_end(len, reader)
    }
}

/// `HLAASCIIchar`.
#[derive(Debug)]
pub struct Ascii;

impl Charset for Ascii {
    const WIDTH: usize = 1;
    const HAS_MARK: bool = false;

    #[inline]
    fn len(text: &str) -> Result<usize, Fault> {
        if text.is_ascii() { Ok(text.len()) } else { Err(not_ascii(text.as_bytes())) }
    }

    #[inline]
    fn encode(text: &str, _: usize, out: &mut Vec<u8>) {
        out.extend_from_slice(text.as_bytes());
    }

    #[inline]
    fn decode(bytes: &[u8], text: &mut String) -> Result<(), Fault> {
        let ascii = str::from_utf8(bytes).ok().filter(|text| text.is_ascii()).ok_or_else(|| not_ascii(bytes))?;
        ascii.clone_into(text);
        Ok(())
    }
}

#[cold]
fn not_ascii(bytes: &[u8]) -> Fault {
    (ErrorKind::NotAscii, bytes.iter().take_while(|byte| byte.is_ascii()).count())
}

/// `HLAunicodeChar`: UTF-16, most significant byte first.
#[derive(Debug)]
pub struct Utf16;

impl Charset for Utf16 {
    const WIDTH: usize = 2;
    const HAS_MARK: bool = true;

    fn len(text: &str) -> Result<usize, Fault> {
        if text.is_ascii() {
            return Ok(text.len());
        }
        // A character's first byte gives one unit, or two if it has four bytes. Summing a short run in
        // bytes lets the compiler use vector instructions.
        let units =
            |run: &[u8]| run.iter().map(|&byte| u8::from(byte & 0xC0 != 0x80) + u8::from(byte >= 0xF0)).sum::<u8>();
        Ok(text.as_bytes().chunks(64).map(|run| usize::from(units(run))).sum())
    }

    fn encode(text: &str, len: usize, out: &mut Vec<u8>) {
        if len == text.len() {
            // All ASCII: the compiler widens it with vector instructions.
            out.extend(text.bytes().flat_map(|byte| (u16::from(byte) << 8).to_le_bytes()));
        } else {
            let mut characters = text.chars();
            let mut slots = append_zeros(out, 2 * len).as_chunks_mut().0.iter_mut();
            while let (Some(character), Some(slot)) = (characters.next(), slots.next()) {
                if let Ok(unit) = u16::try_from(character) {
                    *slot = unit.to_be_bytes();
                } else {
                    let mut pair = [0; 2];
                    character.encode_utf16(&mut pair);
                    *slot = pair[0].to_be_bytes();
                    if let Some(slot) = slots.next() {
                        *slot = pair[1].to_be_bytes();
                    }
                }
            }
        }
    }

    fn decode(bytes: &[u8], text: &mut String) -> Result<(), Fault> {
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
        let rest = push_until_surrogate(units, text);
        for character in char::decode_utf16(rest.iter().map(|unit| u16::from_be_bytes(*unit))) {
            text.push(character.map_err(|_| (ErrorKind::LoneSurrogate, text.encode_utf16().count()))?);
        }
        Ok(())
    }
}

/// Appends the units that are each a character, and gives those from the first surrogate on.
#[inline(never)]
fn push_until_surrogate<'a>(units: &'a [[u8; 2]], text: &mut String) -> &'a [[u8; 2]] {
    for (index, unit) in units.iter().enumerate() {
        let unit = u16::from_be_bytes(*unit);
        if unit < 0x80 {
            // Apart from the others, this compiles to one store.
            text.push(unit.to_le_bytes()[0].into());
        } else if let Some(character) = char::from_u32(unit.into()) {
            text.push(character);
        } else {
            return &units[index..];
        }
    }
    &[]
}
