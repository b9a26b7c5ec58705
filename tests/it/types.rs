//! The table of types, row by row.

use std::any::TypeId;
use std::collections::HashMap;

use fom::units::{DegreeCelsius, Meter};
use fom::{BoundedVec, FixedArray, Quantity, TextError, TooLong};

use crate::model::kinds::{self, Rank};
use crate::model::prelude::*;

#[track_caller]
fn same<A: 'static, B: 'static>() {
    assert_eq!(TypeId::of::<A>(), TypeId::of::<B>());
}

#[test]
fn basic_representations_are_primitives() {
    same::<kinds::ByEncoding, u16>();
    same::<kinds::ByRange, u32>();
    same::<kinds::Tiny, i8>();
}

#[test]
fn standard_types_need_no_declaration() {
    let kinds::Standard { a, b, c, d, e, f, g, h, i } = kinds::Standard::default();
    assert_eq!((a, b, c, d, e), (0_u8, 0_u16, 0_i32, 0_i64, 0.0_f64));
    assert_eq!((f, g, h, i), (false, false, 0_u64, Vec::<u8>::new()));
}

#[test]
fn a_known_unit_makes_a_quantity_and_any_other_a_number() {
    same::<kinds::Height, Quantity<f32, Meter>>();
    same::<kinds::Altitude, kinds::Height>();
    same::<kinds::Warmth, Quantity<f64, DegreeCelsius>>();
    same::<kinds::Level, i16>();
    same::<kinds::Link, String>();
}

#[test]
fn enums_keep_values_and_names() {
    assert_eq!(Rank::ALL.iter().map(|rank| rank.value()).collect::<Vec<_>>(), [7, 0, 10, 10, 20, -32731]);
    assert!(matches!(Rank::from_value(7), Rank::Trainee));
    assert!(matches!(Rank::from_value(-32731), Rank::HighBit));
    assert!(matches!(Rank::from_value(8), Rank::Unlisted(8)));
    assert_eq!((Rank::HighBit.name(), Rank::Unlisted(8).name()), (Some("High_Bit"), None));
    assert_eq!(
        format!("{} {:>3} {:?}", Rank::HighBit, Rank::Unlisted(8), Rank::Unlisted(8)),
        "High_Bit   8 Unlisted(8)"
    );
    for &rank in Rank::ALL.iter().chain(&[Rank::Unlisted(8)]) {
        assert_eq!(rank.to_string().parse(), Ok(rank));
    }
    assert_eq!("Boss".parse::<Rank>().unwrap_err().to_string(), "`Rank` has no enumerator `Boss`");
}

/// `Stairs` has too many enumerators for a `match`.
#[test]
fn a_long_enum_has_its_values_too() {
    use kinds::Stairs;

    let values: Vec<_> = (-15..=15).rev().chain([0, i64::MIN]).collect();
    assert_eq!(Stairs::ALL.iter().map(|step| step.value()).collect::<Vec<_>>(), values);
    assert!(matches!(Stairs::from_value(-2), Stairs::Step17));
    assert!(matches!(Stairs::from_value(i64::MIN), Stairs::Abyss));
    assert!(matches!(Stairs::from_value(0), Stairs::Step15));
    assert_eq!((Stairs::Ground, Stairs::Ground.name()), (Stairs::Step15, Some("Ground")));
    assert_eq!((Stairs::Unlisted(-16).value(), Stairs::Unlisted(-16).name()), (-16, None));
}

#[test]
fn enums_compare_and_hash_by_value() {
    assert_eq!(Rank::Unlisted(7), Rank::Trainee);
    assert_eq!(HashMap::from([(Rank::Trainee, 1)]).get(&Rank::Unlisted(7)), Some(&1));
    assert_eq!(Rank::Senior, Rank::Expert);
    assert_eq!((Rank::Senior.name(), Rank::Expert.name()), (Some("Senior"), Some("Expert")));
}

#[test]
fn an_enumerator_decodes_from_each_of_its_values() {
    for value in [20, 22, 30, 35, 39] {
        assert!(matches!(Rank::from_value(value), Rank::Master), "{value}");
    }
    for value in [21, 29, 40] {
        assert!(matches!(Rank::from_value(value), Rank::Unlisted(_)), "{value}");
    }
}

#[test]
fn the_default_is_the_zero_enumerator_or_else_the_first() {
    assert_eq!(Rank::default(), Rank::Junior);
    assert_eq!(kinds::NoZero::default(), kinds::NoZero::Five);
    assert_eq!(kinds::Nothing::default(), kinds::Nothing::Unlisted(0));
}

