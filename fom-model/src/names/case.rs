//! A FOM's spelling in Rust's cases.

use std::borrow::Cow;

use heck::{ToSnakeCase, ToUpperCamelCase};
use unicode_normalization::UnicodeNormalization;

use crate::model::RustName;

/// For types and enum variants.
pub(crate) fn pascal(name: &str) -> String {
    let name = identifier_characters(name);
    let mut cased = String::with_capacity(name.len());
    // `7_62` and `76_2` must stay apart, so a separator between digits survives.
    for word in name.split('_').filter(|word| !word.is_empty()) {
        if cased.ends_with(|c: char| c.is_ascii_digit()) && word.starts_with(|c: char| c.is_ascii_digit()) {
            cased.push('_');
        }
        cased.push_str(&word.to_upper_camel_case());
    }
    make_valid(cased, "N", "Unnamed")
}

/// For fields and functions.
pub(crate) fn snake(name: &str) -> String {
    make_valid(identifier_characters(name).to_snake_case(), "n", "unnamed")
}

/// A directory's name in lower case, made an identifier.
pub(crate) fn package_name(directory: &str) -> RustName {
    RustName(snake(&directory.to_lowercase()))
}

/// The name that a user gives a package, changed only if it is no identifier.
pub(crate) fn stated_package_name(name: &str) -> RustName {
    RustName(make_valid(identifier_characters(name).into_owned(), "n", "unnamed"))
}

fn identifier_characters(name: &str) -> Cow<'_, str> {
    if name.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'_')) {
        return name.into();
    }
    // `is_alphanumeric` keeps to the Unicode version that this compiler knows.
    name.nfc().map(|c| if c.is_alphanumeric() && unicode_ident::is_xid_continue(c) { c } else { '_' }).collect()
}

fn make_valid(name: String, before_digit: &str, if_empty: &str) -> String {
    // rustc compares identifiers in NFC, which a change of case can undo.
    let name = if name.is_ascii() { name } else { name.nfc().collect() };
    match name.chars().next() {
        None => if_empty.to_owned(),
        Some(first) if first != '_' && !unicode_ident::is_xid_start(first) => format!("{before_digit}{name}"),
        // These keywords cannot be raw identifiers.
        Some(_) if matches!(name.as_str(), "self" | "Self" | "super" | "crate" | "_") => name + "_",
        Some(_) => name,
    }
}

/// `Name2`, `Type208_2` or, in snake case, `name_2`.
pub(super) fn numbered(name: &str, number: usize) -> String {
    let apart = name.starts_with(char::is_lowercase) || name.ends_with(|c: char| c.is_ascii_digit());
    format!("{}{}{number}", name.trim_end_matches('_'), if apart { "_" } else { "" })
}
