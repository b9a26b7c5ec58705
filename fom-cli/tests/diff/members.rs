//! Members that move, and those of the MOM.

use super::{DEPTH, changes, evolved, fault, replacing};

/// A root with two top classes, one of which has a subclass. Those named in `holders` declare `Depth`.
fn fleet(holders: &[&str]) -> String {
    let class = |name: &str, below: &str| {
        format!(
            r#"<objectClass name="{name}">{}{below}</objectClass>"#,
            if holders.contains(&name) { DEPTH } else { "" }
        )
    };
    let tops = class("Ship", &class("Tug", "")) + &class("Buoy", "");
    evolved(&format!("<objects>{}</objects>", class("HLAobjectRoot", &tops))).replace("Length", "HLAcount")
}

#[test]
fn a_move_breaks_the_wire_only_if_a_class_loses_the_member() {
    assert_eq!(changes(&fleet(&["Tug"]), &fleet(&["Ship"])), ["source changed Ship.Depth"]);
    assert_eq!(changes(&fleet(&["Ship"]), &fleet(&["Tug"])), ["wire changed Ship.Tug.Depth"]);
    assert_eq!(changes(&fleet(&["Ship"]), &fleet(&["Buoy"])), ["wire removed Ship.Depth", "safe added Buoy.Depth"]);
    let root = fleet(&["HLAobjectRoot"]);
    assert_eq!(changes(&root, &fleet(&["Ship", "Buoy"])), ["source changed Ship.Depth", "source changed Buoy.Depth"]);
    assert_eq!(changes(&root, &fleet(&["Ship"])), ["wire changed Ship.Depth"]);
}

#[test]
fn a_member_that_moves_is_still_compared() {
    let retyped = fleet(&["Ship"]).replace("HLAcount", "HLAoctet");
    assert_eq!(changes(&fleet(&["Tug"]), &retyped), ["wire changed Ship.Depth", "source changed Ship.Depth"]);
}

#[test]
fn a_required_value_is_reported() {
    replacing(DEPTH, &DEPTH.replace("/>", r#" valueRequired="true"/>"#), &["safe changed Ship.Depth"]);
}

#[test]
fn what_modules_add_to_the_mom_is_compared() {
    assert_eq!(fault("mom/mom-ext"), ["wire changed HLAmanager.HLAfederate.Mine"]);
    assert_eq!(fault("mom/mom-ext-i"), ["wire removed HLAmanager.Mine"]);
    let federate = |attribute| {
        evolved(&format!(
            r#"<objects><objectClass name="HLAmanager"><objectClass name="HLAfederate">
            <attribute name="{attribute}" dataType="HLAcount"/></objectClass></objectClass></objects>"#
        ))
    };
    assert_eq!(changes(&federate("Mine"), &evolved("")), ["wire removed HLAmanager.HLAfederate.Mine"]);
    assert_eq!(changes(&federate("HLAupdatesSent"), &evolved("")), [""; 0], "the RTI has it either way");
}
