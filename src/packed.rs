//! Lists of text, as the macro packs them.
//!
//! rustc checks every expression of a table in every user's build, but a string is one token however long it is.

use std::fmt;

/// The entries with nothing between, then where each starts and where the last one ends, as little-endian `u32`s.
pub type Packed = (&'static str, &'static [u8]);

/// A run of the entries of a [`Packed`].
#[derive(Clone, Copy)]
pub(crate) struct Entries {
    text: &'static str,
    offsets: &'static [Word],
}

pub(crate) type Word = [u8; 4];

#[inline]
pub(crate) const fn widen(word: Word) -> usize {
    u32::from_le_bytes(word) as usize
}

impl Entries {
    #[inline]
    pub const fn of((text, offsets): Packed) -> Self {
        Self { text, offsets: offsets.as_chunks().0 }
    }

    #[inline]
    pub const fn len(self) -> usize {
        self.offsets.len() - 1
    }

    #[inline]
    pub const fn get(self, index: usize) -> &'static str {
        self.text.split_at(widen(self.offsets[index + 1])).0.split_at(widen(self.offsets[index])).1
    }

    /// All but the first `count`.
    #[inline]
    pub const fn skip(self, count: usize) -> Self {
        Self { offsets: self.offsets.split_at(count).1, ..self }
    }

    /// Removes the first `count`, and gives them.
    pub const fn take_run(&mut self, count: usize) -> Self {
        let first = Self { offsets: self.offsets.split_at(count + 1).0, ..*self };
        *self = self.skip(count);
        first
    }

    /// Removes the first, and gives it.
    pub const fn take(&mut self) -> &'static str {
        self.take_run(1).get(0)
    }
}

impl fmt::Debug for Entries {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries((0..self.len()).map(|index| self.get(index))).finish()
    }
}

/// An entry that is a number.
pub(crate) const fn number(entry: &str) -> usize {
    match usize::from_str_radix(entry, 10) {
        Ok(number) => number,
        Err(_) => panic!("the macro writes a number here"),
    }
}

/// An entry that is `true` or `false`.
pub(crate) const fn flag(entry: &str) -> bool {
    matches!(entry.as_bytes(), b"true")
}

/// Declares enums whose variants the macro writes as entries, by name.
macro_rules! keywords {
    ($($(#[$doc:meta])* pub enum $name:ident { $($(#[$word_doc:meta])* $word:ident,)* })*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $name {
            $($(#[$word_doc])* $word,)*
        }

        impl $name {
            pub(crate) const fn unpack(entry: &str) -> Self {
                $({
                    const WORD: &[u8] = stringify!($word).as_bytes();
                    if let WORD = entry.as_bytes() {
                        return Self::$word;
                    }
                })*
                panic!("the macro writes a variant's name here")
            }
        }
    )*};
}

pub(crate) use keywords;
