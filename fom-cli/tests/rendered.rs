//! The diagrams in `PlantUML`, and the reference in Chromium.
//!
//! These need `plantuml`, Graphviz and `chromium` on the PATH, and the published FOMs:
//! `FOM_CORPUS=DIR cargo test -p fom-cli --test rendered`.

#[path = "views/browser.rs"]
mod browser;
#[path = "views/reference/mod.rs"]
mod reference;
mod views;

use std::io::Write;
use std::process::{Command, Stdio};

use views::{MARKUP, succeed};

fn published(path: &str) -> String {
    format!("{}/{path}", std::env::var("FOM_CORPUS").expect("FOM_CORPUS names the directory of published FOMs"))
}

fn rpr3() -> Vec<String> {
    vec![published("rpr3/rpr")]
}

fn rpr_netn() -> Vec<String> {
    ["rpr2/rpr", "netn3/netn"].map(published).into()
}

fn rpr_netn_link16() -> Vec<String> {
    let dirs = ["rpr2/rpr", "netn3/netn", "link16/link16"].map(published);
    dirs.into_iter().chain(["--mappings".to_owned(), published("sen-mappings.xml")]).collect()
}

fn plantuml(option: &str, diagram: &str) -> String {
    let mut command = Command::new("plantuml");
    command.args([option, "-pipe", "-charset", "UTF-8"]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut process = command.spawn().expect("`plantuml` is on the PATH");
    process.stdin.take().unwrap().write_all(diagram.as_bytes()).unwrap();
    let output = process.wait_with_output().unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.success(), "{text}");
    text
}

#[test]
fn plantuml_accepts_rpr_netn_and_link_16() {
    let verdict = plantuml("-syntax", &succeed("uml", &rpr_netn_link16(), &[]));
    assert_eq!(verdict.lines().next(), Some("CLASS"), "{verdict}");
}

#[test]
fn plantuml_draws_markup_as_text() {
    let svg = plantuml("-tsvg", &succeed("uml", MARKUP, &[]));
    let ends = svg.split("</text>").filter_map(|before| before.rsplit('>').next());
    let texts: Vec<_> = ends.filter_map(|text| quick_xml::escape::unescape(text).ok()).collect();
    let fom = include_str!("views/markup/Markup.xml");
    let names = fom.split("<name>").skip(1).filter_map(|rest| rest.split("</name>").next());
    let names = names.map(|name| name.trim_start_matches("<![CDATA[").trim_end_matches("]]>"));
    for name in names.filter(|name| !["Markup", "HLAobjectRoot"].contains(name)) {
        assert!(texts.iter().any(|text| text.contains(name)), "`{name}` in {texts:#?}");
    }
}
