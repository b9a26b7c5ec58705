//! Why a call on a federate failed.

use std::fmt;
use std::time::Duration;

use fom_rti::{Time, TimeKind};

use crate::fault::Fault;

/// The result of a call on a federate.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a call on a federate failed. It can go on after all of these but a lost connection.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Error {
    /// The RTI refused the call, lacks the service, or is out of reach.
    Rti(fom_rti::Error),
    /// The federation of this name does not exist, and there is no FOM to create it from.
    NoFom(String),
    /// The federation's FOM lacks the class with this path.
    MissingClass(&'static str),
    /// The class has no attribute with that key.
    UnknownAttribute {
        /// The class's path.
        class: &'static str,
        /// The key.
        attribute: String,
    },
    /// Another object has this name.
    NameTaken(String),
    /// The key's object has been deleted.
    StaleKey,
    /// A parameter's value does not fit the FOM.
    Unencodable(fom::wire::Error),
    /// A time is not of the federation's kind.
    WrongTime {
        /// The time.
        given: Time,
        /// The federation's kind, unless it is not a standard one.
        federation: Option<TimeKind>,
    },
    /// An advance to this time is under way, and the call must wait for its grant.
    Advancing(Time),
    /// The federate ran out of [patience](crate::Builder::patience). The same call goes on waiting.
    TimedOut {
        /// What did not come.
        awaited: &'static str,
        /// How long it waited.
        after: Duration,
    },
    /// So many events wait for a step that a wait was given up. Nothing is lost: step, and call again.
    Backlog(usize),
    /// The federate resigned, but its last changes did not all reach the federation.
    Unsent(Box<Fault>),
}

impl Error {
    /// Whether the connection to the RTI is lost.
    pub fn is_disconnected(&self) -> bool {
        matches!(self, Self::Rti(fom_rti::Error::Connection { .. }))
    }
}

impl From<fom_rti::Error> for Error {
    fn from(error: fom_rti::Error) -> Self {
        Self::Rti(error)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rti(error) => error.fmt(f),
            Self::NoFom(federation) => write!(
                f,
                "there is no federation {federation:?}; to create it, add `embed = true` to `fom!` or give the modules"
            ),
            Self::MissingClass(class) => write!(f, "the federation's FOM has no class `{class}`"),
            Self::UnknownAttribute { class, attribute } => write!(f, "`{class}` has no attribute {attribute:?}"),
            Self::NameTaken(name) => write!(f, "the name {name:?} is taken by another object"),
            Self::StaleKey => f.write_str("the object has been deleted"),
            Self::Unencodable(error) => write!(f, "the interaction cannot be encoded: {error}"),
            Self::WrongTime { given, federation } => {
                let federation = federation.map_or("a time of the RTI's own", TimeKind::name);
                write!(f, "{given} is in {}, but the federation uses {federation}", given.kind().name())
            }
            Self::Advancing(time) => write!(f, "the advance to {time} has not been granted yet"),
            Self::TimedOut { awaited, after } => write!(f, "{awaited} did not come within {after:?}"),
            Self::Backlog(count) => write!(f, "{count} events are waiting for a step"),
            Self::Unsent(fault) => write!(f, "resigned with changes unsent: {fault}"),
        }
    }
}

impl std::error::Error for Error {}
