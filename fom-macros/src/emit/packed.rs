//! Lists of text in one string, which the run-time crate's `Packed` reads.

use std::fmt::Debug;

use fom_model::model::Layout;

/// Enough for 64 GiB.
const DIGITS: usize = 6;

/// Where each entry starts and where the last one ends, then the entries.
pub fn pack(entries: &[impl AsRef<str>]) -> String {
    let mut offset = DIGITS * (entries.len() + 1);
    let (mut packed, mut text) = (String::with_capacity(offset), String::new());
    push_offset(&mut packed, offset);
    for entry in entries {
        text.push_str(entry.as_ref());
        offset += entry.as_ref().len();
        push_offset(&mut packed, offset);
    }
    packed + &text
}

fn push_offset(packed: &mut String, offset: usize) {
    let digit = |shift: u32| b'0' + (offset as u64 >> shift & 63) as u8;
    let digits: [u8; DIGITS] = [digit(30), digit(24), digit(18), digit(12), digit(6), digit(0)];
    packed.push_str(str::from_utf8(&digits).expect("the digits are ASCII"));
}

/// A number, a boolean, or the variant of the same name in the run-time crate's enum.
pub fn entry(value: impl Debug) -> String {
    format!("{value:?}")
}

pub fn layout(layout: Layout) -> String {
    pack(&[entry(layout.boundary), entry(layout.min_size), entry(layout.is_fixed)])
}
