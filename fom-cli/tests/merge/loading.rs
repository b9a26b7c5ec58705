//! What the schemas and the RTIs ask of a file.

use super::{Run, assert_has, evolved, hla4, merged, ship};

const DELIVERY: &str = "<transportation>HLAreliable</transportation><order>TimeStamp</order>";

/// Merges the module of a case in `tests/faults` in the 2010 format.
fn fault(file: &str) -> Run {
    merged(&[std::fs::read_to_string(format!("tests/faults/merge-{file}")).unwrap()], "--format 2010")
}

fn types(table: &str, rows: &str) -> String {
    format!("<dataTypes><{table}Types>{rows}</{table}Types></dataTypes>")
}

#[test]
fn even_an_empty_model_has_all_that_the_fdd_schema_asks_for() {
    let expected = [
        "<name>HLAobjectRoot</name><sharing>Neither</sharing><attribute><name>HLAprivilegeToDeleteObject</name>",
        &format!("{DELIVERY}</attribute></objectClass>"),
        &format!("<name>HLAinteractionRoot</name><sharing>Neither</sharing>{DELIVERY}"),
        "<dimensions/><transportations><transportation><name>HLAreliable</name><reliable>Yes</reliable>",
        "<name>HLAbestEffort</name><reliable>No</reliable>",
        "<delaySubscriptionEvaluation isEnabled=\"false\"/></switches>",
    ];
    assert_has(&merged(&[evolved("")], "").stdout, &expected);
}

#[test]
fn a_root_of_another_edition_becomes_the_mims() {
    let run = fault("root-order/m/a.xml");
    assert_has(&run.stdout, &[&format!("{DELIVERY}<interactionClass><name>Ping<"), "<order>Receive</order>"]);
    assert_has(&run.stderr, &["the MIM decides"]);
}

#[test]
fn in_2010_the_members_of_a_root_go_to_each_top_class() {
    let modules = [hla4(
        r#"<objects><objectClass name="HLAobjectRoot"><attribute name="Id" dataType="HLAcount"/>
        <objectClass name="Ship"><objectClass name="Tug"><attribute name="Id" dataType="HLAcount"/></objectClass>
        </objectClass><objectClass name="Buoy"/></objectClass></objects>
        <interactions><interactionClass name="HLAinteractionRoot"><parameter name="Sent"/>
        <interactionClass name="Hail"/></interactionClass></interactions>"#,
    )];
    let Run { stdout, stderr, .. } = merged(&modules, "--format 2010");
    assert_has(&stdout, &["Ship</name><attribute><name>Id<", "Buoy</name><attribute><name>Id<"]);
    assert_has(&stdout, &[&format!("Hail</name>{DELIVERY}<parameter><name>Sent</name><dataType>NA<")]);
    assert_eq!([">Id<", ">Sent<"].map(|name| stdout.matches(name).count()), [2, 1]);
    assert_has(&stderr, &["given to each top class"]);

    let native = merged(&modules, "").stdout;
    assert_eq!(native.matches(">Id<").count(), 1);
    assert!(native.find(">Id<") < native.find(">Ship<"));
}

#[test]
fn of_the_mom_only_what_leads_to_an_addition_is_written() {
    let module = r#"<objects><objectClass name="HLAmanager"><objectClass name="HLAfederate"/></objectClass></objects>
        <interactions><interactionClass name="HLAmanager"><interactionClass name="HLAfederation"/>
        <interactionClass name="Mine"/></interactionClass></interactions>"#;
    let xml = merged(&[evolved(module)], "").stdout;
    assert_has(&xml, &["HLAmanager</name><transportation>HLAreliable</transportation><order>Receive<", ">Mine<"]);
    assert_eq!(["HLAmanager", "HLAfederat"].map(|name| xml.matches(name).count()), [1, 0]);
}

#[test]
fn a_type_that_stands_on_more_than_a_basic_representation_is_written_as_that() {
    let array = "<arrayData><name>KiteRef</name><dataType>HLAunicodeChar</dataType><cardinality>Dynamic<";
    assert_has(&fault("reference-type/m/a.xml").stdout, &[array]);

    let simple = r#"<simpleData name="Length" representation="HLAfloat32BE" units="m"/>
        <simpleData name="Depth" representation="Length"/><simpleData name="Lit" representation="HLAboolean"/>"#;
    let run = merged(&[evolved(&types("simpleData", simple))], "");
    let depth = "<name>Depth</name><representation>HLAfloat32BE</representation><units>m</units>";
    assert_has(&run.stdout, &[depth, "<enumeratedData><name>Lit</name><representation>HLAinteger32BE<"]);
    assert_has(&run.stderr, &["must be a basic one"]);
}

