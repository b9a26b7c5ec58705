//! Values to and from bytes. Every expected byte is worked out by hand from the encoding rules.

use std::fmt::Debug;

use fom::Quantity;
use fom::wire::{Codec, Decode, Encode, Error, ErrorKind};

use crate::model::bytes::{self, codec};
use crate::model::kinds::{self, Rank};

fn hex(text: &str) -> Vec<u8> {
    let digits: Vec<u8> = text.bytes().filter(|digit| *digit != b' ').collect();
    digits.chunks(2).map(|pair| u8::from_str_radix(str::from_utf8(pair).unwrap(), 16).unwrap()).collect()
}

#[track_caller]
fn is<T: Encode + Decode + PartialEq + Debug>(value: &T, expected: &str) {
    assert_eq!(value.to_bytes().unwrap(), hex(expected));
    assert_eq!(&T::from_bytes(&hex(expected)).unwrap(), value);
}

#[track_caller]
fn alias_is<C: Codec>(value: &C::Value, expected: &str) {
    assert_eq!(C::to_bytes(value).unwrap(), hex(expected));
    assert_eq!(&C::from_bytes(&hex(expected)).unwrap(), value);
}

#[track_caller]
fn fault<T: Debug>(result: Result<T, Error>) -> (ErrorKind, String, usize) {
    let error = result.unwrap_err();
    (error.kind(), error.path(), error.offset())
}

#[test]
fn fields_are_aligned_and_nothing_is_padded_at_its_end() {
    is(&bytes::Aligned { small: 1, wide: 1.0 }, "01 00000000000000 3ff0000000000000");
    is(&bytes::Tail { wide: 1, small: 2 }, "00000001 02");
    is(&kinds::Key { site: 0x0102, code: (*b"ABCD").into() }, "0201 41424344");
    is(&kinds::Padded { value: 9 }, "09 000000");
}

#[test]
fn offsets_count_from_the_start_of_the_value_not_of_the_buffer() {
    let mut out = vec![0xff];
    bytes::Nested { names: Vec::new(), inner: bytes::Aligned { small: 1, wide: 1.0 } }.encode_into(&mut out).unwrap();
    assert_eq!(out, hex("ff 00000000 00000000 01 00000000000000 3ff0000000000000"));
}

#[test]
fn a_fixed_array_has_no_count_and_a_short_one_is_filled() {
    alias_is::<codec::ThreeInts>(&[1, 2, 3].into(), "00000001 00000002 00000003");
    assert_eq!(codec::ThreeInts::to_bytes(&[1].into()).unwrap(), hex("00000001 00000000 00000000"));
    alias_is::<kinds::codec::Matrix>(&[[1, 2, 3].into(), [4, 5, 6].into()].into(), "010203 040506");
}

#[test]
fn a_variable_array_counts_its_elements() {
    alias_is::<codec::Octets>(&vec![0xab; 128], &format!("00000080 {}", "ab".repeat(128)));
    alias_is::<codec::Strings>(&vec!["a".into(), "bcdef".into()], "00000002 00000001 61 000000 00000005 6263646566");
    alias_is::<codec::Doubles>(&vec![1.0], "00000001 00000000 3ff0000000000000");
}

#[test]
fn a_long_array_is_padded_between_all_its_elements() {
    let expected = vec!["00000001 02"; 1000].join("000000");
    alias_is::<codec::Tails>(&vec![bytes::Tail { wide: 1, small: 2 }; 1000], &expected);
}

#[test]
fn an_empty_array_of_wide_elements_is_its_count_and_may_arrive_padded() {
    alias_is::<codec::Doubles>(&Vec::new(), "00000000");
    assert_eq!(codec::Doubles::from_bytes(&[0; 8]), Ok(Vec::new()));
}

#[test]
fn unicode_is_utf16_without_a_mark() {
    alias_is::<codec::Unicode>(&"ab".into(), "00000002 0061 0062");
    alias_is::<codec::Unicode>(&"é€🚀".into(), "00000004 00e9 20ac d83d de80");
}

