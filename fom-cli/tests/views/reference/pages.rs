//! What the pages show.

use super::{SCRIPT_CLASS, assert_target_in_view, browse, search};
use crate::views::{DEPOT, HARBOUR, MARKUP};

const BOLD_ATTRIBUTE: &str = r#"<b>"bold"</b> 100%/#1?"#;

#[test]
fn markup_is_shown_literally() {
    browse(MARKUP, "", |browser| {
        assert_eq!(browser.evaluate("document.title"), SCRIPT_CLASS);
        assert_eq!(search(browser, "<i>needle")[0], BOLD_ATTRIBUTE);
        browser.navigate(|browser| browser.click("[aria-selected]"));
        assert_eq!(browser.text("h1"), SCRIPT_CLASS);
        let semantics = r#"</script><!-- <img src=x onerror="alert('semantics')"> &amp; {data}"#;
        assert_eq!(browser.text("main .semantics"), semantics);
        assert_target_in_view(browser, BOLD_ATTRIBUTE);
        assert_eq!(browser.evaluate("document.querySelectorAll('img, b, i, body * script').length"), 0);
    });
}

#[test]
fn a_class_shows_what_it_inherits() {
    browse(HARBOUR, "#class/Vessel.Tug/Fuel", |browser| {
        assert_target_in_view(browser, "Fuel");
        assert_eq!(browser.text(".inheritance"), "HLAobjectRoot Vessel Tug");
        assert_eq!(
            browser.text("pre"),
            "port::TugBase::new( name: impl Into<String>, callsign: Callsign, length: Distance, bollard_pull: Force, )"
        );
    });
}

#[test]
fn each_accessor_says_what_it_is_for() {
    browse(HARBOUR, "#class/WeatherStation/SampleInterval", |browser| {
        let expected = [
            ["Rust type", "Interval"],
            ["read", "sample_interval"],
            ["listen", "on_sample_interval_changed"],
            ["anyone writes", "set_sample_interval"],
            ["owner writes", "set_next_sample_interval"],
            ["owner reads ahead", "next_sample_interval"],
            ["owner checks in", "check_sample_interval"],
        ];
        assert_eq!(browser.texts(".target .accessors :is(dt, dd)"), expected.concat());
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
fn one_page_lists_what_extensions_added() {
    browse(HARBOUR, "#class/Vessel/PilotOnBoard", |browser| {
        browser.navigate(|browser| browser.click(".target .tag"));
        let added = browser.texts("section:first-of-type .user");
        for expected in
            ["Vessel PilotOnBoard property", "NavigationStatus InQuarantine enumerator = 100", "Wind Height field"]
        {
            assert!(added.contains(&expected.to_owned()), "{added:#?}");
        }
        assert_eq!(browser.texts("section:first-of-type h3").len(), 5, "the files in examples/foms/site");
    });
    browse(DEPOT, "#extensions", |browser| assert_eq!(browser.texts(".user"), ["Truck Toll property"]));
}

#[test]
fn an_address_that_means_nothing_says_so() {
    browse(HARBOUR, "#class/100%", |browser| {
        assert_eq!(browser.text("h1"), "Not in this model");
        browser.go("#class/Vessel/PilotOnBoard");
        for (rest, member) in [("Fule", "Fule"), ("Fuel/Level", "Fuel/Level"), ("BollardPull", "BollardPull")] {
            browser.go(&format!("#class/Vessel/{rest}"));
            assert!(browser.text("[role=alert]").starts_with(&format!("Vessel has no member {member}.")));
            assert!(browser.is_in_sight("[role=alert]") && browser.texts(".target").is_empty());
        }
        browser.go("#class/Vessel/Fuel");
        assert!(browser.texts("[role=alert]").is_empty());
    });
}
