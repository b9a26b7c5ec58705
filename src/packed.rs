//! Lists of text, as the macro packs them into one string.
//!
//! rustc checks every expression of a table in every user's build, but a string is one token however long it is.

/// Where each entry starts and where the last one ends, then the entries. An entry may itself be a list.
///
/// An offset is six digits of base 64, which count from the character `0`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Packed(pub &'static str);

const DIGITS: usize = 6;

#[inline]
const fn offset(digits: [u8; DIGITS]) -> usize {
    let (mut offset, mut index) = (0, 0);
    while index < DIGITS {
        offset = offset * 64 + (digits[index] - b'0') as usize;
        index += 1;
    }
    offset
}

impl Packed {
    #[inline]
    const fn offsets(self) -> &'static [[u8; DIGITS]] {
        self.0.as_bytes().as_chunks().0
    }

    #[inline]
    pub const fn len(self) -> usize {
        offset(self.offsets()[0]) / DIGITS - 1
    }

    #[inline]
    pub const fn get(self, index: usize) -> &'static str {
        let offsets = self.offsets();
        self.0.split_at(offset(offsets[index + 1])).0.split_at(offset(offsets[index])).1
    }

    /// The first `N` entries.
    pub const fn entries<const N: usize>(self) -> [&'static str; N] {
        let (mut entries, mut index) = ([""; N], 0);
        while index < N {
            entries[index] = self.get(index);
            index += 1;
        }
        entries
    }

    /// The position of the first entry that is `text`, after `skipped` entries.
    pub fn position(self, text: &str, skipped: usize) -> Option<usize> {
        let mut start = offset(self.offsets()[skipped]);
        (skipped..self.len()).zip(&self.offsets()[skipped + 1..]).find_map(|(index, &end)| {
            let end = offset(end);
            let start = std::mem::replace(&mut start, end);
            (end - start == text.len() && self.0.as_bytes()[start..end] == *text.as_bytes()).then_some(index)
        })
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
