//! One odd datatype does not refuse the model.

use fom_model::model::{Basic, Kind};
use fom_model::vocabulary::{ByteOrder, Number};
use fom_model::{Build, Inputs, Severity};

use crate::support::{
    build, build_with, classes, clean, datatype, faults, members, model, only, property, sample, severities, types,
    unnamed, user_of,
};

fn basic(row: &str) -> String {
    format!("<dataTypes><basicDataRepresentations><basicData {row}/></basicDataRepresentations></dataTypes>")
}

fn enumeration(representation: &str, values: &[&str]) -> String {
    let row = |(index, value)| format!(r#"<enumerator name="E{index}"><value>{value}</value></enumerator>"#);
    let rows = values.iter().enumerate().map(row).collect::<Vec<_>>().concat();
    types(
        "enumerated",
        &format!(r#"<enumeratedData name="Odd" representation="{representation}">{rows}</enumeratedData>"#),
    )
}

/// Legal datatypes called `Odd` that have no Rust form.
fn formless() -> Vec<String> {
    let sized = |bits| basic(&format!(r#"name="Odd" size="{bits}" encoding="{bits}-bit unsigned integer""#));
    let mut all = [0, 1, 24, 128].map(sized).to_vec();
    all.extend([
        basic(r#"name="Odd" size="16" endian="Middle" encoding="16-bit unsigned integer""#),
        enumeration("", &["0"]),
        enumeration("NA", &["0"]),
        enumeration("HLAASCIIstring", &["1.0", "red"]),
        enumeration("HLAfloat32BE", &["0.5"]),
        enumeration("HLAinteger32BE", &["1", "red"]),
        enumeration("HLAinteger32BE", &[""]),
        enumeration("HLAASCIIchar", &["é"]),
        types("simple", r#"<simpleData name="Odd"/>"#),
        types("array", r#"<arrayData name="Odd" dataType="HLAoctet"/>"#),
        types("variantRecord", r#"<variantRecordData name="Odd" dataType="HLAcount"/>"#),
    ]);
    all
}

/// `Odd` in each place that can name a type, all of them within `Top`.
fn holders() -> String {
    types("simple", r#"<simpleData name="Alias" representation="Odd"/>"#)
        + &types(
            "enumerated",
            r#"<enumeratedData name="Over" representation="Alias"><enumerator name="X" value="1"/></enumeratedData>"#,
        )
        + &types("array", r#"<arrayData name="List" dataType="Choice" cardinality="Dynamic"/>"#)
        + &types(
            "variantRecord",
            r#"<variantRecordData name="Choice" dataType="Over"><alternative name="X" enumerator="X"/></variantRecordData>"#,
        )
        + &types("fixedRecord", r#"<fixedRecordData name="Top"><field name="F" dataType="List"/></fixedRecordData>"#)
}

#[test]
fn a_type_without_a_rust_form_is_left_out_with_what_holds_it() {
    for odd in formless() {
        let build = build(&[("p/a.xml", unnamed(&(odd.clone() + &holders() + &user_of("HLAcount"))))]);
        assert_eq!(severities(&build), [Severity::Note], "{odd}: {:?}", faults(&build));
        assert!(
            faults(&build)[0].starts_with("`Odd` is left out, with `Alias`, `Over`, `List`, `Choice`, `Top`: "),
            "{odd}"
        );
        let model = build.model.unwrap();
        assert!(model.selected_types().all(|(_, datatype)| datatype.decl.name.starts_with("HLA")), "{odd}");
        assert!(model.find("Top").unwrap_err().to_string().contains("is left out"));
    }
    let build = Build::new(&sample("odd-basic-representation"));
    assert!(faults(&build)[0].starts_with("`OneBit` is left out, with `Switch`") && build.model.is_some());
}

#[test]
fn it_is_an_error_once_it_is_reached_and_the_help_gets_past_it() {
    for odd in formless() {
        let files = [("p/a.xml", unnamed(&(odd.clone() + &holders() + &user_of("Top"))))];
        let refused = build(&files);
        assert_eq!(severities(&refused), [Severity::Error], "{odd}");
        assert!(refused.diagnostics[0].help.as_ref().unwrap().contains(r#"`opaque = ["Odd"]` (`--opaque Odd`"#));
        assert!(build_with(&files, only(&["Alias"])).model.is_none(), "{odd}");
        assert!(build_with(&files, only(&["HLAcount"])).model.is_some(), "{odd}");
        assert_eq!(faults(&build_with(&files, Inputs { opaque: vec!["Odd".into()], ..Inputs::default() })), [""; 0]);
    }
    assert_eq!(
        faults(&Build::new(&sample("enum-without-representation"))),
        ["enumeration `DockOutcome` has no `<representation>` | Dock.xml DockOutcome"]
    );
}

#[test]
fn an_extension_can_give_what_is_missing() {
    let module = unnamed(
        &(enumeration("", &["3"])
            + &user_of("Odd")
            + &types("simple", r#"<simpleData name="S" representation="int"/>"#)),
    );
    let extension = types("enumerated", r#"<enumeratedData name="Odd" representation="int"/>"#)
        + &types("simple", r#"<simpleData name="int" representation="HLAinteger32BE"/>"#);
    assert_eq!(members(&model(&[("p/a.xml", module), ("ext/e.xml", unnamed(&extension))]), "Odd"), ["E0"]);
}

#[test]
fn a_misspelt_extension_is_not_left_out_in_silence() {
    let build = build(&[("p/a.xml", unnamed("")), ("ext/e.xml", unnamed(&enumeration("", &["3"])))]);
    assert_eq!(severities(&build), [Severity::Error]);
}

#[test]
fn an_undefined_name_or_a_cycle_is_an_error_unless_only_leaves_it_unreached() {
    let farm = sample("unused-self-array");
    assert_eq!(faults(&Build::new(&farm)), ["datatype `WeightList` contains itself | Farm.xml WeightList"]);
    clean(&Inputs { only: vec!["Barn".into()], ..farm });

    let class = |name| format!(r#"<objectClass name="{name}"><attribute name="A" dataType="R{name}"/></objectClass>"#);
    let record = |name, field| {
        format!(r#"<fixedRecordData name="R{name}"><field name="F" dataType="{field}"/></fixedRecordData>"#)
    };
    let rows = [("Fine", "HLAcount"), ("One", "int"), ("Two", "int"), ("Ping", "RPong"), ("Pong", "RPing")];
    let body = classes(&rows.map(|(name, _)| class(name)).concat())
        + &types("fixedRecord", &rows.map(|(name, field)| record(name, field)).concat());
    let files = [("p/a.xml", unnamed(&body))];
    assert_eq!(faults(&build(&files)).len(), 2);
    assert_eq!(faults(&build_with(&files, only(&["Fine"]))), [""; 0]);
    for cyclic in ["Ping", "Pong"] {
        assert!(matches!(&faults(&build_with(&files, only(&[cyclic])))[..], [one] if one.contains("contains itself")));
    }
    let reached = build_with(&files, only(&["Two"]));
    assert_eq!(faults(&reached), ["no module defines the datatype `int` | a.xml int"]);
    assert_eq!(reached.diagnostics[0].labels[0].span.range().start, files[0].1.rfind("int").unwrap());
}

#[test]
fn all_independent_faults_come_in_one_run() {
    assert_eq!(
        faults(&Build::new(&sample("error-hides-error"))),
        [
            "attribute `Age` of `Tortoise` is already inherited, with another type | Zoo.xml Age | Zoo.xml Age",
            "datatype `Loop` contains itself | Zoo.xml Loop",
        ]
    );
    let body =
        types("simple", r#"<simpleData name="S" representation="S"/><simpleData name="A&#9;B" representation="int"/>"#)
            + &types("fixedRecord", r#"<fixedRecordData name="R" include="R"/>"#)
            + &enumeration("HLAoctet", &["300"]);
    let files = [
        ("p/a.xml", unnamed(&body).into_bytes()),
        ("map/m.xml", vec![0xFF]),
        ("map/n.xml", br#"<senMapping><class name="X"/></senMapping>"#.into()),
    ];
    let found = faults(&build(&files));
    let expected =
        ["a tab", "not valid UTF-8", "no class `X`", "datatype `int`", "`S` contains", "`R` contains", "bad value"];
    assert!(
        found.len() == expected.len() && expected.iter().all(|part| found.iter().any(|f| f.contains(part))),
        "{found:#?}"
    );
}

#[test]
fn a_standard_type_restated_as_basic_data_is_the_standard_type() {
    let gate = clean(&sample("standard-type-as-basic"));
    assert!(gate.enumeration(property(&gate, "Gate", "Open").datatype).unwrap().is_boolean);
    let plain = model(&[("p/a.xml", unnamed(""))]);
    for name in ["HLAunicodeString", "HLAhandle", "HLAASCIIchar"] {
        let restated =
            model(&[("p/a.xml", unnamed(&basic(&format!(r#"name="{name}" size="8" encoding="whatever""#))))]);
        assert_eq!(datatype(&restated, name).kind, datatype(&plain, name).kind);
    }
    let narrow = build(&[("p/a.xml", unnamed(&basic(r#"name="HLAboolean" size="8""#)))]);
    assert_eq!(faults(&narrow), ["`HLAboolean` is read as the standard type, which has 32 bits | a.xml 8"]);
    let octet = model(&[("p/a.xml", unnamed(&basic(r#"name="HLAoctet" size="8""#)))]);
    assert_eq!(
        datatype(&octet, "HLAoctet").kind,
        Kind::Basic(Basic { number: Number::Unsigned(8), order: ByteOrder::Big })
    );
}

#[test]
fn characters_are_values_of_an_enumeration_over_characters() {
    let values = |model: &fom_model::model::Model, name| {
        let enumerators = &model.enumeration(model.find_datatype(name).unwrap()).unwrap().enumerators;
        enumerators.iter().flat_map(|enumerator| enumerator.values.clone()).flatten().collect::<Vec<_>>()
    };
    assert_eq!(values(&clean(&sample("enum-of-characters")), "ShirtSize"), [83, 76]);
    let cases: [(_, &[_], &[_]); 4] = [
        ("HLAASCIIchar", &["A", "1", ",", "x, y"], &[65, 49, 44, 120, 121]),
        ("HLAASCIIchar", &["'1'", "' '", "65", "01"], &[49, 32, 65, 1]),
        ("HLAunicodeChar", &["é", "€"], &[0xE9, 0x20AC]),
        ("HLAoctet", &["1", "2"], &[1, 2]),
    ];
    for (representation, texts, expected) in cases {
        assert_eq!(values(&model(&[("p/a.xml", unnamed(&enumeration(representation, texts)))]), "Odd"), expected);
    }
    let digits = build(&[("p/a.xml", unnamed(&enumeration("HLAASCIIchar", &["1", "2"])))]);
    assert_eq!(faults(&digits), ["a value of `Odd` could be a number or a character | a.xml 1"]);
}

#[test]
fn a_known_property_in_the_wrong_place_is_a_warning() {
    let parameters = [
        r#"<parameter name="P"><updateType>Static</updateType></parameter>"#,
        r#"<parameter name="P" updateType="Static"/>"#,
        r#"<parameter name="P"><dimensions><dimension>D</dimension></dimensions></parameter>"#,
    ];
    let with = |parameter| {
        build(&[(
            "p/a.xml",
            unnamed(&format!(
                r#"<interactions><interactionClass name="I">{parameter}</interactionClass></interactions>"#
            )),
        )])
    };
    for parameter in parameters {
        assert_eq!(severities(&with(parameter)), [Severity::Warning], "{parameter}");
    }
    assert_eq!(
        severities(&with(r#"<parameter name="P"><dataTypes>HLAcount</dataTypes></parameter>"#)),
        [Severity::Error]
    );
}
