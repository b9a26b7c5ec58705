//! How many elements an array has.

use std::fmt;

/// The number of elements in one dimension of an array.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cardinality {
    /// Any number.
    Dynamic,
    /// Exactly so many.
    Fixed(u32),
    /// Between two bounds, both included.
    Range(u32, u32),
}

impl Cardinality {
    /// The most elements that HLA's signed 32-bit count can tell.
    pub const LIMIT: u32 = i32::MAX.unsigned_abs();

    /// The dimensions in `Dynamic`, `3`, `[1..8]` or `2,3`, outermost first.
    pub fn parse_all(text: &str) -> Option<Vec<Self>> {
        // No dimension has a leading zero, but the digit groups of a count may.
        let is_digit_group = |part: &str| part.len() > 1 && part.starts_with('0') && part.parse::<u32>().is_ok();
        let dimensions: Vec<_> = text.split(',').map(str::trim).collect();
        if dimensions[1..].iter().any(|part| is_digit_group(part)) {
            return None;
        }
        dimensions.into_iter().map(Self::parse).collect()
    }

    fn parse(text: &str) -> Option<Self> {
        if text.eq_ignore_ascii_case("Dynamic") {
            return Some(Self::Dynamic);
        }
        let count = |text: &str| text.trim().parse::<u32>().ok().filter(|&count| count <= Self::LIMIT);
        let Some((min, max)) = text.trim_start_matches('[').trim_end_matches(']').split_once("..") else {
            return count(text).map(Self::Fixed);
        };
        // Some FOMs write "unbounded" as the largest unsigned number.
        let max = u32::try_from(max.trim().parse::<u64>().ok()?).unwrap_or(u32::MAX).min(Self::LIMIT);
        count(min).filter(|&min| min <= max).map(|min| Self::Range(min, max))
    }

    /// The fewest elements.
    pub fn min(self) -> u32 {
        match self {
            Self::Dynamic => 0,
            Self::Fixed(min) | Self::Range(min, _) => min,
        }
    }

    /// The most elements.
    pub fn max(self) -> u32 {
        match self {
            Self::Dynamic => Self::LIMIT,
            Self::Fixed(max) | Self::Range(_, max) => max,
        }
    }
}

impl fmt::Display for Cardinality {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Dynamic => f.write_str("Dynamic"),
            Self::Fixed(count) => write!(f, "{count}"),
            Self::Range(min, max) => write!(f, "[{min}..{max}]"),
        }
    }
}