#[test]
fn notes_get_labels_that_are_xml_names_and_a_label_without_a_note_goes() {
    assert_has(
        &fault("numbered-notes/m/Bee.xml").stdout,
        &["<objectClass notes=\"_1\"><name>Hive<", "<label>_1</label>"],
    );
    let notes = r#"<notes><note label="1" semantics="A"/><note label="_1" semantics="B"/></notes>"#;
    let xml = merged(&[evolved(&(ship(r#"<attribute name="Id" notes="1 _1 Gone"/>"#) + notes))], "").stdout;
    assert_has(&xml, &["<attribute notes=\"_1_2 _1\">", "<label>_1_2</label><semantics>A<"]);
}

#[test]
fn only_a_name_that_no_federate_asks_for_is_made_legal() {
    let module = ship(r#"<attribute name="2D" dataType="2D"/>"#)
        + &types(
            "enumeratedData",
            r#"<enumeratedData name="Side" representation="HLAoctet">
            <enumerator name="A/B" value="0x10"/><enumerator name="A_B" value="[1..3]"/></enumeratedData>"#,
        )
        + &types(
            "variantRecordData",
            r#"<variantRecordData name="2D" discriminant="Side" dataType="Side">
            <alternative enumerator="A/B" name="1st"/></variantRecordData>"#,
        );
    let run = merged(&[evolved(&module)], "");
    let expected = [
        "<attribute><name>2D</name><dataType>_2D</dataType>",
        "<name>A_B_</name><value>16</value>",
        "<name>A_B</name><value>1</value><value>[2..3]</value>",
        "<variantRecordData><name>_2D<",
        "<enumerator>A_B_</enumerator><name>_1st</name><dataType>NA<",
    ];
    assert_has(&run.stdout, &expected);
    assert_has(&run.stderr, &["to make it one, here and 2 more", "kept, so the file is not valid"]);
}

#[test]
fn values_are_spelt_as_the_schemas_have_them_or_left_out() {
    let module = ship(r#"<attribute name="Id" sharing="publish" order="RECEIVE" dimensions="Band Zone"/>"#)
        + r#"<dimensions><dimension name="Band" upperBound="many" value="[0 .. 4)"/></dimensions>
        <modelIdentification><modificationDate>2023-02-29</modificationDate></modelIdentification>"#
        + &types("arrayData", r#"<arrayData name="Ids" dataType="HLAcount" cardinality="dynamic"/>"#);
    let run = merged(&[evolved(&module)], "");
    let dimensions = "<name>Band</name><value>[0..4)</value></dimension><dimension><name>Zone</name></dimension>";
    assert_has(&run.stdout, &[">Publish<", ">Receive<", ">Dynamic<", dimensions]);
    assert_has(
        &run.stderr,
        &["do not allow this value -->", "this value in a table", "no module declares this dimension"],
    );
    assert!(!run.stdout.contains("2023"));
}

#[test]
fn a_modules_name_is_cited_as_a_uri() {
    let expected = ["<name>Part 2: kites</name>", "<identification>Part 2%3A kites</identification>"];
    assert_has(&fault("name-not-uri/m/a.xml").stdout, &expected);
    for (name, uri) in
        [("100% [new]", "100%25 %5Bnew%5D"), ("https://example.org:80/a#b", "https://example.org:80/a#b")]
    {
        let module = evolved(&format!("<modelIdentification><name>{name}</name></modelIdentification>"));
        assert_has(&merged(&[module], "").stdout, &[&format!("<identification>{uri}<")]);
    }
}

#[test]
fn references_and_one_glyph_are_kept_and_another_glyph_is_a_warning() {
    let run = fault("drops-references/m/a.xml");
    let reference = "<type>Text Document</type><identification>ICD-7</identification>";
    assert_has(&run.stdout, &[reference, "<glyph type=\"GIF\" alt=\"k\">AAAA</glyph>"]);
    assert_eq!(run.stderr, "");

    let pictured = |bytes| evolved(&format!("<modelIdentification><glyph>{bytes}</glyph></modelIdentification>"));
    assert_eq!(merged(&[pictured("AAAA"), pictured("AAAA")], "").stderr, "");
    assert_has(&merged(&[pictured("AAAA"), pictured("BBBB")], "").stderr, &["one glyph", "m/1.xml"]);
}

#[test]
fn an_opaque_datatype_becomes_bytes_unless_it_is_defined_in_full() {
    let class = ship(r#"<attribute name="Depth" dataType="double"/><attribute name="Side" dataType="Side"/>"#);
    let unfinished = types("enumeratedData", r#"<enumeratedData name="Side"/>"#);
    let whole = types("simpleData", r#"<simpleData name="Size" representation="HLAoctet"/>"#);
    let xml = merged(&[evolved(&(class + &unfinished + &whole))], "--opaque double,Side,Size").stdout;
    let bytes = |name| format!("<arrayData><name>{name}</name><dataType>HLAbyte</dataType>");
    assert_has(&xml, &[&bytes("double"), &bytes("Side"), "<simpleData><name>Size<"]);
}

#[test]
fn an_unused_datatype_without_a_rust_form_is_left_out_with_a_warning() {
    let run = merged(&[evolved(&types("enumeratedData", r#"<enumeratedData name="Side"/>"#))], "");
    assert!(!run.stdout.contains("Side"));
    assert_has(&run.stderr, &["warning: this datatype has no Rust form"]);
}

#[test]
fn a_datatype_that_an_rti_could_not_follow_becomes_bytes_with_a_warning() {
    let enumeration = |representation, value| {
        let enumerator = format!(r#"<enumerator name="North" value="{value}"/>"#);
        format!(r#"<enumeratedData name="X" representation="{representation}">{enumerator}</enumeratedData>"#)
    };
    for (table, row, opaque) in [
        ("simpleData", r#"<simpleData name="X" representation="double"/>"#.to_owned(), "double"),
        ("enumeratedData", enumeration("double", "1"), "double"),
        ("enumeratedData", enumeration("HLAASCIIstring", "1"), "X"),
        ("enumeratedData", enumeration("HLAoctet", "north"), "X"),
        ("variantRecordData", r#"<variantRecordData name="X" dataType="double"/>"#.to_owned(), "double"),
    ] {
        let run = merged(&[evolved(&types(table, &row))], &format!("--opaque {opaque}"));
        assert_has(&run.stdout, &["<arrayData><name>X</name><dataType>HLAbyte<"]);
        assert_has(&run.stderr, &["an RTI may refuse this datatype as it is defined"]);
    }
}

#[test]
fn an_undefined_datatype_that_no_code_needs_becomes_bytes_with_a_warning() {
    let tag = evolved(r#"<tags><updateReflectTag dataType="double"/></tags>"#);
    let record = r#"<fixedRecordData name="X"><field name="Y" dataType="double"/></fixedRecordData>"#;
    for run in [merged(&[tag], ""), merged(&[evolved(&types("fixedRecordData", record))], "--opaque X")] {
        assert_has(&run.stdout, &["<arrayData><name>double</name><dataType>HLAbyte<"]);
        assert_has(&run.stderr, &["warning: no module defines this datatype", "m/0.xml"]);
    }
}

#[test]
fn what_one_rti_is_known_to_refuse_draws_a_warning() {
    let declared = r#"<transportations><transportation name="Fast" reliable="No"/></transportations>"#;
    assert_eq!(merged(&[evolved(declared)], "").stderr, "");
    let used = ship(r#"<attribute name="Id" transportation="Fast"/>"#) + declared;
    assert_has(&merged(&[evolved(&used)], "").stderr, &["warning: OpenRTI has only the standard transportations"]);

    let managed =
        |below| evolved(&format!(r#"<objects><objectClass name="HLAmanager">{below}</objectClass></objects>"#));
    assert_eq!(merged(&[managed(r#"<objectClass name="Mine"/>"#)], "").stderr, "");
    let deep = managed(r#"<objectClass name="HLAfederate"><objectClass name="Mine"/></objectClass>"#);
    assert_has(&merged(&[deep], "").stderr, &["warning: CERTI takes a new class of the MOM only if"]);
}

#[test]
fn the_format_of_2025_draws_a_note_unless_it_was_asked_for() {
    assert_has(&merged(&[hla4("")], "").stderr, &["note: the file has the format of 2025", "`--format 2010`"]);
    assert_eq!(merged(&[hla4("")], "--format 2025").stderr, "");
}
