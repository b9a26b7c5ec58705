//! Basic representations, and the numbers written in a FOM.

use std::fmt;
use std::ops::RangeInclusive;

use super::text::single_spaced;

/// A primitive number, by kind and width in bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Number {
    /// `u8` to `u64`.
    Unsigned(u8),
    /// `i8` to `i64`.
    Signed(u8),
    /// `f32` or `f64`.
    Float(u8),
}

/// The order of a number's bytes on the wire.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ByteOrder {
    /// Most significant first.
    Big,
    /// Least significant first.
    Little,
}

impl Number {
    /// What a `basicData` describes: told by its encoding text, else by its size and interpretation.
    pub fn described_by(encoding: &str, size: &str, interpretation: &str) -> Option<Self> {
        let encoding = single_spaced(encoding).to_lowercase();
        let by_encoding = encoding.split_once("bit").and_then(|(bits, rest)| {
            // Later sentences talk about the sign bit, whatever the number is.
            Self::of_kind(rest.split('.').next()?, bits.trim_end_matches(['-', ' ']))
        });
        by_encoding.or_else(|| Self::of_kind(&interpretation.to_lowercase(), size))
    }

    fn of_kind(text: &str, bits: &str) -> Option<Self> {
        let bits = bits.parse().ok().filter(|bits| [8, 16, 32, 64].contains(bits))?;
        let text = text.replace(char::is_whitespace, "");
        let says = |words: &[&str]| words.iter().any(|word| text.contains(word));
        if says(&["float", "-precision", "singleprecision", "doubleprecision"]) {
            (bits >= 32).then_some(Self::Float(bits))
        } else if says(&["fixed", "decimal", "bcd", "one'scomplement", "magnitude"]) {
            None
        } else if says(&["unsigned", "[0,", "[0..", "bitvalue", "octet"]) {
            Some(Self::Unsigned(bits))
        } else {
            says(&["signed", "complement", "[-"]).then_some(Self::Signed(bits))
        }
    }

    /// Its width in bits.
    pub fn bits(self) -> u8 {
        let (Self::Unsigned(bits) | Self::Signed(bits) | Self::Float(bits)) = self;
        bits
    }

    /// Whether it is not a float.
    pub fn is_integer(self) -> bool {
        !matches!(self, Self::Float(_))
    }

    /// The integer of this type with the bit pattern of `value`, if that fits as signed or unsigned.
    pub fn wrap(self, value: i128) -> Option<i128> {
        let modulus = (self.bits() <= 64).then(|| 1_i128 << self.bits())?;
        if !(-modulus / 2..modulus).contains(&value) {
            return None;
        }
        match self {
            Self::Unsigned(_) => Some(value.rem_euclid(modulus)),
            Self::Signed(_) => Some(if value < modulus / 2 { value } else { value - modulus }),
            Self::Float(_) => None,
        }
    }
}

/// The name of the Rust primitive.
impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unsigned(bits) => write!(f, "u{bits}"),
            Self::Signed(bits) => write!(f, "i{bits}"),
            Self::Float(bits) => write!(f, "f{bits}"),
        }
    }
}

/// A decimal integer, leading zeros allowed, or a hexadecimal one after `0x`.
pub fn parse_integer(text: &str) -> Option<i128> {
    let text = text.trim();
    text.parse().ok().or_else(|| {
        let digits = text.strip_prefix("0x").or_else(|| text.strip_prefix("0X"))?;
        u64::from_str_radix(digits, 16).ok().map(i128::from)
    })
}

/// The values in an enumerator's `<value>`: `7`, `1, 2`, `1 2` or `[1..5]`.
pub fn parse_values(text: &str) -> Option<Vec<RangeInclusive<i128>>> {
    if let Some(value) = parse_integer(text) {
        return Some(vec![value..=value]);
    }
    let mut values = Vec::new();
    for item in text.split(',') {
        if let Some((first, last)) = item.trim().trim_start_matches('[').trim_end_matches(']').split_once("..") {
            values.push(Some(parse_integer(first)?..=parse_integer(last)?).filter(|range| !range.is_empty())?);
            continue;
        }
        for word in item.split_whitespace() {
            // `1,000` and `1 000` are more likely one number than a list with a zero in it.
            let is_digit_group =
                !values.is_empty() && word.len() == 3 && word.starts_with('0') && !word.contains(['x', 'X']);
            let value = parse_integer(word).filter(|_| !is_digit_group)?;
            values.push(value..=value);
        }
    }
    (!values.is_empty()).then_some(values)
}

/// The first stretch of a list that could be one number with its digits in groups, as in `65,535` or `1 000`.
///
/// A comma with a space after it always parts two entries.
pub fn grouped_number(text: &str) -> Option<i128> {
    let is_digits = |group: &str, lengths: RangeInclusive<usize>| {
        lengths.contains(&group.len()) && group.bytes().all(|byte| byte.is_ascii_digit())
    };
    let is_lead = |group: &str| {
        let digits = group.trim_start_matches(['-', '+']);
        is_digits(digits, 1..=3) && !digits.starts_with('0')
    };
    single_spaced(text).replace(", ", ";").split([';', '[', ']', '.']).find_map(|entry| {
        let groups: Vec<_> = entry.split([',', ' ']).collect();
        let lead = groups.windows(2).position(|pair| is_lead(pair[0]) && is_digits(pair[1], 3..=3))?;
        let rest = groups[lead + 1..].iter().take_while(|group| is_digits(group, 3..=3)).count();
        groups[lead..=lead + rest].concat().parse().ok()
    })
}
