//! The FOM's notes, and the defaults that they state.

use super::{browse, search};
use crate::rpr_netn_link16;
use crate::views::DEPOT;

#[test]
fn the_meaning_of_a_value_stands_with_the_attribute() {
    browse(&rpr_netn_link16(), "#class/EnvironmentObject.PointObject/DamagedAppearance", |browser| {
        assert!(browser.text(".target .cited").contains("1: damaged and 2: destroyed"));
        assert_eq!(search(browser, "DamagedAppearance 2")[..2], ["ModerateDamage", "DamagedAppearance"]);
    });
}

#[test]
fn a_note_is_text_and_leads_to_all_that_cite_it() {
    browse(DEPOT, "#class/Truck", |browser| {
        assert_eq!(browser.text(".summary .cited"), "Note Road Not for <b>rails</b>. See Reverse.");
        browser.navigate(|browser| browser.click(".summary .cited a:last-of-type"));
        assert_eq!(browser.text("main .semantics"), "A trailer jackknifes in -1.");
        assert_eq!(browser.texts(".user"), ["Truck Gear", "Gears Back", "Road"]);
    });
}

#[test]
fn a_label_is_its_modules_own_and_an_uncited_note_is_kept() {
    browse(DEPOT, "#class/Truck/Toll", |browser| {
        browser.navigate(|browser| browser.click(".target .cited a"));
        assert_eq!(browser.text("main .semantics"), "Paid at the gate.");
        assert_eq!(search(browser, "nothing cites"), ["Spare"]);
    });
}

#[test]
fn the_foms_default_is_told_from_rusts() {
    browse(DEPOT, "#class/Truck", |browser| {
        for (member, expected) in [
            ("Gear", "FOM default Second (2) Rust default Second"),
            ("Tilt", "FOM default whatever the road is Rust default 0"),
            ("Wheels", "FOM default 6 Rust default None"),
            ("Load", "Rust default empty"),
        ] {
            let facts = browser.texts(&format!("[data-member={member}] .facts :is(dt, dd)")).join(" ");
            assert!(facts.starts_with(expected), "{facts}");
        }
    });
}
