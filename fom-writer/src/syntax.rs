//! The types of XML Schema that the identification table uses.

use crate::values::is_digits;

/// Whether `text` is a day as in `2024-02-29`, perhaps with a time zone.
pub fn is_date(text: &str) -> bool {
    let number = |digits| text.get(digits).filter(|digits: &&str| is_digits(digits))?.parse::<u32>().ok();
    let (Some(year @ 1..), Some(month @ 1..=12), Some(day)) = (number(0..4), number(5..7), number(8..10)) else {
        return false;
    };
    let days = match month {
        2 => 28 + u32::from(year % 4 == 0 && (year % 100 != 0 || year % 400 == 0)),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    };
    let shape = text.replace(|character: char| character.is_ascii_digit(), "0");
    let zone = shape.strip_prefix("0000-00-00");
    let is_offset = matches!((number(11..13), number(14..16)), (Some(..14), Some(..60)) | (Some(14), Some(0)));
    (1..=days).contains(&day)
        && (matches!(zone, Some("" | "Z")) || (matches!(zone, Some("+00:00" | "-00:00")) && is_offset))
}

pub fn is_base64(text: &str) -> bool {
    let text: String = text.split_whitespace().collect();
    let digits = text.trim_end_matches('=');
    let is_digit = |byte: u8| byte.is_ascii_alphanumeric() || matches!(byte, b'+' | b'/');
    text.len().is_multiple_of(4) && text.len() - digits.len() <= 2 && digits.bytes().all(is_digit)
}

/// `text` as an `anyURI`, with an escape for each character that would break one: `Part 2%3A kites`.
pub fn uri(text: &str) -> String {
    let is_scheme = |scheme: &str| {
        scheme.starts_with(|first: char| first.is_ascii_alphabetic())
            && scheme.chars().all(|character| character.is_ascii_alphanumeric() || "+-.".contains(character))
    };
    let has_scheme = text.split_once(':').is_some_and(|(scheme, _)| is_scheme(scheme));
    // After `//`, a colon that is not in the path must start a port.
    let host = text.split_once("//").map_or("", |(_, rest)| rest.split(['/', '?', '#']).next().unwrap_or(rest));
    let keeps_colons = has_scheme && host.split_once(':').is_none_or(|(_, port)| is_digits(port));
    let (fragment, mut uri) = (text.find('#'), String::new());
    for (at, character) in text.char_indices() {
        let is_allowed = match character {
            ':' => keeps_colons,
            '#' => fragment == Some(at),
            '%' => text.get(at + 1..at + 3).is_some_and(|code| code.bytes().all(|byte| byte.is_ascii_hexdigit())),
            '@' => host.matches('@').count() < 2,
            '[' | ']' => false,
            _ => true,
        };
        if is_allowed {
            uri.push(character);
        } else {
            uri.extend([format!("%{:02X}", u32::from(character))]);
        }
    }
    uri
}
