//! Arrays of fixed cardinality, ranges, and the memory that decoding takes.

use std::time::Duration;

use fom::wire::ErrorKind;
use fom::{Quantity, TextError};

use crate::model::prelude::*;
use crate::model::values::{Branch, Load, Marking, Members, Page, Size, Square, State, UnitBase, Vector, codec};

/// A count, and then so many elements of `size` zeros.
fn zeros(count: u32, size: usize) -> Vec<u8> {
    [&count.to_be_bytes()[..], &vec![0; count as usize * size]].concat()
}

#[test]
fn a_fixed_array_starts_full() {
    let mut state = State::default();
    state.position[2] = Quantity::new(1.0);
    state.names[1].push('a');
    let names = [0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 1, b'a'];
    assert_eq!(state.to_bytes().unwrap(), [&[0; 16][..], &1_f64.to_be_bytes(), &names].concat());
    assert_eq!(Page::default().len(), 100_000);
}

#[test]
fn a_short_fixed_array_is_filled_at_once_and_equals_itself_after_a_round_trip() {
    let short = State { position: [Quantity::new(1.0)].into(), names: vec!["a".to_owned()].try_into().unwrap() };
    assert_eq!((short.position.len(), &short.names[..]), (3, &["a".to_owned(), String::new()][..]));
    assert_eq!(State::from_bytes(&short.to_bytes().unwrap()), Ok(short));
}

#[test]
fn elements_that_a_peer_leaves_out_of_a_fixed_array_are_defaults_and_not_old_ones() {
    let mut names = ["old".to_owned(), "old".to_owned()].into();
    codec::Names::decode_in_place(&mut names, &[0, 0, 0, 1, 0, 0, 0, 1, b'a']).unwrap();
    assert_eq!(names[..], ["a", ""]);

    let mut page = Page::try_from(vec![7; 100_000]).unwrap();
    codec::Page::decode_in_place(&mut page, &[0, 0, 0, 1, 9]).unwrap();
    assert_eq!(page, Page::from([9]));
}

#[test]
fn a_fixed_array_converts_to_and_from_an_array() {
    let elements = [1.0, 2.0, 3.0].map(Quantity::new);
    assert_eq!(<[_; 3]>::from(Vector::from(elements)), elements);
}

#[test]
fn the_text_of_a_fixed_array_ends_at_its_first_null() {
    let received = codec::Marking::from_bytes(b"F16\0\xcc\xcd").unwrap();
    assert_eq!(received.to_text().unwrap(), "F16");
    assert_eq!(codec::Marking::to_bytes(&received).unwrap(), b"F16\0\xcc\xcd");
    assert_eq!(Marking::try_from("F\x0016"), Err(TextError::Null));
    assert_eq!(Marking::try_from("F16\0"), Marking::try_from("F16"));
}

#[test]
fn a_range_starts_empty_so_that_what_is_pushed_is_all_that_is_sent() {
    let mut members = Members::default();
    assert_eq!(codec::Members::to_bytes(&members).unwrap(), [0, 0, 0, 0]);
    members.push(7);
    assert_eq!(codec::Members::to_bytes(&members).unwrap(), [0, 0, 0, 1, 0, 7]);
}

#[test]
fn defaults_and_short_arrays_from_a_peer_encode_as_attributes() {
    let mut unit = UnitBase::discovered("unit");
    unit.set_next_marking(Marking::default());
    unit.reflect([("Members", [0; 4])]).unwrap();
    unit.commit(Duration::ZERO);
    let all: Vec<_> = unit.encode_all().unwrap().iter().collect();
    assert_eq!(all, [("Members", &[0; 4][..]), ("Marking", &[0; 6])]);
}

#[test]
fn a_lengthless_array_starts_as_long_as_the_other_fields_say() {
    assert_eq!(Square::default().to_bytes().unwrap(), [0; 5]);
}

#[test]
fn a_record_that_would_hold_itself_without_end_starts_empty() {
    let mut branch = Branch::default();
    branch.branches.push(Branch { last: -1, branches: Vec::new() });
    assert_eq!(branch.to_bytes().unwrap(), [0, 0, 0xff, 0xff]);
}

#[test]
fn a_range_that_starts_high_takes_no_memory_for_elements_that_did_not_arrive() {
    let list = codec::Bigs::from_bytes(&zeros(10_000, 4)).unwrap();
    assert_eq!((list.len(), list.iter().map(|element| element.big.len()).sum()), (10_000, 0));
}

#[test]
fn a_value_that_needs_memory_out_of_all_proportion_to_its_bytes_is_refused() {
    // Each four bytes would be filled to 100 KB, and each one byte would take the 1 KB of the other alternative.
    assert_eq!(codec::Pages::from_bytes(&zeros(10_000, 4)).unwrap_err().kind(), ErrorKind::Limit);
    assert_eq!(codec::Loads::from_bytes(&zeros(40_000, 1)).unwrap_err().kind(), ErrorKind::Limit);

    assert_eq!(codec::Loads::from_bytes(&zeros(1000, 1)), Ok(vec![Load::NoAlternative(Size::Small); 1000]));
    let full = vec![Page::default(); 50];
    assert_eq!(codec::Pages::from_bytes(&codec::Pages::to_bytes(&full).unwrap()), Ok(full));
}
