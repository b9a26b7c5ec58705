//! A screen of 320 pixels.

use serde_json::{Value, json};

use super::{AIRCRAFT, assert_target_in_view, browse, search};
use crate::browser::Browser;
use crate::views::{HARBOUR, MARKUP};
use crate::{rpr_netn_link16, rpr3};

fn narrow(browser: &mut Browser) {
    let phone = json!({ "width": 320, "height": 568, "deviceScaleFactor": 1, "mobile": false });
    browser.call("Emulation.setDeviceMetricsOverride", &phone);
    browser.settle();
}

fn assert_nothing_scrolls_sideways(browser: &mut Browser) {
    let wide = "[...document.querySelectorAll('html, nav, #results')].filter((e) => e.scrollWidth > e.clientWidth)";
    assert_eq!(browser.evaluate(&format!("{wide}.map((e) => e.tagName)")), json!([]));
}

/// Opens every page, asserts that it fits and that its links lead somewhere, and gives the numbers of pages.
fn crawl(model: &[impl AsRef<str>]) -> Value {
    let mut report = Value::Null;
    browse(model, "", |browser| {
        narrow(browser);
        report = browser.evaluate(include_str!("../crawl.js"));
    });
    assert_eq!((&report["wide"], &report["broken"]), (&json!([]), &json!([])));
    report
}

#[test]
fn no_page_of_rpr_netn_and_link_16_is_too_wide_or_has_a_broken_link() {
    let pages = crawl(&rpr_netn_link16());
    assert_eq!(pages["classes"], 123, "122 and the root");
    assert!(pages["datatypes"].as_u64().unwrap() > 500);
    assert!(pages["notes"].as_u64().unwrap() > 121, "RPR 2 alone has 121");
}

#[test]
fn no_page_of_rpr_3_is_too_wide_or_has_a_broken_link() {
    assert_eq!(crawl(&rpr3())["classes"], 95, "94 and the root");
}

#[test]
fn no_page_with_extensions_or_markup_is_too_wide_or_has_a_broken_link() {
    crawl(HARBOUR);
    crawl(MARKUP);
}

#[test]
fn offsets_and_results_do_not_scroll_sideways() {
    browse(&rpr_netn_link16(), "#class/EnvironmentProcess/EnvironmentRecData", |browser| {
        narrow(browser);
        while browser
            .evaluate("[...document.querySelectorAll('.target details:not([open])')].map((e) => e.open = true)")
            != json!([])
        {
            browser.settle();
        }
        assert!(browser.texts(".target .line").len() > 100);
        assert_nothing_scrolls_sideways(browser);
        assert!(!search(browser, "InformSimulationManager").is_empty());
        assert_nothing_scrolls_sideways(browser);
    });
}

#[test]
fn the_header_hides_neither_a_tall_target_nor_the_focus() {
    browse(&rpr_netn_link16(), "", |browser| {
        narrow(browser);
        browser.go(&format!("{AIRCRAFT}/Spatial"));
        assert_target_in_view(browser, "Spatial");
        for _ in 0..12 {
            browser.tab_back();
            assert!(browser.is_in_sight(":focus"), "{}", browser.text(":focus"));
        }
    });
}

#[test]
fn the_menu_opens_at_the_current_item_and_closes_with_escape() {
    browse(&rpr_netn_link16(), "", |browser| {
        narrow(browser);
        browser.go("#datatype/VelocityVectorStruct");
        browser.click("#menu");
        assert_eq!(browser.text("nav :focus"), "VelocityVectorStruct");
        assert!(browser.is_in_sight("nav [aria-current]"));
        assert_nothing_scrolls_sideways(browser);
        browser.press("Escape");
        assert!(browser.is_in_sight("h1") && browser.is_in_sight("#menu:focus"));

        browser.click("#menu");
        browser.click("nav [aria-current]");
        assert!(browser.is_in_sight("h1"));
    });
}
