//! Messages that are one `oneof`, as every call, result and callback is.
//!
//! Such a message is a field's key and then another message. Taking it apart here lets a result be matched with its
//! call by number, with no type for each of the results that hold nothing.

use prost::{DecodeError, Message};

/// The wire type of a field that has a length.
const DELIMITED: usize = 2;

/// The key of the field `number`, which holds a message or bytes.
const fn key(number: usize) -> usize {
    number << 3 | DELIMITED
}

/// The number of the alternative that `message` holds, and that alternative's bytes, unless it is no such message.
#[inline]
pub fn split(message: &[u8]) -> Option<(usize, &[u8])> {
    let (found, message) = read_varint(message)?;
    let (length, message) = read_varint(message)?;
    let number = found >> 3;
    (found == key(number)).then_some((number, message.get(..length)?))
}

/// Appends the message that holds `alternative` as the field `number`.
pub fn write(number: usize, alternative: &impl Message, out: &mut Vec<u8>) {
    write_start(number, alternative.encoded_len(), out);
    alternative.encode(out).expect("a vector grows");
}

/// Appends the key and the length of a field.
#[inline]
pub(super) fn write_start(number: usize, length: usize, out: &mut Vec<u8>) {
    match (u8::try_from(key(number)), u8::try_from(length)) {
        (Ok(key @ ..0x80), Ok(length @ ..0x80)) => out.extend_from_slice(&[key, length]),
        _ => write_long_start(number, length, out),
    }
}

fn write_long_start(number: usize, length: usize, out: &mut Vec<u8>) {
    for varint in [key(number), length] {
        prost::encode_length_delimiter(varint, out).expect("a vector grows");
    }
}

/// Nearly all have one or two bytes, and reading those in line halves what a result costs.
#[inline]
fn read_varint(mut bytes: &[u8]) -> Option<(usize, &[u8])> {
    match *bytes {
        [only @ ..0x80, ref rest @ ..] => Some((only.into(), rest)),
        [low, high @ ..0x80, ref rest @ ..] => Some((usize::from(high) << 7 | usize::from(low & 0x7F), rest)),
        _ => Some((prost::decode_length_delimiter(&mut bytes).ok()?, bytes)),
    }
}

/// Why a message cannot be read.
#[derive(Debug)]
pub enum Unreadable {
    /// It does not start with a whole field.
    NoAlternative,
    /// The alternative of this number is not the message that it should be.
    Alternative(usize, DecodeError),
}

impl std::fmt::Display for Unreadable {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::NoAlternative => formatter.write_str("a message that is empty or cut short"),
            Self::Alternative(number, error) => write!(formatter, "a bad message number {number} ({error})"),
        }
    }
}

impl std::error::Error for Unreadable {}

/// Declares an enum of messages, each under its field's number.
macro_rules! alternatives {
    ($(#[$meta:meta])* pub enum $name:ident { $($number:literal => $variant:ident($message:ty),)* }) => {
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq)]
        pub enum $name {
            $($variant($message),)*
        }

        impl $name {
            /// Reads a message, which gives `None` if its alternative is not declared here.
            ///
            /// # Errors
            /// If the bytes are not such a message.
            pub fn read(message: &Bytes) -> Result<Option<Self>, super::alternatives::Unreadable> {
                use super::alternatives::{Unreadable, split};
                let (number, alternative) = split(message).ok_or(Unreadable::NoAlternative)?;
                let alternative = message.slice_ref(alternative);
                let read = match number {
                    $($number => Message::decode(alternative).map(Self::$variant),)*
                    _ => return Ok(None),
                };
                read.map(Some).map_err(|error| Unreadable::Alternative(number, error))
            }

            /// Appends the message.
            pub fn write(&self, out: &mut Vec<u8>) {
                match self {
                    $(Self::$variant(alternative) => super::alternatives::write($number, alternative, out),)*
                }
            }
        }
    };
}

pub(super) use alternatives;
