//! The text of the diagrams. `rendered.rs` gives them to `PlantUML`.

mod views;

use views::{HARBOUR, MARKUP, run, succeed};

fn mermaid(model: &[&str], options: &[&str]) -> String {
    succeed("uml", model, &[&["--format=mermaid"], options].concat())
}

#[track_caller]
fn assert_has_lines(diagram: &str, expected: &[&str]) {
    for line in expected {
        let count = diagram.lines().filter(|each| each.trim() == *line).count();
        assert_eq!(count, 1, "`{line}` in\n{diagram}");
    }
}

/// The identifiers of a Mermaid diagram's boxes, sorted.
fn boxes(diagram: &str) -> Vec<&str> {
    let mut boxes: Vec<_> =
        diagram.lines().filter_map(|line| line.strip_prefix("  class ")?.split('[').next()).collect();
    boxes.sort_unstable();
    boxes
}

fn arrows(diagram: &str) -> Vec<&str> {
    diagram.lines().filter(|line| line.contains("-- ")).collect()
}

#[test]
fn plantuml_is_the_default() {
    assert_has_lines(
        &succeed("uml", HARBOUR, &[]),
        &[
            "@startuml",
            r#"class "Vessel" as fleet_Vessel {"#,
            r#"class "Destination" as fleet_Destination <<variant>> {"#,
            "{field} Length : Distance <color:#64748B><<static read-write>></color>",
            "{method} RequestForecast(Ahead : Interval) : Forecast",
            "fleet_Vessel <|-- port_Tug",
            "@enduml",
        ],
    );
}

#[test]
fn classes_show_what_the_mappings_give_them() {
    assert_has_lines(
        &mermaid(HARBOUR, &[]),
        &[
            "Speed : Speed «dynamic read-only»",
            "Destination : Destination [0..1] «dynamic read-write»",
            "RequestForecast(Ahead : Interval) Forecast",
            "«event» GaleWarning(Wind : Wind)",
        ],
    );
}

#[test]
fn exactly_the_members_from_extensions_are_marked() {
    let diagram = mermaid(HARBOUR, &[]);
    let marked = diagram.lines().filter(|line| line.ends_with("extension»"));
    let mut names: Vec<_> = marked.filter_map(|line| line.split_whitespace().next()).collect();
    names.sort_unstable();
    assert_eq!(names, ["Height", "InQuarantine", "PersonsOnBoard", "PilotOnBoard", "Route"]);
}

#[test]
fn arrows_lead_through_arrays() {
    let diagram = mermaid(HARBOUR, &["--only=Destination"]);
    assert_eq!(boxes(&diagram), ["fleet_Destination", "fleet_DestinationKind", "fleet_Position"]);
    assert_eq!(
        arrows(&diagram),
        [
            "fleet_Destination *-- fleet_DestinationKind",
            "fleet_Destination *-- fleet_Position",
            r#"fleet_Destination *-- "0..*" fleet_Position"#,
        ]
    );
    assert!(mermaid(MARKUP, &[]).contains(r#" *-- "6" markup_ListT"#), "a grid of 2 by 3");
}

#[test]
fn a_record_inherits_what_it_includes() {
    let diagram = mermaid(&["fom-cli/tests/views/layout"], &[]);
    assert_has_lines(&diagram, &["layout_Header <|-- layout_Message", "Flag : HLAoctet"]);
}

#[test]
fn no_arrow_leads_to_what_is_left_out() {
    let classes = mermaid(HARBOUR, &["--only=Tug", "--classes-only"]);
    assert_eq!(boxes(&classes), ["fleet_Distress", "fleet_Vessel", "port_Tug"]);
    assert_eq!(arrows(&classes), ["fleet_Vessel <|-- port_Tug"]);

    let types = mermaid(HARBOUR, &["--only=WeatherStation", "--types-only"]);
    assert_eq!(boxes(&types), ["port_Wind"]);
    assert_eq!(arrows(&types), [""; 0]);
}

#[test]
fn enumerations_stay_without_their_enumerators() {
    let (with, without) = (mermaid(HARBOUR, &[]), mermaid(HARBOUR, &["--no-enumerators"]));
    assert_has_lines(&with, &["UnderTow = 4"]);
    assert!(without.lines().eq(with.lines().filter(|line| !line.contains(" = "))));
}

#[test]
fn markup_becomes_character_codes() {
    let plantuml = succeed("uml", MARKUP, &[]);
    assert!(plantuml.is_ascii());
    assert!(plantuml.contains("{field} <U+0025>date<U+0028><U+0029><U+0020><U+0024>x<U+0020><U+0021>include"));
    assert!(mermaid(MARKUP, &[]).contains(r#"class markup_ListT["List#60;T#62;"]"#));
}

#[test]
fn a_package_named_like_a_mermaid_keyword_gets_an_underscore() {
    assert_has_lines(&mermaid(&["link=examples/foms/fleet"], &[]), &["namespace link_ {"]);
}

#[test]
fn a_wrong_call_leaves_the_file_alone() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let path = file.path().to_str().unwrap();
    succeed("uml", HARBOUR, &["-o", path]);
    for wrong in [&["--classes-only", "--types-only"][..], &["--only=Submarine"], &["--format=dot"]] {
        assert!(!run("uml", HARBOUR, &[wrong, &["-o", path]].concat()).status.success(), "{wrong:?}");
    }
    assert_eq!(std::fs::read_to_string(path).unwrap(), succeed("uml", HARBOUR, &[]));
}
