//! The reference's file and the data in it. `rendered.rs` opens it in a browser.

mod views;

use std::fs;

use serde_json::{Value, json};
use tempfile::tempdir;
use views::{DEPOT, HARBOUR, MARKUP, run, succeed};

fn page(model: &[&str], options: &[&str]) -> String {
    let dir = tempdir().unwrap();
    let output = dir.path().join("not/there/yet");
    succeed("html", model, &[options, &["-o", output.to_str().unwrap()]].concat());
    fs::read_to_string(output.join("index.html")).unwrap()
}

fn items(page: &str) -> Value {
    data(page)["items"].take()
}

fn data(page: &str) -> Value {
    let (_, rest) = page.split_once(r#"type="application/json">"#).unwrap();
    serde_json::from_str(rest.split("</script>").next().unwrap()).unwrap()
}

fn named<'a>(list: &'a Value, name: &str) -> &'a Value {
    list.as_array().unwrap().iter().find(|each| each["name"] == name).unwrap_or(&Value::Null)
}

/// The offset, size and label of each segment.
fn bytes(item: &Value, row: usize) -> Value {
    let segments = item["bytes"][row]["segments"].as_array().unwrap();
    segments.iter().map(|segment| json!([segment["offset"], segment["size"], segment["label"]])).collect()
}

#[test]
fn the_names_of_a_class_are_those_that_the_command_takes() {
    let items = items(&page(HARBOUR, &[]));
    let names = named(&items, "Tug")["names"].as_array().unwrap();
    assert_eq!(
        names[..3],
        [
            json!(["Mappings path", "Vessel.Tug"]),
            json!(["Settings key", "port.Tug"]),
            json!(["Rust path", "port::Tug"])
        ]
    );
    for name in names {
        let diagram = succeed("uml", HARBOUR, &["--only", name[1].as_str().unwrap()]);
        assert!(diagram.contains("port_Tug") && !diagram.contains("fleet_Ferry"), "{name}");
    }
}

#[test]
fn a_property_has_its_unit_default_mode_and_delivery() {
    let items = items(&page(HARBOUR, &[]));
    let members = &named(&items, "Vessel")["members"];
    let fuel = named(members, "Fuel");
    assert_eq!((&fuel["type"]["unit"], &fuel["rustDefault"]), (&json!("percent (%)"), &json!("100")));
    assert_eq!(
        fuel["facts"].as_array().unwrap()[..3],
        [
            json!(["mode", "dynamic read-only"]),
            json!(["transport", "multicast (HLAbestEffort)"]),
            json!(["order", "Receive"])
        ]
    );
    assert_eq!(named(members, "Destination")["rustDefault"], "None");
    assert_eq!(named(&items, "NavigationStatus")["default"], "Moored");
}

#[test]
fn a_member_from_an_extension_has_that_file_and_line() {
    let extension = include_str!("../../examples/foms/site/attribute.xml");
    let line = extension.lines().position(|line| line.contains("<name>PilotOnBoard")).unwrap() + 1;
    let data = data(&page(HARBOUR, &[]));
    let pilot = named(&named(&data["items"], "Vessel")["members"], "PilotOnBoard");
    let file = data["files"].as_array().unwrap().iter().position(|file| file["name"] == "attribute.xml").unwrap();
    assert_eq!((&pilot["source"], &data["files"][file]["isExtension"]), (&json!([file, line]), &json!(true)));
}

#[test]
fn a_variant_pads_for_its_widest_alternative() {
    let items = items(&page(HARBOUR, &[]));
    assert_eq!(bytes(named(&items, "Destination"), 0), json!([[0, 1, "Kind"], [1, 7, "padding"], [8, 2, "Berth"]]));
}

#[test]
fn after_a_varying_size_padding_is_shown_only_where_there_can_be_some() {
    let items = items(&page(&["fom-cli/tests/views/layout"], &[]));
    assert_eq!(
        bytes(named(&items, "Message"), 0),
        json!([
            [0, 1, "Flag"],
            [1, 7, "padding"],
            [8, 8, "Time"],
            [16, null, "Text"],
            [null, null, "padding to 4"],
            [null, 4, "Sender"],
            [null, 2, "Port"],
            [null, null, "padding to 4"],
            [null, 4, "Receiver"],
        ])
    );
}

#[test]
fn only_keeps_what_it_reaches() {
    let items = items(&page(HARBOUR, &["--only=Ferry"]));
    let is_listed = |name| !named(&items, name).is_null();
    assert_eq!(["Ferry", "Vessel", "Position", "Tug", "Wind"].map(is_listed), [true, true, true, false, false]);
}