#[test]
fn rpr_strings_end_with_a_null_but_a_tag_may_lack_it() {
    is(&bytes::Named { id: "A".into(), small: 7 }, "41 00 07");
    assert_eq!(codec::Tag::from_bytes(b"0123ABCD").unwrap(), b"0123ABCD");
    assert_eq!(fault(codec::ObjectId::from_bytes(b"AB")), (ErrorKind::Truncated, String::new(), 2));
}

#[test]
fn a_lengthless_array_runs_to_the_end_with_or_without_padding() {
    let tails = vec![bytes::Tail { wide: 1, small: 2 }; 2];
    alias_is::<codec::Tails>(&tails, "00000001 02 000000 00000001 02");
    assert_eq!(codec::Tails::from_bytes(&hex("00000001 02 000000 00000001 02 000000")), Ok(tails));
    assert_eq!(fault(codec::Shorts::from_bytes(&hex("0001 00"))), (ErrorKind::Truncated, "[1]".into(), 2));
}

#[test]
fn a_note_gives_a_lengthless_array_its_length() {
    is(&bytes::Square { order: 1, cells: vec![1, 2, 3, 4], after: 9 }, "01 00 0001 0002 0003 0004 09");
    let disagreeing = bytes::Square { order: 1, cells: vec![1], after: 9 };
    assert_eq!(fault(disagreeing.to_bytes()), (ErrorKind::StatedLength, "Cells".into(), 2));
    assert_eq!(fault(bytes::Square::from_bytes(&hex("ff 00 0001"))), (ErrorKind::Truncated, "Cells[1]".into(), 4));
}

#[test]
fn hlaother_counts_for_the_boundary() {
    is(&bytes::AroundOther { small: 5, choice: bytes::WithOther::Small(6) }, "05 00000000000000 01 00000000000000 06");
    is(&bytes::WithOther::Double(bytes::Kind::Unlisted(9), 1.0), "09 00000000000000 3ff0000000000000");
}

#[test]
fn a_discriminant_without_an_alternative_is_padded_and_may_arrive_unpadded() {
    is(&kinds::Pay::NoAlternative(Rank::Unlisted(99)), "0063 0000");
    assert_eq!(kinds::Pay::from_bytes(&hex("0063")), Ok(kinds::Pay::NoAlternative(Rank::Unlisted(99))));
    is(&kinds::Rest::Trainee, "0007");
    is(&kinds::Maybe::HlAtrue(2), "00000001 00000002");
    is(&kinds::Pay::Salary(Rank::Senior, Quantity::new(1.0)), "000a 0000 3f800000");
}

#[test]
fn a_carried_discriminant_must_choose_its_variant() {
    let expected = (ErrorKind::Discriminant, "Grade".to_owned(), 0);
    assert_eq!(fault(kinds::Pay::Salary(Rank::Trainee, Quantity::new(1.0)).to_bytes()), expected);
    assert_eq!(fault(kinds::Pay::NoAlternative(Rank::Unlisted(7)).to_bytes()), expected);
}

#[test]
fn an_unknown_extendable_alternative_comes_out_as_it_went_in() {
    is(&kinds::Open::One("a".into()), "01 000000 00000006 00000001 0061");
    is(&kinds::Open::UnknownAlternative(kinds::NoZero::Unlisted(9), vec![1, 2, 3]), "09 000000 00000003 010203");
    is(&kinds::Open::NoAlternative(kinds::NoZero::Five), "05 000000 00000000");
    assert_eq!(fault(kinds::Open::from_bytes(&hex("09 000000 7fffffff 01"))).0, ErrorKind::Truncated);
}

#[test]
fn rprs_extended_variant_gets_the_exact_length_and_forgives_a_wrong_one() {
    let value = bytes::AroundExtended { choice: bytes::Extended::Wide(1.0), after: 7 };
    is(&value, "00000002 00000008 3ff0000000000000 07");
    assert_eq!(bytes::AroundExtended::from_bytes(&hex("00000002 0000000c 3ff0000000000000 07")), Ok(value));
}