#[test]
fn included_fields_come_first_and_convert() {
    let code = kinds::Code::try_from("AB").unwrap();
    let named = kinds::NamedKey { site: 1, code, rank: Rank::Master, name: "x".into() };
    assert_eq!(format!("{named:?}"), r#"NamedKey { site: 1, code: [65, 66, 0, 0], rank: Master, name: "x" }"#);
    assert_eq!(kinds::RankedKey::from(named.clone()), kinds::RankedKey { site: 1, code, rank: Rank::Master });
    assert_eq!(kinds::Key::from(named), kinds::Key { site: 1, code });
}

#[test]
fn a_record_of_integers_is_a_map_key_and_hides_its_padding() {
    let key = kinds::Key { site: 3, code: (*b"AB").into() };
    assert_eq!(HashMap::from([(key, "found")])[&key], "found");
    assert_eq!(kinds::Padded::default(), kinds::Padded { value: 0 });
}

#[test]
fn notes_state_defaults() {
    let expected = kinds::Stated {
        progress: Quantity::new(100),
        by_name: Rank::Master,
        by_value: Rank::Trainee,
        flag: true,
        depth: Quantity::new(-2.5),
        prose: 0,
        items: Vec::new(),
    };
    assert_eq!(kinds::Stated::default(), expected);
}

#[test]
fn variants_give_their_discriminant() {
    assert_eq!(kinds::Pay::Trainee(5).discriminant(), Rank::Trainee);
    assert_eq!(kinds::Pay::Salary(Rank::Master, Quantity::new(1.0)).discriminant(), Rank::Master);
    assert_eq!(kinds::Pay::NoAlternative(Rank::HighBit).discriminant(), Rank::HighBit);
    assert_eq!(kinds::Rest::Master.discriminant(), Rank::Master);
    assert!(kinds::Maybe::HlAtrue(1).discriminant());
}

#[test]
fn a_variant_defaults_to_what_the_default_discriminant_chooses() {
    assert_eq!(kinds::Pay::default(), kinds::Pay::Salary(Rank::Junior, Quantity::new(0.0)));
    assert_eq!(kinds::Rest::default(), kinds::Rest::Everyone(Rank::Junior, BoundedVec::new()));
    assert_eq!(kinds::Maybe::default(), kinds::Maybe::NoAlternative(false));
}

#[test]
fn cardinality_decides_the_container() {
    same::<kinds::Name, String>();
    same::<kinds::Code, FixedArray<u8, 4>>();
    same::<kinds::Remark, BoundedVec<u16, 255, Vec<u16>>>();
    same::<kinds::JustBounded, BoundedVec<u8, 1_048_575, Vec<u8>>>();
    same::<kinds::Unbounded, Vec<u8>>();
    same::<kinds::Matrix, FixedArray<FixedArray<u8, 3>, 2>>();
    same::<kinds::Trees, Vec<kinds::Tree>>();
}

#[test]
fn a_bounded_sequence_never_truncates() {
    type Code = BoundedVec<u8, 4>;
    let mut code = Code::try_from("ABCD").unwrap();
    assert_eq!(code.push(b'E'), Err(TooLong { max: 4 }));
    assert_eq!((code.pop(), code.as_slice()), (Some(b'D'), &b"ABC"[..]));
    assert_eq!(code, Code::try_from(b"ABC".to_vec()).unwrap());
    assert_eq!(kinds::Code::try_from("ABCDE"), Err(TextError::TooLong(TooLong { max: 4 })));
    assert_eq!(kinds::Code::try_from("é"), Err(TextError::NotAscii));
}

#[test]
fn bounded_characters_are_text() {
    assert_eq!(kinds::Code::from(*b"AB\0\0").to_text().unwrap(), "AB");
    assert_eq!(kinds::Remark::try_from("é🚀").unwrap().as_slice(), [0xe9, 0xd83d, 0xde80]);
    assert_eq!(kinds::Remark::from([0xd83d]).to_text(), Err(TextError::LoneSurrogate));
}

#[test]
fn parameters_are_inherited_optional_or_opaque() {
    let expected = kinds::Detailed {
        id: 0,
        dot: None,
        paren: None,
        colon: None,
        comma: None,
        near_miss: 0,
        untyped: Vec::<u8>::new(),
        not_applicable: Vec::<u8>::new(),
        progress: Quantity::new(100),
    };
    assert_eq!(kinds::Detailed::default(), expected);
    assert!(format!("{expected:?}").starts_with("Detailed { id: 0, dot: None"));
}
