//! Bytes as hexadecimal digits.

use std::fmt;

use serde::{Serialize, Serializer};

/// Bytes that are written as two digits each, with spaces between them for `{:#}`.
#[derive(Clone, Copy)]
pub struct Hex<'a>(pub &'a [u8]);

impl fmt::Display for Hex<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::with_capacity(3 * self.0.len());
        for byte in self.0 {
            if f.alternate() && !text.is_empty() {
                text.push(' ');
            }
            text.extend([byte >> 4, byte & 15].into_iter().filter_map(|digit| char::from_digit(digit.into(), 16)));
        }
        f.write_str(&text)
    }
}

impl Serialize for Hex<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// The bytes in groups of digits, each perhaps after `0x`, between white space, colons, commas or dashes.
pub fn parse(text: &str) -> Result<Vec<u8>, String> {
    let mut bytes = Vec::new();
    for group in text.split(|c: char| c.is_whitespace() || matches!(c, ':' | ',' | '-')) {
        let prefixed = group.strip_prefix("0x").or_else(|| group.strip_prefix("0X"));
        let digit = |c: char| c.to_digit(16).and_then(|digit| u8::try_from(digit).ok()).ok_or(c);
        let digits: Result<Vec<_>, _> = prefixed.unwrap_or(group).chars().map(digit).collect();
        let digits = digits.map_err(|c| format!("{c:?} is not a hexadecimal digit"))?;
        match digits.as_chunks() {
            (pairs, []) => bytes.extend(pairs.iter().map(|[high, low]| high << 4 | low)),
            ([], &[only]) if prefixed.is_some() => bytes.push(only),
            _ => {
                return Err(format!(
                    "each byte takes two digits, but those from byte {} are an odd number",
                    bytes.len()
                ));
            }
        }
    }
    Ok(bytes)
}
