//! What uses a datatype.

use super::browse;
use crate::rpr_netn;
use crate::views::DEPOT;

// The counts are those of a separate walk over the XML.
#[test]
fn every_class_and_interaction_that_carries_a_datatype_is_listed() {
    browse(&rpr_netn(), "#datatype/DamageStatusEnum32", |browser| {
        assert_eq!(browser.texts(".used-by h3"), ["Classes 58", "Interactions 14", "Fixed records 7", "Arrays 5"]);
        assert_eq!(browser.texts(".user > :is(.class, .interaction)").len(), 15, "those that declare the member");
        assert_eq!(browser.texts(".used-by a.class").len(), 58);

        browser.go("#datatype/VelocityVectorStruct");
        assert_eq!(browser.texts(".used-by h3")[..2], ["Classes 46", "Interactions 5"]);
        let first = browser.text(".user");
        assert!(first.starts_with("BaseEntity Spatial › SpatialF") && first.ends_with("› VelocityVector"), "{first}");
        assert!(browser.texts(".heirs a").contains(&"Aircraft".to_owned()));

        browser.go("#datatype/OctetPadding32Array");
        assert!(browser.texts(".user").contains(&"AttributeValuePairStruct PaddingTo32".to_owned()));
    });
}

#[test]
fn the_way_leads_through_arrays_includes_aliases_and_discriminants() {
    browse(DEPOT, "#datatype/Angle", |browser| {
        let ways = ["Truck Tilt Load › Slope", "Shift Order › Carry › Slope", "Box Slope", "Pallet Slope"];
        assert_eq!(
            browser.texts(".user"),
            [&ways[..], &["Command Carry › Slope", "Pallets Slope", "Cargo Slope"]].concat()
        );
        assert_eq!(browser.texts(".heirs"), ["inherited by Tanker"]);
        browser.go("#datatype/Gears");
        assert_eq!(browser.texts(".user"), ["Truck Gear", "Shift Order › Wanted", "Command Wanted", "GearName"]);
    });
}
