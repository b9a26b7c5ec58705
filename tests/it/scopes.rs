//! The macro in the places where people put it.

#[test]
fn it_works_in_a_function() {
    fom::fom!(dirs = ["tests/foms/ships"]);
    use prelude::*;

    assert_eq!(ships::FerryBase::new("ferry", 3).kind(), 3);
}

mod bare {
    #![no_implicit_prelude]
    #![forbid(unused, dead_code, unused_must_use, unused_qualifications, nonstandard_style, unreachable_pub)]

    ::fom::fom!(
        dirs = ["tests/foms/base", "tests/foms/derived", "tests/foms/kinds", "tests/foms/wire", "tests/foms/names"],
        mappings = "tests/foms/lamp-mappings.xml",
        settings = "tests/foms/settings.json",
        serde = true,
    );
}

#[test]
fn it_needs_no_prelude_and_allows_no_lint() {
    use bare::prelude::*;

    let refusal = bare::base::LampBase::discovered("lamp").set_brightness(1).unwrap_err();
    assert!(matches!(refusal, fom::CallError::Unimplemented("check_brightness")));
}

mod namesake {
    fom::fom!(dirs = ["tests/foms/fom"], only = ["fom.Lamp"]);
}

#[test]
fn a_directory_called_fom_is_the_package_fom_with_an_underscore() {
    assert_eq!(<namesake::fom_::LampBase as fom::Base>::META.name, "Lamp");
}
