//! `embed = true`.

#![deny(deprecated, unfulfilled_lint_expectations)]

use fom_model::{Argument, Build, File, Files, Inputs};

mod model {
    fom::fom!(dirs = ["examples/foms/fleet", "examples/foms/port"], extensions = "examples/foms/site", embed = true);
}

#[expect(deprecated, reason = "it warns that the directed interaction is lost")]
mod directed {
    fom::fom!(dirs = ["tests/foms/losses/Directed.xml"], embed = true);
}

/// No RTI needs `valueRequired`, so its loss draws no warning.
mod required {
    fom::fom!(dirs = ["tests/foms/losses/Required.xml"], embed = true);
}

mod narrow {
    fom::fom!(dirs = ["tests/foms/losses/Undefined.xml"], only = ["Buoy"], embed = true);
}

use model::hla;

#[test]
fn the_embedded_fom_is_a_module_with_the_classes_of_the_code() {
    let file = File { path: "all.xml".into(), argument: Argument::Dir(0), bytes: hla::FOM.into() };
    let inputs = Inputs { dirs: vec!["all".into()], ..Inputs::default() };
    let model = Build::from_files(&inputs, &Files { found: vec![file], ..Files::default() }).model.unwrap();
    let names: Vec<_> = model.classes.iter().map(|class| class.decl.name.as_str()).collect();
    assert_eq!(names, ["HLAobjectRoot", "Vessel", "Ferry", "Tug", "WeatherStation"]);
}

#[test]
fn it_has_the_format_of_2010_and_the_extensions_but_no_prose() {
    for part in ["http://standards.ieee.org/IEEE1516-2010", "<name>PilotOnBoard<", "<name>InQuarantine<"] {
        assert!(hla::FOM.contains(part), "{part}");
    }
    for prose in ["The wind at one place", "semantics", "notes", "description"] {
        assert!(!hla::FOM.contains(prose), "{prose}");
    }
}

#[test]
fn it_lacks_what_only_the_format_of_2025_has() {
    assert!(directed::hla::FOM.contains("<name>Hail<") && !directed::hla::FOM.contains("directedInteraction"));
    assert!(required::hla::FOM.contains("<name>Depth<") && !required::hla::FOM.contains("valueRequired"));
}

#[test]
fn it_has_what_only_leaves_out_so_that_other_federates_can_join() {
    for name in ["Buoy", "Mast", "Hail", "Side"] {
        assert!(narrow::hla::FOM.contains(&format!("<name>{name}</name>")), "{name}");
    }
    let xml = narrow::hla::FOM.replace('\n', "");
    assert!(xml.contains("<arrayData><name>double</name><dataType>HLAbyte<"), "an undefined datatype is bytes");
    assert!(xml.contains("<name>Port</name><value>16<"), "an RTI reads only decimal values");
}
