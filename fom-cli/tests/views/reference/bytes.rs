//! Offsets and discriminants.

use super::{AIRCRAFT, browse};
use crate::rpr_netn_link16;
use crate::views::DEPOT;

#[test]
fn offsets_count_from_the_start_of_the_attribute() {
    browse(&rpr_netn_link16(), &format!("{AIRCRAFT}/Spatial"), |browser| {
        browser.click(".target summary");
        let second = ".target .offsets > details:nth-of-type(2) > summary";
        assert_eq!(browser.text(second), "SpatialFPW when DeadReckoningAlgorithm is DRM_FPW (2)");
        browser.click(second);
        // The discriminant and its padding take 8 bytes, the location 24, a padded flag 4, and the orientation 12.
        let lines = browser.texts(".target .line");
        assert!(lines.contains(&"48 12 VelocityVector : VelocityVectorStruct".to_owned()), "{lines:#?}");
        assert!(lines.contains(&"56 4 ZVelocity : VelocityMeterPerSecondFloat32".to_owned()), "{lines:#?}");
    });
}

#[test]
fn an_array_shows_its_first_element() {
    browse(DEPOT, "#class/Truck/Load", |browser| {
        browser.click(".target summary");
        assert_eq!(browser.texts(".target .at"), ["offset", "0", "4", "8", "8", "9", "12", "16"]);
        assert!(browser.text(".target .hint").contains("the first element's"));
    });
}

#[test]
fn a_datatype_says_where_it_counts_from_and_what_chooses_each_alternative() {
    browse(DEPOT, "#datatype/Command", |browser| {
        assert!(browser.text(".hint").starts_with("Offsets count bytes from the start of Command."));
        let captions =
            ["Carry when Wanted is Back (-1) or Road (3, [10..19])", "Idle when Wanted is any other value (HLAother)"];
        assert_eq!(browser.texts("figcaption"), captions);
    });
}
