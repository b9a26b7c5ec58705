//! Rust names for any FOM name, and the spellings by which users find items.

use std::collections::HashSet;
use std::fmt::Write;

use fom_model::model::{Class, Kind, Property, RustName};
use proptest::prelude::*;

use crate::support::{build, classes, faults, model, seeded, types, unnamed};

/// Names that collide often, and any text at all.
fn name() -> impl Strategy<Value = String> {
    let words = "((?i:a|self|type|base|next|set|name)|[1_ .-]|Unlisted|\u{212b}|å|a\u{30a}|ß|ǆ|İ|名){1,3}";
    prop_oneof![4 => words, 1 => "\\PC{1,6}"]
        .prop_map(|name| name.replace(char::is_whitespace, " "))
        .prop_filter("a name is not blank", |name: &String| !name.trim().is_empty())
}

fn each(names: &HashSet<String>, template: &str) -> String {
    let mut sorted: Vec<_> = names.iter().map(|name| name.trim()).collect();
    sorted.sort_unstable();
    sorted.dedup();
    sorted.iter().enumerate().fold(String::new(), |mut text, (index, name)| {
        let escaped = quick_xml::escape::escape(*name);
        write!(text, "{}", template.replace("INDEX", &index.to_string()).replace("NAME", &escaped)).unwrap();
        text
    })
}

fn check<'a>(
    names: impl Iterator<Item = &'a RustName>,
    forms: &[(&'static str, &'static str)],
) -> Result<(), TestCaseError> {
    use unicode_normalization::UnicodeNormalization;
    let mut seen = HashSet::new();
    for name in names {
        for spelling in forms.iter().map(|&form| name.with(form)).chain([name.to_string()]) {
            prop_assert!(syn::parse_str::<syn::Ident>(&spelling).is_ok_and(|ident| ident == spelling), "{spelling}");
            prop_assert!(seen.insert(spelling.nfc().collect::<String>()), "{spelling} twice");
        }
    }
    Ok(())
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_names_give_distinct_valid_identifiers(names in prop::collection::hash_set(name(), 1..24)) {
        let objects = each(&names, r#"<attribute name="NAME"/>"#) + &each(&names, r#"<objectClass name="NAME"/>"#);
        let enumerators = each(&names, r#"<enumerator name="NAME" values="INDEX"/>"#);
        let enumeration = format!(r#"<enumeratedData name="TheEnum" representation="HLAoctet">{enumerators}</enumeratedData>"#);
        let model = model(&[("p/a.xml", unnamed(&(classes(&objects) + &types("enumerated", &enumeration))))]);

        let Kind::Enumeration(enumeration) = &model.types[model.find_datatype("TheEnum").unwrap()].kind else { panic!() };
        prop_assert_eq!(enumeration.enumerators.len(), model.classes.len() - 1);
        check(enumeration.enumerators.iter().map(|e| &e.decl.rust), &[])?;
        check(model.classes.iter().map(|class| &class.decl.rust), &[Class::BASE, Class::IMPL])?;
        let properties = model.classes.first().unwrap().properties.iter().map(|p| &p.decl.rust);
        check(properties, &[Property::SET, Property::SET_NEXT, Property::NEXT, Property::ON_CHANGED])?;
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn the_casing_is_hecks(name in "[A-C][a-cA-C12]{0,6}|([A-C][a-c][a-c12]{0,2}){1,3}|[A-C][A-C12]{0,4}") {
        let row = format!(r#"<fixedRecordData name="{name}"><field name="{name}" dataType="HLAoctet"/></fixedRecordData>"#);
        let model = model(&[("p/a.xml", unnamed(&types("fixedRecord", &row)))]);
        let (id, datatype) = model.types.entries().find(|(_, datatype)| datatype.decl.name == name).unwrap();
        prop_assert_eq!(datatype.decl.rust.bare(), heck::AsUpperCamelCase(&name).to_string());
        prop_assert_eq!(model.record(id).unwrap().fields[0].decl.rust.bare(), heck::AsSnakeCase(&name).to_string());
    }
}

#[test]
fn only_related_classes_compete_for_a_name() {
    let class = |name: &str, attribute: &str, below: &str| {
        format!(r#"<objectClass name="{name}"><attribute name="{attribute}"/>{below}</objectClass>"#)
    };
    let module = class("A", "X", "") + &class("B", "X", &class("C", "x", "")) + &class("D", "Y", &class("E", "X", ""));
    let model =
        model(&[("p/a.xml", unnamed(&classes(&module))), ("ext/e.xml", unnamed(&classes(&class("D", "x", ""))))]);
    let names: Vec<_> =
        model.classes.iter().skip(1).flat_map(|class| &class.properties).map(|p| p.decl.rust.bare()).collect();
    assert_eq!(names, ["x", "x", "x_2", "y", "x_2", "x"]);
}

fn aircraft() -> String {
    unnamed(&classes(
        r#"<objectClass name="Air"><objectClass name="NETN_Aircraft"><attribute name="Name"/></objectClass><objectClass name="Twin"/></objectClass>
           <objectClass name="Sea"><objectClass name="Twin"/></objectClass>"#,
    ))
}

#[test]
fn a_class_is_found_by_any_of_its_spellings() {
    let model = model(&[("netn/a.xml", aircraft())]);
    for name in [
        "HLAobjectRoot.Air.NETN_Aircraft",
        "Air.NETN_Aircraft",
        "NETN_Aircraft",
        "netn.NETNAircraft",
        "netn::NetnAircraft",
        "NetnAircraft",
    ] {
        assert_eq!(model.classes[model.find_class(name).unwrap()].path, "Air.NETN_Aircraft", "{name}");
    }
    assert_eq!(model.find_class("netn::SeaTwin"), model.find_class("Sea.Twin"));
    for name in ["Twin", "Sea.NETN_Aircraft", "rpr.NETNAircraft", "Aircraft", ""] {
        assert!(model.find_class(name).is_err(), "{name}");
    }
}

#[test]
fn a_property_is_found_by_any_of_its_spellings() {
    let mapping =
        |name| format!(r#"<senMapping><class name="NETN_Aircraft"><property name="{name}"/></class></senMapping>"#);
    let faults_with = |name| faults(&build(&[("netn/a.xml", aircraft()), ("map/m.xml", mapping(name))]));
    for name in ["Name", "nameNonSen", "name_attr"] {
        assert_eq!(faults_with(name), [""; 0]);
    }
    assert_eq!(faults_with("Nam"), ["`NETN_Aircraft` has no property `Nam` | m.xml Nam"]);
}
