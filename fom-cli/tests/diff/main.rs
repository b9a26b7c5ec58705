//! `fom diff`.

mod meaning;
mod members;
mod random;
#[path = "../support/mod.rs"]
mod support;

use serde_json::json;
use support::{Site, assert_has, column, evolved};

const ID: &str = r#"<attribute name="Id" dataType="HLAcount" updateType="Static" sharing="Publish"/>"#;
const FLAG: &str = r#"<attribute name="Flag" dataType="Colour" updateType="Static" sharing="Publish"/>"#;
const AT: &str = r#"<attribute name="At" dataType="Point" transportation="HLAreliable" semantics="Where."/>"#;
const DEPTH: &str = r#"<attribute name="Depth" dataType="Length"/>"#;
const TARGET: &str = r#"<parameter name="Target" dataType="HLAcount"/>"#;
const ROUNDS: &str = r#"<parameter name="Rounds" dataType="HLAcount"/>"#;
const X: &str = r#"<field name="X" dataType="Length"/>"#;
const Y: &str = r#"<field name="Y" dataType="Length"/>"#;
const NONE: &str = r#"<enumerator name="None" value="0"/>"#;
const RED: &str = r#"<enumerator name="Red" value="1"/>"#;
const GLOSS: &str = r#"<alternative enumerator="Red" name="Gloss" dataType="HLAcount"/>"#;
const MATT: &str = r#"<alternative enumerator="None" name="Matt" dataType="HLAcount"/>"#;

fn module() -> String {
    evolved(&format!(
        r#"<objects><objectClass name="Ship">{ID}{FLAG}{AT}{DEPTH}</objectClass></objects>
        <interactions><interactionClass name="Fire">{TARGET}{ROUNDS}</interactionClass></interactions>
        <tags><sendReceiveTag dataType="HLAbyte"/></tags><switches><autoProvide isEnabled="true"/></switches>
        <dataTypes>
        <simpleDataTypes><simpleData name="Length" representation="HLAfloat32BE" units="metre"/></simpleDataTypes>
        <enumeratedDataTypes><enumeratedData name="Colour" representation="HLAoctet">{NONE}{RED}
        </enumeratedData></enumeratedDataTypes>
        <arrayDataTypes><arrayData name="Track" dataType="Point" cardinality="Dynamic"/></arrayDataTypes>
        <fixedRecordDataTypes><fixedRecordData name="Point">{X}{Y}</fixedRecordData></fixedRecordDataTypes>
        <variantRecordDataTypes><variantRecordData name="Paint" dataType="Colour" encoding="HLAvariantRecord">
        {GLOSS}</variantRecordData></variantRecordDataTypes>
        </dataTypes>"#
    ))
}

fn site(old: &str, new: &str) -> Site {
    let site = Site::new();
    site.write("old/m/a.xml", old).write("new/m/a.xml", new);
    site
}

/// The changes as `impact change name`. The exit code must tell whether the wire breaks.
fn changes(old: &str, new: &str) -> Vec<String> {
    assert_ne!(old, new);
    let run = site(old, new).fom("diff --old old/m --new new/m --json");
    let json = run.json();
    let [impacts, actions, names] = ["impact", "change", "name"].map(|field| column(&json["changes"], field));
    run.exits(impacts.contains(&"wire").into());
    (0..names.len()).map(|row| format!("{} {} {}", impacts[row], actions[row], names[row])).collect()
}

#[track_caller]
fn replacing(from: &str, to: &str, expected: &[&str]) {
    assert_eq!(changes(&module(), &module().replace(from, to)), expected);
}

#[track_caller]
fn swapping(first: &str, second: &str, expected: &[&str]) {
    replacing(&[first, second].concat(), &[second, first].concat(), expected);
}

