//! What a C++ exception means.

use fom_evolved::{Quirk, Vendor};

use crate::error::{Error, Result};
use crate::exception::{FEDERATE_NAME_IN_USE, NO_SUCH_FEDERATION};
use crate::service::Service;

const INTERNAL: &str = "RTIinternalError";

/// `thrown` is the exception's name and, on the next line, its text.
pub(super) fn interpret(vendor: &Vendor, service: Service, thrown: &str) -> Error {
    let (name, text) = thrown.split_once('\n').unwrap_or((thrown, ""));
    // Some RTIs repeat the name before the text, and Java adds a stack trace after it.
    let text = text.split_once(&format!("{name}:")).map_or(text, |(_, rest)| rest);
    let text = text.split_once("\n\tat ").map_or(text, |(words, _)| words).trim();
    // The standard has no exception for a missing service, so RTIs say it in words.
    let says = |words: &str| name == INTERNAL && text.to_ascii_lowercase().contains(words);

    if service == Service::Connect || name == "NotConnected" {
        Error::connection(format!("{name}: {text}"))
    } else if vendor.has(Quirk::LossIsInternalError) && says("network") {
        Error::connection(text)
    } else if says("not implemented") || says("not yet implemented") {
        Error::unsupported(service, format!("{} has not implemented it", vendor.name))
    } else if vendor.has(Quirk::MisnamesTakenFederateName) && name == "FederateAlreadyExecutionMember" {
        Error::exception(service, FEDERATE_NAME_IN_USE, text)
    } else if vendor.has(Quirk::MisnamesMissingFederation) && service == Service::Join && says("index 0 out of bounds")
    {
        Error::exception(service, NO_SUCH_FEDERATION, text)
    } else {
        Error::exception(service, name, text)
    }
}

/// `None` if the call failed only because that is how this RTI says no.
pub(super) fn unless_refused<T>(vendor: &Vendor, result: Result<T>) -> Result<Option<T>> {
    match result {
        Err(Error::Exception { name, text, .. })
            if vendor.has(Quirk::RefusalIsInternalError) && name == INTERNAL && text.is_empty() =>
        {
            Ok(None)
        }
        result => result.map(Some),
    }
}
