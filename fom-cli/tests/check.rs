//! `fom check`.

mod support;

use serde_json::json;
use support::{Run, Site, assert_has, column, evolved};

fn ship(attribute: &str) -> String {
    evolved(&format!("<objects><objectClass name=\"Ship\">\n<attribute {attribute}/></objectClass></objects>"))
}

fn conflicting() -> Site {
    let site = Site::new();
    site.write("m/a.xml", &ship(r#"name="Speed" dataType="HLAcount""#));
    site.write("m/b.xml", &ship(r#"name="Speed" dataType="HLAbyte""#));
    site
}

#[test]
fn a_clean_model_gets_a_summary() {
    let site = Site::with_examples();
    let run = site.fom("check fleet port --mappings mappings.xml --settings codegen_settings.json").exits(0);
    assert_eq!(run.stderr, "");
    assert_has(&run.stdout, &["2 modules: 4 object classes, 12 attributes, 5 interactions", "passed", "0 errors"]);
    let counts = json!({
        "object_classes": 2, "attributes": 8, "interactions": 1, "parameters": 3, "datatypes": 12, "enumerators": 9,
    });
    assert_eq!(site.fom("check fleet --json").exits(0).json(), json!({ "counts": counts, "diagnostics": [] }));
}

#[test]
fn a_fault_shows_both_places() {
    let site = conflicting();
    let run = site.fom("check m").exits(1);
    assert_has(&run.stderr, &["error: attribute `Speed` of `Ship`", "m/b.xml:2:35", "m/a.xml:2:35"]);
    assert_has(&run.stdout, &["failed under the union rules: 1 error,"]);

    let positions = json!([
        { "file": "m/b.xml", "line": 2, "column": 35, "label": "`HLAbyte` here" },
        { "file": "m/a.xml", "line": 2, "column": 35, "label": "`HLAcount` here" },
    ]);
    let found = &site.fom("check m --json").exits(1).json()["diagnostics"];
    assert_eq!((column(found, "severity"), &found[0]["positions"]), (vec!["error"], &positions));
}

#[test]
fn colour_is_for_terminals() {
    let site = conflicting();
    assert!(!site.fom("check m").stderr.contains('\x1b'));
    assert!(Run::of(site.command("check m").env_remove("NO_COLOR").env("CLICOLOR_FORCE", "1")).stderr.contains('\x1b'));
}

#[test]
fn a_wrong_call_exits_with_2() {
    let site = Site::with_examples();
    for (call, message) in [
        ("check", "required"),
        ("check flet", "did you mean `fleet`?"),
        ("check fleet --rules strict", "`union`, `evolved` or `hla4`"),
        ("check fleet --primary none.xml", "cannot read `none.xml`"),
        ("check fleet --only Fery", "did you mean `Vessel.Ferry`?"),
    ] {
        assert_has(&site.fom(call).exits(2).stderr, &[message]);
    }
    assert_eq!(site.fom("check flet --json").exits(2).json()["counts"], json!(null));
}

#[test]
fn the_rules_decide_which_extensions_pass() {
    let site = Site::with_examples();
    for (extension, codes) in [("attribute", [0, 1, 0]), ("enumerator", [0, 1, 0]), ("field", [0, 1, 1])] {
        for (rules, code) in ["union", "evolved", "hla4"].into_iter().zip(codes) {
            site.fom(&format!("check fleet port --extensions site/{extension}.xml --rules {rules}")).exits(code);
        }
    }
}

#[test]
fn the_primary_module_may_extend_the_mom() {
    let site = Site::with_examples();
    site.write("mom/mom.xml", &ship(r#"name="Site""#).replace("Ship", "HLAmanager"));
    site.fom("check fleet mom --rules evolved").exits(1);
    site.fom("check fleet mom --rules evolved --primary fleet/Fleet.xml").exits(1);
    site.fom("check fleet mom --rules evolved --primary ./fleet/../mom/mom.xml").exits(0);
    assert_has(&site.fom("check fleet --rules evolved --primary mom/mom.xml").exits(0).stdout, &["2 modules"]);
}

#[test]
fn risks_are_notes() {
    let site = Site::with_examples();
    site.write("port/Port.xml", &site.read("port/Port.xml").replace("Dependency", "Website"));
    site.write("fleet/Fleet.xml", &site.read("fleet/Fleet.xml").replacen("HLAvariableArray", "Morse code", 1));
    let found = &site.fom("check fleet port --extensions site --json").exits(0).json()["diagnostics"];
    assert_eq!(column(found, "severity"), ["note"; 3]);
    let expected = [
        "`Port.xml` uses `Callsign` and 1 more from `Fleet.xml` without declaring the dependency",
        "the encoding of `Callsign` cannot be followed",
        "an extension changes the bytes of `Wind`",
    ];
    assert_has(&column(found, "message").join("\n"), &expected);
}

#[test]
fn an_alternative_that_moves_the_others_is_a_note() {
    let site = Site::with_examples();
    site.write(
        "fleet/Fleet.xml",
        &site.read("fleet/Fleet.xml").replacen(
            "Position</dataType>\n          <semantics>A point to",
            "Speed</dataType><semantics>",
            1,
        ),
    );
    let run = site.fom("check fleet --extensions site/alternative.xml").exits(0);
    assert_has(&run.stderr, &["changes the bytes of `Destination`", "needs more padding"]);
}

#[test]
fn a_module_cannot_command_the_terminal() {
    let site = Site::new();
    site.write("m/a.xml", &ship(r#"name="Speed" dataType="&#27;[2J&#155;""#));
    let run = Run::of(site.command("check m").env("CLICOLOR_FORCE", "1")).exits(1);
    assert!(!run.stderr.contains("\x1b[2J") && !run.stderr.contains('\u{9b}'), "{:?}", run.stderr);
    let found = site.fom("check m --json").exits(1).json();
    assert_has(column(&found["diagnostics"], "message")[0], &["`\x1b[2J\u{9b}`"]);
}

#[test]
fn a_closed_pipe_keeps_the_exit_code() {
    let site = conflicting();
    for (call, code) in [("check m", 1), ("check m --json", 1), ("check m --extensions none", 2)] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let status = site.command(call).stdout(writer.try_clone().unwrap()).stderr(writer).status().unwrap();
        assert_eq!(status.code(), Some(code));
    }
}

#[test]
fn additions_to_the_mom_are_noted_unless_they_are_generated() {
    let site = Site::new();
    site.write("m/Watch.xml", include_str!("../../fom-model/tests/inputs/mom-not-generated/m/Watch.xml"));
    let report = site.fom("check m --json").exits(0).json();
    assert_eq!(
        column(&report["diagnostics"], "message"),
        ["attribute `RoomNumber` is under `HLAmanager`, and is not generated"]
    );
    assert_eq!(site.fom("check m --mom").exits(0).stderr, "");
}

#[test]
fn the_exit_code_follows_the_kind_of_the_error() {
    let site = Site::new();
    site.write("m/a.xml", &ship(r#"name="Speed" dataType="double""#)).write("cut/a.xml", "<objectModel>");
    let cases =
        [("m", "model", 1), ("cut", "syntax", 1), ("gone", "unreadable", 2), ("m --opaque double,int", "argument", 2)];
    for (arguments, kind, code) in cases {
        let report = site.fom(&format!("check --json {arguments}")).exits(code).json();
        assert_eq!(column(&report["diagnostics"], "kind"), [kind]);
    }
    assert_eq!(site.fom("check ships=m/a.xml --opaque double").exits(0).stderr, "");
}
