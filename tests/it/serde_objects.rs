//! Objects and the two enums of `hla` through serde.

use serde_core::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::STEP;
use crate::ships::m::{FerryBase, Mayday};
use crate::ships::{hla, prelude::*};

/// Checks the JSON, and that both a format for people and a binary one give back the same.
#[track_caller]
fn round_trip<T: Serialize + for<'de> Deserialize<'de>>(value: &T, expected: &Value) -> T {
    let from_text: T = serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap();
    let from_bytes: T = postcard::from_bytes(&postcard::to_allocvec(value).unwrap()).unwrap();
    for again in [value, &from_text, &from_bytes] {
        assert_eq!(&serde_json::to_value(again).unwrap(), expected);
    }
    from_bytes
}

#[test]
fn an_object_is_its_name_and_the_attributes_that_are_set() {
    let mut ferry = FerryBase::new("ferry", 3);
    ferry.set_next_doors(5);
    ferry.set_next_pilot(Some(1));
    ferry.set_rti_id("42".into()).unwrap();
    ferry.commit(STEP);
    ferry.set_next_label("only staged".into());
    let expected = json!({"name": "ferry", "rtiId": "42", "attributes": {"Kind": 3, "Pilot": 1, "Doors": 5}});
    let mut restored = round_trip(&ferry, &expected);
    assert_eq!((restored.doors(), restored.is_set(FerryBase::DEPTH)), (5, false));
    restored.commit(STEP);
    assert_eq!(restored.encode_changes().unwrap().len(), 3);

    let any = round_trip(&hla::AnyObject::Ferry(ferry), &json!({"HLAobjectRoot.Ship.Ferry": expected}));
    assert_eq!(any.meta().name, "Ferry");
}

#[test]
fn any_interaction_goes_under_its_path() {
    let mayday = hla::AnyInteraction::Mayday(Mayday { call_sign: "A".into(), latitude: 1.5, souls: 9 });
    let expected = json!({"HLAinteractionRoot.Signal.Mayday": {"CallSign": "A", "Latitude": 1.5, "Souls": 9}});
    assert_eq!(round_trip(&mayday, &expected), mayday);
}

#[test]
fn nothing_unknown_or_repeated_is_dropped() {
    let refusal = |text: &str| serde_json::from_str::<hla::AnyObject>(text).unwrap_err().to_string();
    let ferry = |attributes| format!(r#"{{"HLAobjectRoot.Ship.Ferry": {{"name": "x", "attributes": {attributes}}}}}"#);
    assert!(refusal(&ferry(r#"{"Sails": 1}"#)).starts_with(r#"`Ferry` has no attribute "Sails""#));
    assert!(refusal(&ferry(r#"{"Doors": 1, "Doors": 2}"#)).starts_with("duplicate field `Doors`"));
    assert!(
        refusal(r#"{"HLAobjectRoot.Raft": {}}"#)
            .starts_with(r#"the model has nothing at the path "HLAobjectRoot.Raft""#)
    );
}
