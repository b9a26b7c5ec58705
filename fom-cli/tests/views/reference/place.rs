//! The reader's place, focus and theme, through the history and a reload.

use super::{AIRCRAFT, assert_target_in_view, browse, search};
use crate::browser::Browser;
use crate::views::HARBOUR;
use crate::{rpr_netn_link16, rpr3};

/// The text that has the focus, and how far down the window it is.
fn place(browser: &mut Browser) -> (String, serde_json::Value) {
    (browser.text(":focus"), browser.evaluate("Math.round(document.activeElement.getBoundingClientRect().top)"))
}

/// Follows the link, and asserts that Back leads to it again, and that a reload keeps a later place.
fn assert_place_is_kept(browser: &mut Browser, link: &str) {
    browser.evaluate(&format!("document.querySelector({link:?}).focus()"));
    browser.settle();
    browser.evaluate("scrollBy(0, -40)");
    browser.settle();
    let before = place(browser);
    browser.navigate(|browser| drop(browser.evaluate("document.activeElement.click()")));
    let there = browser.text("h1");
    browser.navigate(|browser| drop(browser.evaluate("history.back()")));
    assert_eq!(place(browser), before);

    browser.tab_back();
    browser.evaluate("scrollBy(0, -25)");
    browser.settle();
    let moved = place(browser);
    assert_ne!(moved, before);
    browser.reload();
    assert_eq!(place(browser), moved);
    browser.navigate(|browser| drop(browser.evaluate("history.forward()")));
    assert_eq!(browser.text("h1"), there);
}

#[test]
fn back_and_reload_return_to_a_link_among_open_offsets() {
    browse(&rpr_netn_link16(), &format!("{AIRCRAFT}/Spatial"), |browser| {
        browser.click(".target summary");
        browser.click(".target .offsets > details:nth-of-type(4) > summary");
        assert_place_is_kept(browser, ".target [href$=VelocityVectorStruct]");
    });
}

#[test]
fn back_and_reload_return_to_the_middle_of_thousands_of_enumerators() {
    browse(&rpr3(), "#datatype/EmitterNameEnum16", |browser| {
        assert_place_is_kept(browser, ".later-block:nth-of-type(30) > :nth-child(7) a");
    });
}

#[test]
fn back_from_the_overview_keeps_the_place() {
    browse(HARBOUR, "#class/Vessel.Tug/Fuel", |browser| {
        let before = place(browser);
        browser.navigate(|browser| browser.click("#title"));
        browser.navigate(|browser| drop(browser.evaluate("history.back()")));
        assert_eq!(place(browser), before);
    });
}

#[test]
fn searching_leaves_the_page_where_it_is() {
    browse(HARBOUR, "#class/Vessel.Tug/Fuel", |browser| {
        let before = browser.evaluate("scrollY");
        search(browser, "e");
        (0..30).for_each(|_| browser.press("ArrowDown"));
        assert!(browser.is_in_sight("[aria-selected] strong"));
        assert_eq!(browser.evaluate("scrollY"), before);
    });
}

#[test]
fn the_result_for_the_current_address_is_scrolled_to() {
    browse(HARBOUR, "#class/Vessel/PilotOnBoard", |browser| {
        browser.evaluate("scrollTo(0, 0)");
        assert!(!browser.is_in_sight(".target .name"));
        search(browser, "PilotOnBoard");
        browser.press("Enter");
        browser.settle();
        assert_target_in_view(browser, "PilotOnBoard");
        assert_eq!(browser.text(":focus"), "PilotOnBoard");
    });
}

#[test]
fn the_theme_is_remembered() {
    browse(HARBOUR, "", |browser| {
        let background = |browser: &mut Browser| browser.evaluate("getComputedStyle(document.body).backgroundColor");
        let first = background(browser);
        browser.click("#theme");
        let chosen = background(browser);
        assert_ne!(chosen, first);
        browser.reload();
        assert_eq!(background(browser), chosen);
    });
}
