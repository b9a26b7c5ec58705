//! `Dependency` references.

use fom_model::Build;

use crate::support::{build, classes, faults, given, model, module, types};

fn with_reference(reference: &str) -> Vec<(&'static str, String)> {
    vec![
        ("p/Acme-Base_v1.0.2.xml", module("STD-1 - Acme Base FOM Module", &[], "")),
        ("p/user.xml", module("User", &[reference], "")),
    ]
}

#[test]
fn a_reference_matches_a_name_a_file_name_or_part_of_one() {
    for reference in [
        "STD-1 - Acme Base FOM Module",
        "acme base fom module",
        "Acme-Base_v1.0.2.xml",
        "Acme-Base_v1.0",
        "ACME BASE",
        "See STD-1 - Acme Base FOM Module, 2015",
        "MIM",
    ] {
        assert_eq!(faults(&build(&with_reference(reference))), [""; 0], "{reference}");
    }
}

#[test]
fn a_reference_that_matches_nothing_is_an_error_unless_ignored() {
    let (mut inputs, files) = given(&with_reference("Acme Physical"));
    let refused = Build::from_files(&inputs, &files);
    assert_eq!(
        faults(&refused),
        ["`user.xml` depends on `Acme Physical`, which is not among the modules | user.xml Acme Physical"]
    );
    assert!(refused.diagnostics[0].help.as_ref().unwrap().contains(r#"ignore_dependencies = ["Acme Physical"]"#));
    inputs.ignore_dependencies = vec!["Acme Physical".into()];
    assert_eq!(faults(&Build::from_files(&inputs, &files)), [""; 0]);
}

#[test]
fn a_number_is_not_a_version_and_an_extension_is_not_a_dependency() {
    let user = |reference| ("p/user.xml", module("User", &[reference], ""));
    assert!(build(&[("p/Link_11_v2.0.xml", module("", &[], "")), user("Link 16")]).model.is_none());
    assert!(build(&[("ext/site.xml", module("Site", &[], "")), user("Site")]).model.is_none());
}

#[test]
fn a_type_may_be_used_without_declaring_the_dependency() {
    let user = classes(r#"<objectClass name="X"><attribute name="Y" dataType="FromC"/></objectClass>"#);
    let model = model(&[
        ("p/a.xml", module("Alpha", &["Beta"], &user)),
        ("p/b.xml", module("Beta", &[], "")),
        ("q/c.xml", module("Gamma", &[], &types("simple", r#"<simpleData name="FromC" representation="HLAoctet"/>"#))),
    ]);
    assert_eq!(
        model.classes[model.find_class("X").unwrap()].properties[0].datatype,
        model.find_datatype("q::FromC").unwrap()
    );
}