#[test]
fn only_keeps_the_notes_that_the_rest_cites() {
    let items = items(&page(DEPOT, &["--only=Gears"]));
    let notes = items.as_array().unwrap().iter().filter(|item| item["kind"] == "note");
    assert_eq!(notes.map(|note| &note["name"]).collect::<Vec<_>>(), ["Road", "Reverse"]);
}

#[test]
fn the_page_grows_with_the_model_and_not_with_the_ways_through_it() {
    let size = |count: usize| {
        let dir = tempfile::Builder::new().prefix("fom").tempdir().unwrap();
        let each = |text: &str| (0..count).map(|n| text.replace('#', &n.to_string())).collect::<String>();
        let classes = each(r#"<objectClass name="C#"><attribute name="A" dataType="All" notes="N"/></objectClass>"#);
        let fields = each(r#"<field name="F#" dataType="T#"/>"#);
        let types = each(r#"<simpleData name="T#" representation="HLAoctet"/>"#);
        let module = format!(
            r#"<objectModel><objects><objectClass name="HLAobjectRoot">{classes}</objectClass></objects><dataTypes>
            <simpleDataTypes>{types}</simpleDataTypes>
            <fixedRecordDataTypes><fixedRecordData name="All">{fields}</fixedRecordData></fixedRecordDataTypes>
            </dataTypes><notes><note name="N" semantics="{}"/></notes></objectModel>"#,
            each("Word # of a long note. ")
        );
        fs::write(dir.path().join("Wide.xml"), module).unwrap();
        data(&page(&[dir.path().to_str().unwrap()], &[])).to_string().len()
    };
    assert!(size(400) < 5 * size(100));
}

#[test]
fn text_adds_no_markup_to_the_page() {
    let marked_up = page(MARKUP, &["--title", "</title><script>{data}"]);
    assert_eq!(marked_up.matches('<').count(), page(HARBOUR, &[]).matches('<').count());
    assert!(marked_up.contains("<title>&lt;/title&gt;&lt;script&gt;{data}</title>"));
    assert_eq!(named(&items(&marked_up), r#"<script>alert("class's")</script>"#)["kind"], "class");
}

#[test]
fn it_replaces_its_own_page_and_nothing_else() {
    let dir = tempdir().unwrap();
    let (output, notes) = (dir.path().to_str().unwrap(), dir.path().join("notes.txt"));
    fs::write(&notes, "mine").unwrap();
    succeed("html", MARKUP, &["-o", output]);
    succeed("html", HARBOUR, &["-o", output]);
    assert_eq!(fs::read_to_string(dir.path().join("index.html")).unwrap(), page(HARBOUR, &[]));
    assert_eq!(fs::read_to_string(notes).unwrap(), "mine");
    assert_eq!(fs::read_dir(output).unwrap().count(), 2);
}

#[test]
fn it_refuses_to_replace_a_page_that_it_did_not_write() {
    for own in ["<!doctype html><title>Mine</title>", ""] {
        let dir = tempdir().unwrap();
        let index = dir.path().join("index.html");
        fs::write(&index, own).unwrap();
        let output = run("html", HARBOUR, &["-o", dir.path().to_str().unwrap()]);
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&output.stderr).contains("`fom html` did not write it"));
        assert_eq!(fs::read_to_string(index).unwrap(), own);
    }
}

#[test]
fn an_array_starts_empty_unless_its_type_or_other_fields_give_its_length() {
    let dir = tempdir().unwrap();
    let module = r#"<objectModel><dataTypes><arrayDataTypes>
        <arrayData name="Pair" dataType="HLAcount" cardinality="2" encoding="HLAfixedArray"/>
        <arrayData name="Some" dataType="HLAcount" cardinality="[2..5]" encoding="HLAvariableArray"/>
        <arrayData name="Rest" dataType="HLAcount" cardinality="Dynamic" encoding="RPRlengthlessArray"/>
        </arrayDataTypes><fixedRecordDataTypes><fixedRecordData name="Run"><field name="Last" dataType="HLAcount"/>
        <field name="Steps" dataType="Rest" notes="N"/></fixedRecordData></fixedRecordDataTypes></dataTypes>
        <notes><note label="N" semantics="RPRlengthlessArrayLength=Last+1"/></notes></objectModel>"#;
    fs::write(dir.path().join("a.xml"), module).unwrap();
    let items = items(&page(&[&format!("m={}", dir.path().display())], &[]));
    assert_eq!(["Pair", "Some"].map(|name| &named(&items, name)["default"]), ["2 default elements", "empty"]);
    assert_eq!(named(&named(&items, "Run")["members"], "Steps")["rustDefault"], "1 default element");
}