#[test]
fn order_matters_only_where_it_has_an_effect() {
    swapping(AT, DEPTH, &[]);
    swapping(TARGET, ROUNDS, &[]);
    swapping(NONE, RED, &[]);
    swapping(ID, FLAG, &["source changed Ship"]);
    swapping(X, Y, &["wire changed Point"]);
}

#[test]
fn parameter_order_matters_to_a_mapped_method() {
    let site = site(&module(), &module().replace(&[TARGET, ROUNDS].concat(), &[ROUNDS, TARGET].concat()));
    site.write("map.xml", r#"<senMapping><class name="Ship"><method hlaInteraction="Fire"/></class></senMapping>"#);
    let run = site.fom("diff --old old/m --new new/m --mappings map.xml").exits(0);
    assert_has(&run.stdout, &["breaks Rust source (1 change): changed method Ship.Fire: signature"]);
}

#[test]
fn members_come_and_go() {
    replacing(DEPTH, "", &["wire removed Ship.Depth"]);
    replacing(DEPTH, &[DEPTH, &DEPTH.replace("Depth", "Beam")].concat(), &["safe added Ship.Beam"]);
    replacing(ID, &[ID, &ID.replace("Id", "Hull")].concat(), &["source added Ship.Hull"]);
    replacing("Rounds", "Shots", &["wire removed Fire.Rounds", "source added Fire.Shots"]);
    replacing("Ship", "Boat", &["wire removed Ship", "safe added Boat"]);
    replacing(Y, &[Y, &Y.replace('Y', "Z")].concat(), &["wire added Point.Z"]);
    replacing(RED, &[RED, r#"<enumerator name="Blue" value="2"/>"#].concat(), &["source added Colour.Blue"]);
}

#[test]
fn a_new_name_for_the_same_bytes_leaves_the_wire_alone() {
    replacing(Y, &Y.replace('Y', "North"), &["source removed Point.Y", "source added Point.North"]);
    let renamed = ["source changed Ship.At", "source changed Track", "source removed Point", "safe added Spot"];
    replacing("Point", "Spot", &renamed);
    replacing(TARGET, &TARGET.replace("HLAcount", "HLAinteger32BE"), &["safe changed Fire.Target"]);
    replacing("metre", "Meters (m)", &[]);
}

#[test]
fn other_bytes_or_another_meaning_break_the_wire() {
    replacing(TARGET, &TARGET.replace("HLAcount", "HLAinteger32LE"), &["wire changed Fire.Target"]);
    replacing("HLAfloat32BE", "HLAfloat64BE", &["wire changed Length"]);
    replacing("metre", "feet", &["wire changed Length"]);
    replacing(RED, &RED.replace('1', "2"), &["wire changed Colour.Red"]);
    replacing("Dynamic", "4", &["wire changed Track", "wire changed Track"]);
    replacing("HLAreliable", "HLAbestEffort", &["wire changed Ship.At"]);
    replacing("HLAbyte", "HLAcount", &["wire changed sendReceiveTag"]);
}

#[test]
fn only_an_extendable_variant_can_gain_an_alternative_and_only_for_a_new_enumerator() {
    let grown = |old: &str| {
        let old = old.replace(RED, &[RED, r#"<enumerator name="Blue" value="2"/>"#].concat());
        old.replace(GLOSS, &[GLOSS, &MATT.replace("None", "Blue")].concat())
    };
    assert_eq!(changes(&module(), &grown(&module())), ["wire added Paint.Matt", "source added Colour.Blue"]);
    let extendable = module().replace("HLAvariantRecord", "HLAextendableVariantRecord");
    assert_eq!(changes(&extendable, &grown(&extendable)), ["source added Colour.Blue", "source added Paint.Matt"]);
    // An old peer sends `None` without a payload.
    assert_eq!(changes(&extendable, &extendable.replace(GLOSS, &[GLOSS, MATT].concat())), ["wire added Paint.Matt"]);
}

#[test]
fn prose_and_switches_are_safe() {
    replacing("Where.", "Whereabouts.", &["safe changed Ship.At"]);
    replacing("true", "false", &["safe changed autoProvide"]);
    replacing("Where.", "Optional. Where.", &["source changed Ship.At", "safe changed Ship.At"]);
}

#[test]
fn types_that_contain_themselves_are_compared() {
    let old = module().replace(Y, r#"<field name="Onward" dataType="Track"/>"#);
    assert_eq!(
        changes(&old, &old.replace("Onward", "Next")),
        ["source removed Point.Onward", "source added Point.Next"]
    );
}

#[test]
fn a_change_has_both_values_and_both_places() {
    let rate = |rate| evolved(&format!("<updateRates>\n<updateRate name=\"Slow\" rate=\"{rate}\"/></updateRates>"));
    let site = site(&rate(1), &rate(2));
    let at = |dir, value| json!({ "file": format!("{dir}/m/a.xml"), "line": 2, "column": 19, "value": value });
    let change = json!({
        "impact": "safe", "change": "changed", "kind": "update rate", "name": "Slow", "property": "rate",
        "old": at("old", "1"), "new": at("new", "2"),
    });
    assert_eq!(site.fom("diff --old old/m --new new/m --json").exits(0).json(), json!({ "changes": [change] }));
    let text = site.fom("diff --old old/m --new new/m").stdout;
    assert_eq!(text, "safe (1 change):\n  changed update rate Slow: rate from `1` to `2`\n");
}

#[test]
fn encodings_and_lengths_are_in_the_foms_words() {
    let counted = |encoding: &str, count: &str, length: &str| {
        evolved(&format!(
            r#"<dataTypes><arrayDataTypes>
            <arrayData name="Bytes" dataType="HLAbyte" cardinality="Dynamic" encoding="{encoding}"/></arrayDataTypes>
            <fixedRecordDataTypes><fixedRecordData name="Data"><field name="{count}" dataType="HLAcount"/>
            <field name="Body" dataType="Bytes" notes="L"/></fixedRecordData></fixedRecordDataTypes></dataTypes>
            <notes><note label="L" semantics="RPRlengthlessArrayLength={length}"/></notes>"#
        ))
    };
    let old = counted("RPRlengthlessArray", "N", "N");
    let diff = |new: &str, code| site(&old, new).fom("diff --old old/m --new new/m").exits(code).stdout;
    assert_has(&diff(&counted("RPRlengthlessArray", "N", "N*2"), 1), &["length from `N` to `(N * 2)`"]);
    assert_has(&diff(&counted("RPRlengthlessArray", "Size", "Size"), 0), &["length from `N` to `Size`"]);
    assert_has(&diff(&counted("HLAvariableArray", "N", "N"), 1), &["from `RPRlengthlessArray` to `HLAvariableArray`"]);
}

#[test]
fn a_move_to_another_package_breaks_source() {
    let site = Site::with_examples();
    let run = site.fom("diff --old fleet port --new fleet=port port=fleet").exits(0);
    assert_has(&run.stdout, &["changed class Vessel: Rust path from `fleet::Vessel` to `port::Vessel`"]);
}

#[test]
fn a_dependency_need_be_ignored_in_one_model_only() {
    let reference = "<reference><type>Dependency</type><identification>Gone</identification></reference>";
    let site = site(&evolved(&format!("<modelIdentification>{reference}</modelIdentification>")), &evolved(""));
    assert_has(&site.fom("diff --old old/m --new new/m").exits(1).stderr, &["depends on `Gone`"]);
    assert_eq!(site.fom("diff --old old/m --new new/m --ignore-dependency Gone").exits(0).stdout, "no changes\n");
}

/// The changes between the two models of a case in `tests/faults`.
fn fault(case: &str) -> Vec<String> {
    let read = |side| std::fs::read_to_string(format!("tests/faults/diff-{case}/{side}/m/M.xml")).unwrap();
    changes(&read("old"), &read("new"))
}
