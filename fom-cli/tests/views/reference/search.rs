//! The search box.

use super::{AIRCRAFT, assert_target_in_view, browse, search};
use crate::views::{DEPOT, HARBOUR};
use crate::{rpr_netn_link16, rpr3};

#[test]
fn a_number_is_never_part_of_a_longer_one() {
    browse(&rpr3(), "", |browser| {
        assert_eq!(search(browser, "EmitterNameEnum16 777"), [""; 0]);
        assert_eq!(search(browser, "EmitterNameEnum16 7770"), ["Aparna"]);
        assert_eq!(browser.text("[aria-selected] .value"), "= 7770");
    });
}

#[test]
fn a_value_comes_first_however_it_is_written() {
    browse(DEPOT, "", |browser| {
        // `GearName` stands on `Gears`, `Gear` is an attribute, and `Wanted` is the discriminant of `Command`.
        let named = ["Gears 3", "Gears=3", "Gears(3)", "Gears = 0x3", "0x3", "3", "gears 03", "GearName 3"];
        for query in named.into_iter().chain(["Gear=3", "Tanker.Gear=3", "Command 3", "Wanted(3)"]) {
            assert_eq!(search(browser, query)[0], "Road", "{query}");
        }
        for (query, expected) in [
            ("Gears 3", &["Road", "Crawl_3_1"][..]),
            ("Gears 15", &["Road"]),
            ("Gears 31", &["Crawl_31"]),
            ("Gears 20", &[]),
            ("Gears=-1", &["Back"]),
            ("Gears=0xFF", &["Back"]),
            ("Gears=0x1FF", &[]),
        ] {
            assert_eq!(search(browser, query), expected, "{query}");
        }
    });
}

#[test]
fn an_inherited_member_is_found_under_the_heirs_name() {
    browse(&rpr_netn_link16(), "", |browser| {
        for query in
            ["aircraft damage", "rpr::Aircraft::damage_state", "Platform.Aircraft.DamageState", "Aircraft.DamageState"]
        {
            assert_eq!(search(browser, query)[0], "DamageState", "{query}");
            assert_eq!(browser.text("[aria-selected] .where"), "property of Aircraft, from PhysicalEntity");
        }
        browser.navigate(|browser| browser.press("Enter"));
        assert_eq!(browser.evaluate("location.hash"), format!("{AIRCRAFT}/DamageState"));
        assert_target_in_view(browser, "DamageState");

        assert_eq!(search(browser, "CraterObjectTransaction.Location")[0], "Location");
        assert!(!search(browser, "aircraft").contains(&"DamageState".to_owned()));
    });
    browse(DEPOT, "", |browser| assert_eq!(search(browser, "Pallet.Slope"), ["Slope"]));
}

#[test]
fn every_spelling_of_an_attribute_finds_it_where_it_is_declared() {
    browse(&rpr_netn_link16(), "", |browser| {
        for query in ["damage_state", "DamageState", "damage state", "set_next_damage_state"] {
            assert_eq!(search(browser, query)[0], "DamageState", "{query}");
            assert_eq!(browser.text("[aria-selected] .where"), "property of PhysicalEntity");
        }
    });
}

#[test]
fn the_last_of_2854_enumerators_is_found_and_shown() {
    browse(&rpr3(), "#datatype/EmitterNameEnum16", |browser| {
        assert_eq!(browser.evaluate("document.querySelectorAll('.enumerator').length"), 2854);
        let last = browser.evaluate("[...document.querySelectorAll('.enumerator .name')].at(-1).textContent");
        let name = last.as_str().unwrap();
        assert_eq!(search(browser, &format!("EmitterNameEnum16::{name}"))[0], name);
        browser.navigate(|browser| browser.press("Enter"));
        assert_target_in_view(browser, name);
    });
}

#[test]
fn the_arrow_keys_choose_among_results() {
    browse(HARBOUR, "", |browser| {
        search(browser, "forecast");
        browser.press("ArrowDown");
        assert_eq!(browser.text("[aria-selected] strong"), "RequestForecast");
        browser.press("ArrowUp");
        assert_eq!(browser.text("[aria-selected] strong"), "Forecast");
    });
}
