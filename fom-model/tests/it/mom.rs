//! What modules declare under `HLAmanager`.

use fom_model::{Inputs, Mom, Severity};

use crate::support::{build_with, classes, clean, faults, model, property, sample, severities, unnamed};

fn with(mom: Mom) -> Inputs {
    Inputs { mom, ..Inputs::default() }
}

fn federate(attributes: &str) -> String {
    unnamed(&classes(&format!(
        r#"<objectClass name="HLAmanager"><objectClass name="HLAfederate">{attributes}</objectClass></objectClass>"#
    )))
}

#[test]
fn the_mom_is_generated_on_request() {
    assert_eq!(clean(&sample("mom-not-generated")).classes.len(), 1);
    let model = clean(&Inputs { mom: Mom::Generated, ..sample("mom-not-generated") });
    let federate = model.find_class("HLAmanager.HLAfederate").unwrap();
    assert!(model.classes[federate].selected);
    assert_eq!(
        model.properties(federate).map(|p| &*p.decl.name).collect::<Vec<_>>(),
        ["HLAfederateName", "RoomNumber"]
    );
}

#[test]
fn describing_it_refuses_no_model() {
    let files = [
        ("p/a.xml", federate(r#"<attribute name="A" dataType="int"/><attribute name="B" dataType="HLAcount"/>"#)),
        ("p/b.xml", federate(r#"<attribute name="B" dataType="HLAoctet"/>"#)),
    ];
    assert_eq!(severities(&build_with(&files, with(Mom::Generated))), [Severity::Error; 2]);
    let described = build_with(&files, Inputs::default().describing_mom());
    assert_eq!(faults(&described), [""; 0]);
    let model = described.model.unwrap();
    assert_eq!(model.types[property(&model, "HLAfederate", "A").datatype].decl.name, "NA");
}

#[test]
fn an_extension_may_add_to_a_class_that_only_the_rti_declares() {
    let files = [("p/a.xml", unnamed("")), ("ext/e.xml", federate(r#"<attribute name="Room" dataType="HLAcount"/>"#))];
    let build = build_with(&files, with(Mom::Generated));
    assert_eq!(faults(&build), [""; 0]);
    property(&build.model.unwrap(), "HLAfederate", "Room");
}

#[test]
fn only_the_class_below_a_root_is_the_mom() {
    let nested = classes(r#"<objectClass name="Staff"><objectClass name="HLAmanager"/></objectClass>"#);
    assert!(model(&[("p/a.xml", unnamed(&nested))]).find_class("Staff.HLAmanager").is_ok());
}
