//! Input at the limits and past them.

use std::fmt::Write;

use fom_model::{Build, Inputs, Position, Sources, Style, limits};

use crate::support::{build, classes, faults, types, unnamed};

fn nested_classes(depth: usize) -> Build {
    build(&[(
        "p/a.xml",
        unnamed(&classes(&(r#"<objectClass name="C">"#.repeat(depth) + &"</objectClass>".repeat(depth)))),
    )])
}

fn chain_of_types(length: usize) -> Build {
    let mut rows = r#"<simpleData name="T0" representation="HLAoctet"/>"#.to_owned();
    for link in 1..length {
        write!(rows, r#"<simpleData name="T{link}" representation="T{}"/>"#, link - 1).unwrap();
    }
    build(&[("p/a.xml", unnamed(&types("simple", &rows)))])
}

#[test]
fn nesting_has_a_limit() {
    // The document, the table and the root class take three levels.
    assert_eq!(nested_classes(limits::NESTING_DEPTH - 3).model.unwrap().classes.len(), limits::NESTING_DEPTH - 2);
    for depth in [limits::NESTING_DEPTH - 2, 100_000] {
        assert!(faults(&nested_classes(depth))[0].starts_with("elements are nested more than 64 deep"));
    }
}

#[test]
fn a_chain_of_types_has_a_limit() {
    assert!(chain_of_types(limits::TYPE_DEPTH - 1).model.is_some());
    for length in [limits::TYPE_DEPTH, 20_000] {
        assert_eq!(faults(&chain_of_types(length)), ["`T31` nests datatypes more than 32 deep | a.xml T31"]);
    }
}

#[test]
fn a_value_has_a_largest_size() {
    let huge = r#"<arrayData name="A" dataType="HLAfloat64BE" cardinality="2000000000,2000000000,2000000000"/>"#;
    assert_eq!(
        faults(&build(&[("p/a.xml", unnamed(&types("array", huge)))])),
        ["a value of `A` takes more than 1 GiB | a.xml A"]
    );
}

#[test]
fn a_file_has_a_largest_size() {
    let dir = tempfile::tempdir().unwrap();
    std::fs::File::create(dir.path().join("a.xml")).unwrap().set_len(limits::FILE_BYTES + 1).unwrap();
    let build = Build::new(&Inputs { dirs: vec![dir.path().into()], ..Inputs::default() });
    assert!(faults(&build)[0].ends_with("it is larger than the limit of 128 MiB"));
}

#[test]
fn settings_cannot_overflow_the_stack() {
    let build = build(&[("p/a.xml", unnamed("")), ("set/s.json", "[".repeat(1_000_000))]);
    assert!(faults(&build)[0].starts_with("malformed JSON"));
}

#[test]
fn a_very_long_line_is_cut_around_the_spot_and_keeps_its_column() {
    let filler = format!("<!-- {} -->", "x".repeat(100_000));
    let text =
        unnamed(&(filler.clone() + &types("simple", r#"<simpleData name="T" representation="Missing"/>"#) + &filler));
    let build = build(&[("p/a.xml", &text)]);
    let rendered = build.diagnostics[0].render(&build.sources, Style::Plain);
    assert!(rendered.contains(&format!("a.xml:1:{}", text.find("Missing").unwrap() + 1)), "{rendered}");
    assert!(rendered.contains(r#"representation="Missing""#) && rendered.len() < 1000, "{rendered}");
}

#[test]
fn both_sides_of_a_conflict_keep_their_columns_wherever_the_line_is_cut() {
    for accents in (0..300).step_by(7).chain([50_000]) {
        let row = |basic| format!(r#"<!--{}--><simpleData name="T" representation="{basic}"/>"#, "é".repeat(accents));
        let files = [("p/a.xml", "HLAfloat32BE"), ("p/b.xml", "HLAfloat64BE")];
        let build = build(&files.map(|(path, basic)| (path, unnamed(&types("simple", &row(basic))))));
        let rendered = build.diagnostics[0].render(&build.sources, Style::Plain);
        for (path, basic) in files {
            let text = unnamed(&types("simple", &row(basic)));
            let column = text[..text.find(basic).unwrap()].chars().count() + 1;
            assert!(rendered.contains(&format!("{}:1:{column}\n", &path[2..])), "{rendered}");
            assert!(rendered.contains(&format!(r#"representation="{basic}""#)), "{rendered}");
        }
    }
}

#[test]
fn every_offset_has_its_line_and_column() {
    let lines: Vec<String> = (0..40).map(|length| "aé€🚢".repeat(length * 3)).collect();
    let mut sources = Sources::default();
    let file = sources.add("a.xml".into(), None, lines.join("\n"));
    let mut offset = 0;
    for (line, text) in (1..).zip(&lines) {
        for (column, character) in (1..).zip(text.chars().chain(['\n'])) {
            assert_eq!(sources[file].position(offset), Position { line, column });
            offset += character.len_utf8();
        }
    }
}

#[test]
fn an_interaction_has_a_most_parameters() {
    let with_inherited = |count: usize| {
        let parameters: Vec<_> = (0..count).map(|index| format!(r#"<parameter name="P{index}"/>"#)).collect();
        let below =
            r#"<interactionClass name="Sub"><parameter name="Own"/><interactionClass name="Leaf"/></interactionClass>"#;
        let table = format!(
            r#"<interactions><interactionClass name="Base">{}{below}</interactionClass></interactions>"#,
            parameters.concat()
        );
        faults(&build(&[("p/a.xml", unnamed(&table))]))
    };
    assert_eq!(with_inherited(limits::MEMBERS - 1), [""; 0]);
    assert_eq!(with_inherited(limits::MEMBERS), ["`Sub` has more than 1000 parameters | a.xml Sub"]);
}
