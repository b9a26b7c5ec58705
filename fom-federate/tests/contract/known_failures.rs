//! What each RTI is known to fail.

/// Why the RTI at `address` fails the scenario of that name, such as `time::integer_time_orders_too`, if it does.
pub fn reason(address: &str, scenario: &str) -> Option<&'static str> {
    failures(address).iter().find(|(prefix, _)| scenario.starts_with(prefix)).map(|(_, reason)| *reason)
}

/// The start of some scenarios' names, and the reason.
fn failures(_address: &str) -> &'static [(&'static str, &'static str)] {
    &[]
}
