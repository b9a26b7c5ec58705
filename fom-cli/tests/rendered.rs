//! The diagrams in `PlantUML`, and the reference in Chromium.
//!
//! These need `plantuml`, Graphviz and `chromium` on the PATH, and the published FOMs:
//! `FOM_CORPUS=DIR cargo test -p fom-cli --test rendered`.

#[path = "views/browser.rs"]
mod browser;
mod views;

use std::io::Write;
use std::process::{Command, Stdio};

use browser::Browser;
use serde_json::{Value, json};
use views::{HARBOUR, MARKUP, succeed};

const SCRIPT_CLASS: &str = r#"<script>alert("class's")</script>"#;
const BOLD_ATTRIBUTE: &str = r#"<b>"bold"</b> 100%/#1?"#;

fn published(path: &str) -> String {
    format!("{}/{path}", std::env::var("FOM_CORPUS").expect("FOM_CORPUS names the directory of published FOMs"))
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

/// Runs `test` on a model's reference, opened from `file://` at `address`.
fn browse(model: &[impl AsRef<str>], address: &str, test: impl FnOnce(&mut Browser)) {
    let dir = tempfile::tempdir().unwrap();
    let output = dir.path().to_str().unwrap();
    succeed("html", model, &["-o", output, "--title", SCRIPT_CLASS]);
    let mut browser = Browser::open(&format!("file://{output}/index.html{address}"));
    test(&mut browser);
    browser.assert_undisturbed();
}

/// Types a query, and gives the name in the chosen result.
fn search(browser: &mut Browser, query: &str) -> Value {
    browser.press("Escape");
    browser.press("/");
    browser.call("Input.insertText", &json!({ "text": query }));
    browser.text("[aria-selected] strong")
}

fn assert_target_in_view(browser: &mut Browser, name: &str) {
    assert_eq!(browser.text(".target .name"), name);
    let is_in_view = "new Promise((done) => new IntersectionObserver(([entry]) => done(entry.isIntersecting))
        .observe(document.querySelector('.target')))";
    assert_eq!(browser.evaluate(is_in_view), true);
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

#[test]
fn a_reader_finds_an_attribute_follows_its_type_and_goes_back() {
    browse(&rpr_netn_link16(), "", |browser| {
        assert_eq!(search(browser, "damage_state"), "DamageState");
        browser.navigate(|browser| browser.press("Enter"));
        assert_eq!(browser.text("h1"), "PhysicalEntity");
        assert_eq!(browser.evaluate("location.hash"), "#class/BaseEntity.PhysicalEntity/DamageState");
        assert_target_in_view(browser, "DamageState");
        let scrolled = browser.evaluate("scrollBy(0, 40), scrollY");

        browser.navigate(|browser| browser.click(".target a.enumeration"));
        assert_eq!(browser.text("h1"), "DamageStatusEnum32");
        assert!(browser.text(".users").as_str().unwrap().contains("PhysicalEntity DamageState"));

        browser.navigate(|browser| drop(browser.evaluate("history.back()")));
        assert_eq!(browser.text("h1"), "PhysicalEntity");
        assert_eq!(browser.evaluate("scrollY"), scrolled);

        browser.navigate(|browser| drop(browser.evaluate("history.forward()")));
        assert_eq!(browser.text("h1"), "DamageStatusEnum32");
    });
}

#[test]
fn no_link_in_rpr_netn_and_link_16_is_broken() {
    browse(&rpr_netn_link16(), "", |browser| {
        let report = browser.evaluate(include_str!("views/crawl.js"));
        assert_eq!(report["broken"], json!([]));
        assert_eq!(report["classes"], 123, "122 and the root");
        assert!(report["datatypes"].as_u64().unwrap() > 500);
    });
}

#[test]
fn the_last_of_2854_enumerators_is_found_and_shown() {
    browse(&[published("rpr3/rpr")], "#datatype/EmitterNameEnum16", |browser| {
        assert_eq!(browser.evaluate("document.querySelectorAll('.enumerator').length"), 2854);
        let last = browser.evaluate("[...document.querySelectorAll('.enumerator .name')].at(-1).textContent");
        let name = last.as_str().unwrap();
        assert_eq!(search(browser, &format!("EmitterNameEnum16::{name}")), name);
        browser.navigate(|browser| browser.press("Enter"));
        assert_target_in_view(browser, name);
    });
}

#[test]
fn markup_is_shown_literally() {
    browse(MARKUP, "", |browser| {
        assert_eq!(browser.evaluate("document.title"), SCRIPT_CLASS);
        assert_eq!(search(browser, "<i>needle"), BOLD_ATTRIBUTE);
        browser.navigate(|browser| browser.click("[aria-selected]"));
        assert_eq!(browser.text("h1"), SCRIPT_CLASS);
        let semantics = r#"</script><!-- <img src=x onerror="alert('semantics')"> &amp; {data}"#;
        assert_eq!(browser.text("main .semantics"), semantics);
        assert_target_in_view(browser, BOLD_ATTRIBUTE);
        assert_eq!(browser.evaluate("document.querySelectorAll('img, b, i, body * script').length"), 0);
        assert_eq!(browser.evaluate(include_str!("views/crawl.js"))["broken"], json!([]));
    });
}

#[test]
fn a_class_shows_what_it_inherits() {
    browse(HARBOUR, "#class/Vessel.Tug/Fuel", |browser| {
        assert_target_in_view(browser, "Fuel");
        assert_eq!(browser.text(".inheritance"), "HLAobjectRootVesselTug");
        let constructor = browser.text("pre").as_str().unwrap().split_whitespace().collect::<Vec<_>>().join(" ");
        assert_eq!(
            constructor,
            "port::TugBase::new( name: impl Into<String>, callsign: Callsign, length: Distance, bollard_pull: Force, )"
        );
    });
}

#[test]
fn a_name_is_copied() {
    browse(HARBOUR, "#class/Vessel.Tug", |browser| {
        browser.evaluate("navigator.clipboard.writeText = async (text) => (window.copied = text)");
        browser.click("[aria-label='Copy Settings key']");
        assert_eq!(browser.evaluate("copied"), "port.Tug");
    });
}

#[test]
fn the_arrow_keys_choose_among_results() {
    browse(HARBOUR, "", |browser| {
        assert_eq!(search(browser, "forecast"), "Forecast");
        browser.press("ArrowDown");
        assert_eq!(browser.text("[aria-selected] strong"), "RequestForecast");
        browser.press("ArrowUp");
        assert_eq!(browser.text("[aria-selected] strong"), "Forecast");
    });
}

#[test]
fn an_unknown_address_says_so() {
    browse(HARBOUR, "#class/100%", |browser| assert_eq!(browser.text("h1"), "Not in this model"));
}

#[test]
fn a_narrow_screen_needs_no_sideways_scrolling() {
    browse(&rpr_netn_link16(), "#class/BaseEntity.PhysicalEntity.Platform.Aircraft", |browser| {
        let phone = json!({ "width": 360, "height": 740, "deviceScaleFactor": 1, "mobile": true });
        browser.call("Emulation.setDeviceMetricsOverride", &phone);
        assert_eq!(browser.evaluate("document.documentElement.scrollWidth"), 360);
        browser.click("#menu");
        assert_eq!(browser.evaluate("document.querySelector('nav').checkVisibility()"), true);
    });
}
