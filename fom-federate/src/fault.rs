//! What goes wrong without stopping the federate.

use std::fmt;

use crate::key::ObjectKey;

/// Something went wrong with one value, and the federate goes on. Each fault is also logged as a warning.
///
/// `object` is the object's key and `name` its name. An `error` about bytes has the path and the offset.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the texts of the enum and its variants cover the fields")]
pub enum Fault {
    /// The federation's FOM lacks a subclass that a declaration took in, so it is left out.
    MissingClass { class: &'static str },
    /// The federation's FOM lacks an attribute or parameter, so it is neither sent nor received.
    MissingMember { class: &'static str, member: &'static str },
    /// A peer sent bytes that the attribute's datatype does not allow. The attribute keeps its value.
    BadAttribute { object: ObjectKey, name: String, attribute: &'static str, error: fom::wire::Error },
    /// A peer sent bytes that a parameter's datatype does not allow. The interaction follows without it.
    BadParameter { interaction: &'static str, error: fom::wire::Error },
    /// An own value does not fit the FOM. It stays pending, and the object's other changes are sent.
    Unencodable { object: ObjectKey, name: String, error: fom::wire::Error },
    /// An attribute was written that this federate does not own. It is sent if the federate acquires the attribute
    /// before a peer's value replaces it.
    NotOwned { object: ObjectKey, name: String, attribute: &'static str },
    /// The RTI refused an update. The values stay pending, and the next step sends them again.
    UpdateRefused { object: ObjectKey, name: String, attributes: Vec<&'static str>, error: fom_rti::Error },
    /// The RTI refused an interaction after [`send`](crate::Federate::send) had returned.
    InteractionRefused { interaction: &'static str, error: fom_rti::Error },
    /// The RTI refused a call that the federate made by itself, such as the request for a new object's values.
    CallRefused { error: fom_rti::Error },
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::MissingClass { class } => write!(f, "the federation has no class `{class}`"),
            Self::MissingMember { class, member } => write!(f, "the federation has no `{member}` in `{class}`"),
            Self::BadAttribute { name, error, .. } => write!(f, "a peer sent bad bytes for {name:?}: {error}"),
            Self::BadParameter { interaction, error } => write!(f, "a peer sent bad bytes in `{interaction}`: {error}"),
            Self::Unencodable { name, error, .. } => write!(f, "a value of {name:?} cannot be encoded: {error}"),
            Self::NotOwned { name, attribute, .. } => {
                write!(f, "`{attribute}` of {name:?} was written, but this federate does not own it")
            }
            Self::UpdateRefused { name, attributes, error, .. } => {
                write!(f, "`{}` of {name:?} could not be sent: {error}", attributes.join("`, `"))
            }
            Self::InteractionRefused { interaction, error } => write!(f, "`{interaction}` could not be sent: {error}"),
            Self::CallRefused { error } => error.fmt(f),
        }
    }
}

impl std::error::Error for Fault {}
