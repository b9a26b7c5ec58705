//! What the text of an enumerator's `<value>` means.

use std::ops::RangeInclusive;

use crate::model::Charset;
use crate::vocabulary::{Number, grouped_number, parse_values};

/// Why a text gives no values.
pub(super) enum Unreadable {
    /// It is a word, which no integer holds.
    Word,
    /// It is a list, but could also be this number with its digits in groups.
    Grouped(i128),
    /// It is meant as numbers, but they are malformed or do not fit.
    Bad,
}

/// How one enumeration's values are read.
pub(super) struct Reader {
    number: Number,
    charset: Option<Charset>,
    /// Whether a lone digit is a character, as it is where all values are characters and some are no digits.
    has_digit_characters: bool,
}

impl Reader {
    /// The reader of the enumeration that has these `texts`.
    pub fn new<'a>(number: Number, charset: Option<Charset>, texts: impl Iterator<Item = &'a str>) -> Self {
        let entries: Vec<_> = texts.flat_map(entries).collect();
        let has_digit_characters =
            entries.iter().all(|entry| character(entry).is_some()) && !entries.iter().all(|entry| is_digit(entry));
        Self { number, charset, has_digit_characters }
    }

    /// Whether `text` is read as a number, though it could be a character.
    pub fn is_doubtful(&self, text: &str) -> bool {
        self.charset.is_some() && !self.has_digit_characters && is_digit(text)
    }

    pub fn read(&self, text: &str) -> Result<Vec<RangeInclusive<i128>>, Unreadable> {
        if let Some(characters) = self.characters(text) {
            return Ok(characters);
        }
        if let Some(grouped) = grouped_number(text).filter(|&grouped| self.number.wrap(grouped).is_some()) {
            return Err(Unreadable::Grouped(grouped));
        }
        match parse_values(text) {
            Some(ranges) => fit(&ranges, self.number).ok_or(Unreadable::Bad),
            None if text.contains(char::is_numeric) && !text.contains(char::is_alphabetic) => Err(Unreadable::Bad),
            None => Err(Unreadable::Word),
        }
    }

    fn characters(&self, text: &str) -> Option<Vec<RangeInclusive<i128>>> {
        let last = match self.charset? {
            Charset::Ascii => 0x7F,
            Charset::Utf16 => 0xFFFF,
        };
        let code = |entry| {
            let code = u32::from(character(entry).filter(|_| self.has_digit_characters || !is_digit(entry))?);
            (code <= last).then(|| code.into()..=code.into())
        };
        entries(text).map(code).collect()
    }
}

/// The entries of a list. A comma can also be a value by itself.
fn entries(text: &str) -> impl Iterator<Item = &str> {
    let is_list = character(text).is_none();
    text.split(move |c| is_list && c == ',').map(str::trim)
}

/// `S`, `'S'` or `"S"`.
fn character(entry: &str) -> Option<char> {
    let unquoted = ['\'', '"'].into_iter().find_map(|quote| entry.strip_prefix(quote)?.strip_suffix(quote));
    unquoted.unwrap_or(entry).parse().ok()
}

fn is_digit(entry: &str) -> bool {
    matches!(entry.as_bytes(), [b'0'..=b'9'])
}

/// The same bit patterns as values of `number`. A range that crosses the sign bit becomes two.
fn fit(ranges: &[RangeInclusive<i128>], number: Number) -> Option<Vec<RangeInclusive<i128>>> {
    let half = 1_i128 << (number.bits() - 1);
    let mut fitted = Vec::new();
    for range in ranges {
        let (first, last) = (number.wrap(*range.start())?, number.wrap(*range.end())?);
        if last - first == range.end() - range.start() {
            fitted.push(first..=last);
        } else {
            let (min, max) = if matches!(number, Number::Signed(_)) { (-half, half - 1) } else { (0, 2 * half - 1) };
            fitted.extend([first..=max, min..=last]);
        }
    }
    Some(fitted)
}
