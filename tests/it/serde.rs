//! `serde = true`, through a format for people and a binary one.

use std::fmt::Debug;

use fom::Quantity;
use serde_core::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::model::kinds::{self, Rank};
use crate::model::names;

#[track_caller]
fn is<T: Serialize + for<'de> Deserialize<'de> + PartialEq + Debug>(value: &T, expected: &Value) {
    assert_eq!(&serde_json::to_value(value).unwrap(), expected);
    assert_eq!(&serde_json::from_str::<T>(&expected.to_string()).unwrap(), value);
    assert_eq!(&postcard::from_bytes::<T>(&postcard::to_allocvec(value).unwrap()).unwrap(), value);
}

#[track_caller]
fn refusal<T: for<'de> Deserialize<'de> + Debug>(value: Value) -> String {
    serde_json::from_value::<T>(value).unwrap_err().to_string()
}

#[test]
fn enumerators_go_by_the_foms_name_and_unlisted_ones_by_number() {
    is(&Rank::HighBit, &json!("High_Bit"));
    is(&Rank::Unlisted(-8), &json!(-8));
    is(&[names::Option::Wind, names::Option::Wind2], &json!(["Wind", 9]));
    assert_eq!(serde_json::from_value::<Rank>(json!(7)).unwrap(), Rank::Trainee);
    assert_eq!(refusal::<Rank>(json!("Boss")), "`Rank` has no enumerator `Boss`");
    assert!(refusal::<Rank>(json!(70_000)).contains("expected i16"));
}

#[test]
fn records_use_the_foms_spelling_and_characters_are_text() {
    let key = kinds::NamedKey { site: 1, code: (*b"AB\0").into(), rank: Rank::Master, name: "x".into() };
    is(&key, &json!({"Site": 1, "Code": "AB", "Rank": "Master", "Name": "x"}));
    is(&kinds::Key { site: 1, code: [0xff].into() }, &json!({"Site": 1, "Code": [255, 0, 0, 0]}));
    let twins = kinds::Twins { padding: 1, padding_2: 2, codes: vec![(*b"A").into()] };
    is(&twins, &json!({"Padding": 1, "Padding_2": 2, "Codes": ["A"]}));
}

#[test]
fn variants_are_tagged_with_their_alternative() {
    is(&kinds::Pay::Trainee(5), &json!({"Trainee": 5}));
    is(&kinds::Pay::Salary(Rank::Master, Quantity::new(1.5)), &json!({"Salary": ["Master", 1.5]}));
    is(&kinds::Pay::NoAlternative(Rank::Unlisted(9)), &json!({"NoAlternative": 9}));
    is(&kinds::Rest::Master, &json!("Master"));
    is(&kinds::Open::UnknownAlternative(kinds::NoZero::Five, vec![1]), &json!({"UnknownAlternative": ["Five", [1]]}));
}

#[test]
fn only_optional_parameters_may_be_left_out() {
    let required = json!({"Id": 1, "NearMiss": 2, "Untyped": [], "NotApplicable": [], "Progress": 100});
    let detailed: kinds::Detailed = serde_json::from_value(required).unwrap();
    assert_eq!(detailed, kinds::Detailed { id: 1, near_miss: 2, ..Default::default() });
    assert_eq!(refusal::<kinds::Report>(json!({})), "missing field `Id`");
    assert_eq!(refusal::<kinds::Report>(json!({"Id": 1, "id": 1})), "unknown field `id`, expected `Id`");
}

#[test]
fn bounds_hold() {
    assert_eq!(refusal::<kinds::Key>(json!({"Site": 1, "Code": "ABCDE"})), "the FOM allows at most 4 elements");
    assert_eq!(refusal::<kinds::Matrix>(json!([[1, 2, 3, 4]])), "the FOM allows at most 3 elements");
}
