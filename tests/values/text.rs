//! The byte-order mark, and enumerators as text.

use fom::wire::ErrorKind;

use crate::model::prelude::*;
use crate::model::values::{Team, codec};

const MARKED: [u8; 10] = [0, 0, 0, 3, 0xfe, 0xff, 0, b'g', 0, b'o'];

#[test]
fn a_leading_byte_order_mark_is_not_part_of_the_text() {
    assert_eq!(codec::Sign::from_bytes(&MARKED).unwrap(), "go");
    assert_eq!(codec::Label::from_bytes(&MARKED).unwrap().to_text().unwrap(), "go");

    let error = codec::Sign::from_bytes(&[0, 0, 0, 2, 0xfe, 0xff, 0xd8, 0x3d]).unwrap_err();
    assert_eq!((error.kind(), error.offset()), (ErrorKind::LoneSurrogate, 6));
}

#[test]
fn a_text_that_starts_with_that_character_keeps_it() {
    let text = "\u{feff}a\u{feff}".to_owned();
    let bytes = codec::Sign::to_bytes(&text).unwrap();
    assert_eq!(bytes, [0, 0, 0, 4, 0xfe, 0xff, 0xfe, 0xff, 0, b'a', 0xfe, 0xff]);
    assert_eq!(codec::Sign::from_bytes(&bytes), Ok(text));
}

#[test]
fn any_text_is_its_utf16_units() {
    let pieces = ["", "a", "plain ASCII text", "é", "\u{7f}\u{80}\u{7ff}\u{800}\u{d7ff}\u{e000}\u{ffff}", "🚀"];
    for first in pieces {
        for second in pieces {
            let text = [first, second, first, first].concat();
            let count = u32::try_from(text.encode_utf16().count()).unwrap().to_be_bytes();
            let bytes: Vec<_> = count.into_iter().chain(text.encode_utf16().flat_map(u16::to_be_bytes)).collect();
            assert_eq!(codec::Sign::to_bytes(&text).unwrap(), bytes);
            assert_eq!(codec::Sign::from_bytes(&bytes), Ok(text));
        }
    }
}

#[test]
fn every_value_of_an_enum_parses_back_from_its_text() {
    for team in (0..=u8::MAX).flat_map(|value| [Team::from_value(value), Team::Unlisted(value)]) {
        assert_eq!([team.to_string().parse(), format!("{team:?}").parse()], [Ok(team), Ok(team)]);
    }
}

#[test]
fn an_enumerator_prints_name_and_number_where_one_alone_would_mislead() {
    let teams = [Team::Blue, Team::Blue2, Team::N9, Team::Unlisted(8), Team::Unlisted(9), Team::Unlisted(21)];
    assert_eq!(teams.map(|team| team.to_string()), ["Blue", "Blue(3)", "9", "8", "Unlisted(9)", "Unlisted(21)"]);
    assert!(["Blue(1)", "256", "Unlisted(256)"].iter().all(|text| text.parse::<Team>().is_err()));
}
