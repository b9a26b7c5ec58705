//! The code for a single file with odd datatypes and additions to the MOM.

#![deny(warnings)]

use std::time::Duration;

mod model {
    fom::fom!(dirs = "tests/foms/odd/Odd.xml", opaque = ["Bit", "double"], mom = true);
}
use model::{odd, prelude::*};

#[test]
fn opaque_datatypes_are_the_bytes_that_arrive() {
    let mut lamp = odd::LampBase::discovered("lamp");
    lamp.reflect([("Reading", &[1, 2, 3][..]), ("Panel", &[7, 0, 0x80]), ("Size", b"L")]).unwrap();
    lamp.commit(Duration::ZERO);
    assert_eq!(lamp.reading()[..], [1, 2, 3]);
    assert_eq!(*lamp.panel(), odd::Panel { row: 7, lit: vec![0x80] });
    assert_eq!(lamp.size(), odd::Size::Large);
}

#[test]
fn an_array_of_an_opaque_datatype_is_never_guessed_at() {
    let error = odd::codec::Bits::to_bytes(&vec![vec![1]]).unwrap_err();
    assert!(error.to_string().contains("the FOM does not say"), "{error}");
}

#[test]
fn a_class_of_the_mom_is_like_any_other() {
    let mut federate = odd::HlAfederateBase::discovered("peer");
    federate.reflect([("Room", [1, 2])]).unwrap();
    federate.commit(Duration::ZERO);
    assert_eq!((federate.room(), federate.meta().path), (0x0102, "HLAobjectRoot.HLAmanager.HLAfederate"));
}
