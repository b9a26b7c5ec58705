//! What each RTI is known to fail. `docs/rtis.md` tells users the same.

/// The start of some scenarios' names, and the reason.
type Failures = &'static [(&'static str, &'static str)];

const OPENRTI: Failures = &[
    ("interactions::one_without_parameters", "OpenRTI loses interactions without parameters"),
    ("ownership::", "OpenRTI has no ownership management"),
    ("processes::a_killed_server", "OpenRTI does not tell that its server has died"),
];

const CERTI: Failures = &[
    ("time::messages_come_in_the_order", CERTI_ORDER),
    ("time::an_advance_can_stop", CERTI_ORDER),
    ("time::two_federates_keep_in_step", CERTI_ORDER),
    ("time::a_removal_comes_after", CERTI_ORDER),
    ("time::an_answer_to_a_late_joiner", CERTI_ORDER),
    ("time::integer_time", "CERTI has no HLAinteger64Time"),
    ("time::a_late_regulator", "CERTI starts a late regulator in its peers' past"),
    ("ownership::an_owner_can_keep", "CERTI cannot refuse a release"),
    ("ownership::an_offer_is_taken_up", "an offer crashes CERTI's server"),
    ("ownership::what_is_divested", "CERTI does not tell peers of attributes without an owner"),
    ("ownership::a_whole_object", "CERTI does not move the privilege to delete"),
    ("processes::a_killed_peer", "CERTI keeps a dead federate's objects"),
];
const CERTI_ORDER: &str = "CERTI orders by time only what the FOM marks TimeStamp";

const PORTICO: Failures = &[
    ("objects::a_name_is_taken_before", "Portico reserves a name without asking its peers"),
    ("objects::an_attribute_tells", PORTICO_TAGS),
    ("objects::rpr_tags", PORTICO_TAGS),
    ("interactions::tags_are", PORTICO_TAGS),
    ("points::a_point_carries_its_tag", PORTICO_TAGS),
    ("time::", "Portico loses updates with a time stamp, so time management is refused"),
    ("ownership::an_owner_can_keep", "Portico cannot refuse a release"),
    ("ownership::an_offer_is_taken_up", "Portico does not tell that an offer was taken"),
];
const PORTICO_TAGS: &str = "Portico garbles tags";

/// Why the RTI at `address` fails the scenario of that name, such as `time::integer_time_orders_too`, if it does.
pub fn reason(address: &str, scenario: &str) -> Option<&'static str> {
    failures(address).iter().find(|(prefix, _)| scenario.starts_with(prefix)).map(|(_, reason)| *reason)
}

fn failures(address: &str) -> Failures {
    #[cfg(feature = "evolved")]
    let vendor = fom_federate::rti::evolved::vendor();
    #[cfg(not(feature = "evolved"))]
    let vendor = "";
    match (address.starts_with("evolved:"), vendor) {
        (true, "OpenRTI") => OPENRTI,
        (true, "CERTI") => CERTI,
        (true, "Portico") => PORTICO,
        _ => &[],
    }
}
