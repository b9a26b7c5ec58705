//! The `union` merge, and extensions.

use fom_model::model::{Mode, Model};
use fom_model::vocabulary::Order;
use fom_model::{Build, Severity};
use proptest::prelude::*;

use crate::support::{build, classes, faults, given, members, model, module, seeded, types, unnamed};

fn class(header: &str, body: &str) -> String {
    classes(&format!(r#"<objectClass name="C" {header}>{body}</objectClass>"#))
}

fn record(header: &str, fields: &[&str]) -> String {
    let fields = fields.iter().map(|name| format!(r#"<field name="{name}" dataType="HLAoctet"/>"#)).collect::<Vec<_>>();
    types("fixedRecord", &format!(r#"<fixedRecordData name="R" {header}>{}</fixedRecordData>"#, fields.concat()))
}

fn enumeration(header: &str, name: &str, value: u8) -> String {
    types(
        "enumerated",
        &format!(r#"<enumeratedData name="E" {header}><enumerator name="{name}" values="{value}"/></enumeratedData>"#),
    )
}

fn package_of_class(model: &Model) -> &str {
    model.packages[model.classes[model.find_class("C").unwrap()].package].name.bare()
}

fn conflict(a: &str, b: &str) -> Vec<String> {
    faults(&build(&[("p/a.xml", unnamed(a)), ("p/b.xml", unnamed(b))]))
}

#[test]
fn the_owners_members_come_first_then_modules_then_extensions_as_given() {
    let model = model(&[
        ("ext/z.xml", unnamed(&record("", &["Z"]))),
        ("ext/y.xml", unnamed(&record("", &["Y"]))),
        ("p/a.xml", unnamed(&record("", &["Own", "A"]))),
        ("q/b.xml", unnamed(&record(r#"semantics="s""#, &["Own"]))),
    ]);
    assert_eq!(members(&model, "R"), ["Own", "A", "Z", "Y"]);
    assert_eq!(model.packages[model.types[model.find_datatype("R").unwrap()].package].name.bare(), "q");
}

#[test]
fn the_owner_is_told_by_semantics_then_dependency_then_header_then_order() {
    let owner = |a: &str, dependencies: &[&str], b: &str| {
        let files = [
            ("p/a.xml", module("First", dependencies, &class(a, ""))),
            ("q/b.xml", module("Second", &[], &class(b, ""))),
        ];
        package_of_class(&model(&files)).to_owned()
    };
    assert_eq!(owner(r#"semantics="s""#, &["Second"], r#"sharing="Publish""#), "p");
    assert_eq!(owner(r#"semantics="s" sharing="Publish""#, &["Second"], r#"semantics="t""#), "q");
    assert_eq!(owner("", &[], r#"sharing="Publish""#), "q");
    assert_eq!(owner("", &[], ""), "p");
}

#[test]
fn an_absent_property_has_no_opinion() {
    let a = class("", r#"<attribute name="X" dataType="HLAcount" order="Receive"/>"#);
    let b = class("", r#"<attribute name="X" updateType="Static" sharing="Publish"><order/></attribute>"#);
    let model = model(&[("p/a.xml", unnamed(&a)), ("p/b.xml", unnamed(&b))]);
    let [x] = &model.classes[model.find_class("C").unwrap()].properties[..] else { panic!("one attribute") };
    assert_eq!(
        (&*model.types[x.datatype].decl.name, x.mode, x.order),
        ("HLAcount", Mode::StaticReadWrite, Order::Receive)
    );
    assert!(x.transportation.reliable);
}

#[test]
fn prose_and_the_spelling_of_a_unit_may_differ() {
    assert_eq!(conflict(&record(r#"semantics="one""#, &["A"]), &record(r#"semantics="two""#, &["A"])), [""; 0]);
    let length =
        |units| types("simple", &format!(r#"<simpleData name="L" representation="HLAoctet" units="{units}"/>"#));
    assert_eq!(conflict(&length("Meter (m)"), &length("meters")), [""; 0]);
    assert_eq!(
        conflict(&length("meter"), &length("feet")),
        ["simple type `L` is declared twice, and the two do not agree | b.xml feet | a.xml meter"]
    );
}

#[test]
fn a_member_must_agree_on_type_mode_transport_and_order() {
    for (property, a, b) in [
        ("dataType", "HLAcount", "HLAoctet"),
        ("updateType", "Static", "Periodic"),
        (r#"updateType="Static" sharing"#, "Publish", "Subscribe"),
        ("transportation", "HLAreliable", "HLAbestEffort"),
        ("order", "Receive", "TimeStamp"),
    ] {
        let attribute = |value| class("", &format!(r#"<attribute name="X" {property}="{value}"/>"#));
        let expected =
            format!("attribute `X` of `C` is declared twice, and the two do not agree | b.xml {b} | a.xml {a}");
        assert_eq!(conflict(&attribute(a), &attribute(b)), [expected]);
    }
}

#[test]
fn an_enumeration_has_one_representation_and_one_name_for_a_value() {
    let (octet, short) = (r#"representation="HLAoctet""#, r#"representation="HLAinteger16BE""#);
    assert_eq!(
        conflict(&enumeration(octet, "A", 1), &enumeration(short, "A", 1)),
        ["enumeration `E` is declared twice, and the two do not agree | b.xml HLAinteger16BE | a.xml HLAoctet"]
    );
    assert_eq!(
        conflict(&enumeration(octet, "A", 1), &enumeration("", "B", 1)),
        ["the value 1 of `E` has two names | b.xml 1 | a.xml 1"]
    );
}

#[test]
fn fields_in_another_order_are_another_record() {
    assert_eq!(
        conflict(&record("", &["A", "B"]), &record("", &["B", "A"])),
        ["record `R` is declared twice, and the two do not agree | b.xml A | a.xml A"]
    );
}

#[test]
fn namesakes_in_one_record_are_matched_in_turn() {
    let files =
        [("p/a.xml", unnamed(&record("", &["P", "X", "P"]))), ("p/b.xml", unnamed(&record("", &["P", "X", "P", "P"])))];
    assert_eq!(members(&model(&files), "R"), ["P", "X", "P", "P"]);
}

#[test]
fn a_member_that_repeats_an_inherited_one_is_that_member() {
    let nested = |datatype| {
        let below = format!(r#"<objectClass name="D"><attribute name="X" dataType="{datatype}"/></objectClass>"#);
        build(&[("p/a.xml", unnamed(&class("", &format!(r#"<attribute name="X" dataType="HLAcount"/>{below}"#))))])
    };
    let model = nested("HLAcount").model.unwrap();
    assert_eq!(model.properties(model.find_class("D").unwrap()).filter(|p| p.decl.name == "X").count(), 1);
    assert_eq!(
        faults(&nested("HLAoctet")),
        ["attribute `X` of `D` is already inherited, with another type | a.xml X | a.xml X"]
    );
}

#[test]
fn an_extension_of_an_undeclared_class_is_left_out_with_a_warning() {
    let build = build(&[("p/a.xml", unnamed("")), ("ext/e.xml", unnamed(&class("", r#"<attribute name="X"/>"#)))]);
    assert_eq!(faults(&build), ["no module declares the class `C`, so what extends it is left out | e.xml C"]);
    assert_eq!((build.diagnostics[0].severity, build.model.unwrap().classes.len()), (Severity::Warning, 1));
}

#[test]
fn an_extensions_type_joins_the_package_of_its_first_user() {
    let extension = class("", r#"<attribute name="X" dataType="R"/>"#) + &record("", &["A"]);
    let model =
        model(&[("p/a.xml", unnamed("")), ("q/b.xml", unnamed(&class("", ""))), ("ext/e.xml", unnamed(&extension))]);
    assert_eq!(model.packages[model.types[model.find_datatype("R").unwrap()].package].name.bare(), "q");
}

#[test]
fn the_mom_and_the_privilege_are_not_generated_but_other_members_of_the_root_are() {
    let root = r#"<attribute name="HLAprivilegeToDeleteObject" dataType="HLAtoken"/><attribute name="UniqueId"/>
        <objectClass name="HLAmanager"><objectClass name="HLAfederate"/></objectClass><objectClass name="C"/>"#;
    let model = model(&[("p/a.xml", unnamed(&classes(root)))]);
    assert_eq!(model.classes.iter().map(|class| &*class.path).collect::<Vec<_>>(), ["", "C"]);
    assert_eq!(
        model.properties(model.find_class("C").unwrap()).map(|p| &*p.decl.name).collect::<Vec<_>>(),
        ["UniqueId"]
    );
}

#[test]
fn a_root_may_be_misnamed_or_missing() {
    let a = r#"<objects><objectClass name="ObjectRoot"><objectClass name="C"/></objectClass></objects>"#;
    let b = r#"<objects><objectClass name="C"><objectClass name="D"/></objectClass></objects>"#;
    let model = model(&[("p/a.xml", unnamed(a)), ("p/b.xml", unnamed(b))]);
    assert_eq!(model.classes.iter().map(|class| &*class.path).collect::<Vec<_>>(), ["", "C", "C.D"]);
}

proptest! {
    #![proptest_config(seeded(64))]

    /// Every file competes for the owner, and adds members whose Rust names collide.
    #[test]
    fn the_order_in_which_files_are_found_does_not_matter(order in Just((0..8).collect::<Vec<usize>>()).prop_shuffle()) {
        let paths = ["p/a.xml", "p/b.xml", "p/c.xml", "q/a.xml", "q/d.xml", "q/e.xml", "ext/x.xml", "ext/y.xml"];
        let texts = (0..).zip(paths).map(|(index, path)| {
            let name = format!("N{}1", "_".repeat(index));
            let attribute = class("", &format!(r#"<attribute name="{name}"/>"#));
            let enumerator = enumeration(r#"representation="HLAoctet""#, &name, index.try_into().unwrap());
            (path, unnamed(&(attribute + &record("", &[&name]) + &enumerator)))
        });
        let (inputs, mut files) = given(&texts.collect::<Vec<_>>());
        let sorted = Build::from_files(&inputs, &files).model;
        files.found = order.iter().map(|&index| files.found[index].clone()).collect();
        prop_assert_eq!(sorted.as_ref().map(|model| members(model, "R").len()), Some(8));
        prop_assert!(sorted == Build::from_files(&inputs, &files).model);
    }
}