#[test]
fn errors_name_the_field_and_the_offset() {
    let error = bytes::Nested::from_bytes(&hex("00000000 00000000 01 00000000000000 3ff0")).unwrap_err();
    assert_eq!(error.to_string(), "`Inner.Wide` at byte 16: the bytes end too soon");
    let not_ascii = bytes::Nested::from_bytes(&hex("00000002 00000000 00000002 41e9"));
    assert_eq!(fault(not_ascii), (ErrorKind::NotAscii, "Names[1][1]".into(), 13));
}

#[test]
fn text_is_never_altered() {
    assert_eq!(fault(codec::ObjectId::to_bytes(&"aé".into())).0, ErrorKind::NotAscii);
    assert_eq!(fault(codec::ObjectId::to_bytes(&"a\0b".into())), (ErrorKind::Null, "[1]".into(), 1));
    assert_eq!(
        fault(codec::Unicode::from_bytes(&hex("00000002 0061 d83d"))),
        (ErrorKind::LoneSurrogate, "[1]".into(), 6)
    );
}

#[test]
fn bytes_left_over_are_an_error_unless_they_are_padding() {
    assert!(bytes::Tail::from_bytes(&hex("00000001 02 ffffff 0000")).is_ok());
    assert_eq!(fault(bytes::Tail::from_bytes(&hex("00000001 02 000000 01"))), (ErrorKind::Leftover, String::new(), 5));
}

#[test]
fn more_elements_than_a_range_allows_are_an_error_and_fewer_travel() {
    assert_eq!(
        fault(codec::Few::from_bytes(&hex("00000003 010203"))).0,
        ErrorKind::Length { found: 3, min: 1, max: 2 }
    );
    alias_is::<codec::Few>(&[].into(), "00000000");
}

#[test]
fn a_false_count_neither_allocates_nor_hangs() {
    assert_eq!(fault(codec::Doubles::from_bytes(&hex("7fffffff"))).0, ErrorKind::Truncated);
    assert_eq!(fault(codec::Strings::from_bytes(&hex("7fffffff"))).0, ErrorKind::Truncated);
    assert!(matches!(fault(codec::Octets::from_bytes(&hex("ffffffff"))).0, ErrorKind::Length { .. }));
    assert_eq!(fault(codec::Empties::from_bytes(&hex("7fffffff"))).0, ErrorKind::Limit);
    assert_eq!(fault(codec::Tokens::from_bytes(&[1])).0, ErrorKind::Limit);
    alias_is::<codec::Empties>(&vec![bytes::Empty {}; 3], "00000003");
}

#[test]
fn a_recursive_type_is_aligned_and_its_depth_is_bounded() {
    let leaf = kinds::Tree { children: Vec::new(), weight: 1.0 };
    let tree = kinds::Tree { children: vec![leaf], weight: 0.0 };
    is(&tree, "00000001 00000000 00000000 00000000 3ff0000000000000 0000000000000000");
    assert_eq!(fault(kinds::Tree::from_bytes(&hex(&"00000001 00000000".repeat(100_000)))).0, ErrorKind::Limit);
}

#[test]
fn an_encoding_that_cannot_be_followed_is_an_error_on_use() {
    assert_eq!(fault(codec::Sparse::to_bytes(&vec![1])).0, ErrorKind::UnknownEncoding);
    assert_eq!(fault(bytes::Ambiguous::from_bytes(&hex("0001 02"))).0, ErrorKind::UnknownEncoding);
}

#[test]
fn a_failure_leaves_nothing_half_written() {
    let mut out = vec![0xff];
    assert!(codec::Strings::encode_into(&vec!["a".into(), "é".into()], &mut out).is_err());
    assert_eq!(out, [0xff]);

    let mut named = bytes::Named { id: "old".into(), small: 1 };
    assert!(named.decode_in_place(b"new\0").is_err());
    assert_eq!(named, bytes::Named::default());
}

#[test]
fn decoding_in_place_reuses_buffers() {
    let mut open = kinds::Open::One(String::with_capacity(100));
    open.decode_in_place(&hex("01 000000 00000006 00000001 0061")).unwrap();
    assert!(matches!(open, kinds::Open::One(text) if text == "a" && text.capacity() == 100));
}
