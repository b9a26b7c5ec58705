//! Bounded sequences of characters, to and from text.

use std::fmt::{self, Display};

use crate::bounded::{BoundedVec, TooLong};
use crate::storage::Storage;

impl<T: Character, const MAX: usize, S: Storage<Item = T>> BoundedVec<T, MAX, S> {
    /// The characters as text, without a leading byte-order mark or trailing nulls.
    ///
    /// The text of a [`FixedArray`](crate::FixedArray) ends at its first null, whatever follows.
    ///
    /// # Errors
    /// If they are not ASCII (`u8`) or not UTF-16 (`u16`).
    pub fn to_text(&self) -> Result<String, TextError> {
        let characters = if S::IS_FULL { before_null(self) } else { without_trailing_nulls(self) };
        let mut text = T::to_text(characters)?;
        if text.starts_with('\u{feff}') {
            text.remove(0);
        }
        Ok(text)
    }
}

fn before_null<T: Character>(characters: &[T]) -> &[T] {
    characters.split(|character| *character == T::default()).next().unwrap_or_default()
}

/// The characters up to the last that is not null.
pub fn without_trailing_nulls<T: Character>(characters: &[T]) -> &[T] {
    &characters[..characters.iter().rposition(|character| *character != T::default()).map_or(0, |last| last + 1)]
}

/// An element of a text: `u8` for ASCII, `u16` for UTF-16.
pub trait Character: Copy + Default + PartialEq + CodeUnit {}

impl Character for u8 {}
impl Character for u16 {}

/// What this crate does with characters. Other crates cannot name it, and so cannot implement [`Character`].
pub trait CodeUnit: Sized {
    fn from_text(text: &str) -> Result<impl Iterator<Item = Self>, TextError>;
    fn to_text(characters: &[Self]) -> Result<String, TextError>;
}

impl CodeUnit for u8 {
    fn from_text(text: &str) -> Result<impl Iterator<Item = Self>, TextError> {
        text.is_ascii().then(|| text.bytes()).ok_or(TextError::NotAscii)
    }

    fn to_text(characters: &[Self]) -> Result<String, TextError> {
        str::from_utf8(characters).ok().filter(|text| text.is_ascii()).map(str::to_owned).ok_or(TextError::NotAscii)
    }
}

impl CodeUnit for u16 {
    fn from_text(text: &str) -> Result<impl Iterator<Item = Self>, TextError> {
        Ok(text.encode_utf16())
    }

    fn to_text(characters: &[Self]) -> Result<String, TextError> {
        String::from_utf16(characters).map_err(|_| TextError::LoneSurrogate)
    }
}

impl<T: Character, const MAX: usize, S: Storage<Item = T>> TryFrom<&str> for BoundedVec<T, MAX, S> {
    type Error = TextError;

    fn try_from(text: &str) -> Result<Self, TextError> {
        if S::IS_FULL && text.trim_end_matches('\0').contains('\0') {
            return Err(TextError::Null);
        }
        Self::try_from_iter(T::from_text(text)?).map_err(TextError::TooLong)
    }
}

/// Text and characters do not convert into each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TextError {
    /// There are too many characters.
    TooLong(TooLong),
    /// A character is not ASCII.
    NotAscii,
    /// A UTF-16 surrogate has no partner.
    LoneSurrogate,
    /// A null would end the text of a [`FixedArray`](crate::FixedArray) early.
    Null,
}

impl Display for TextError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLong(error) => Display::fmt(error, f),
            Self::NotAscii => f.write_str("a character is not ASCII"),
            Self::LoneSurrogate => f.write_str("a UTF-16 surrogate has no partner"),
            Self::Null => f.write_str("a null would end the text early"),
        }
    }
}

impl std::error::Error for TextError {}
