//! JSON on one line, in which no text can command a terminal, break the line or reorder it.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::Serializer;
use serde_json::ser::Formatter;

pub fn write(out: &mut impl Write, value: &(impl Serialize + ?Sized)) -> io::Result<()> {
    Ok(value.serialize(&mut Serializer::with_formatter(out, Inert))?)
}

/// A text with the same characters escaped, but not its quotes or backslashes.
pub fn write_unquoted(out: &mut impl Write, text: &str) -> io::Result<()> {
    Inert.write_string_fragment(out, text)
}

pub fn to_string(value: &(impl Serialize + ?Sized)) -> io::Result<String> {
    let mut json = Vec::new();
    write(&mut json, value)?;
    String::from_utf8(json).map_err(io::Error::other)
}

/// JSON itself escapes only the controls below the space.
struct Inert;

impl Formatter for Inert {
    #[inline]
    fn write_string_fragment<W: ?Sized + Write>(&mut self, out: &mut W, text: &str) -> io::Result<()> {
        if text.bytes().fold(true, |is_plain, byte| is_plain & (b' '..=b'~').contains(&byte)) {
            return out.write_all(text.as_bytes());
        }
        text.chars().try_for_each(|c| if acts(c) { write!(out, "\\u{:04x}", u32::from(c)) } else { write!(out, "{c}") })
    }
}

/// Controls, the separators of lines and paragraphs, and the characters that set the direction of text.
pub fn acts(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
