//! Why a session is over.

use std::time::Duration;
use std::{fmt, io};

use prost::DecodeError;

use super::wire::alternatives::Unreadable;
use super::wire::{Malformed, Sequence};
use crate::error::Error;
use crate::service::Service;

/// What ends a session for good.
#[derive(Debug)]
pub enum Fault {
    Start(io::Error),
    StartRefused { status: u32 },
    Resume { after: Duration, cause: io::Error },
    ResumeRefused { status: u32 },
    NoAnswer { after: Duration },
    Malformed(Malformed),
    Unreadable(Unreadable),
    OutOfPlace { code: u32 },
    Unnumbered { code: u32 },
    OtherSession { found: u64, ours: u64 },
    NeverSent { number: Sequence },
    WrongResult { call: usize, result: usize },
    BadResult { service: Service, error: DecodeError },
    BadTime { length: usize },
    Backlog { limit: usize },
    Unconfirmed { limit: usize },
    Told { description: String },
    Wait(io::Error),
    Ended,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Start(cause) => write!(f, "cannot start a session: {cause}"),
            Self::StartRefused { status } => {
                let reason = refusal(*status, ["it does not speak version 1", "it is out of resources"]);
                write!(f, "the server refused a session: {reason} (status {status})")
            }
            Self::Resume { after, cause } => {
                write!(f, "the connection dropped, and could not be resumed within {after:?}: {cause}")
            }
            Self::ResumeRefused { status } => {
                let reason = refusal(*status, ["it does not know the session", "it has kept too few frames"]);
                write!(f, "the connection dropped, and the server refused to resume: {reason} (status {status})")
            }
            Self::NoAnswer { after } => write!(f, "the server did not answer within {after:?}"),
            // A TLS alert starts with the bytes 21 and 3.
            Self::Malformed(Malformed::TooLong { length, .. }) if length >> 16 == 0x1503 => {
                write!(f, "the server seems to speak TLS, for which the address starts with `fedpros://`")
            }
            Self::Malformed(what) => write!(f, "the server sent {what}"),
            Self::Unreadable(what) => write!(f, "the server sent {what}"),
            Self::OutOfPlace { code } => write!(f, "the server sent a frame of type {code} out of place"),
            Self::Unnumbered { code } => write!(f, "the server sent a frame of type {code} with no number"),
            Self::OtherSession { found, ours } => {
                write!(f, "the server sent a frame of session {found:#x}, but this is session {ours:#x}")
            }
            Self::NeverSent { number } => {
                write!(f, "the server answered frame {number}, which awaits no answer")
            }
            Self::WrongResult { call, result } => {
                write!(f, "the server answered call {call} with result {result}, as a draft of the standard may")
            }
            Self::BadResult { service, error } => write!(f, "the server sent a bad result of {service} ({error})"),
            Self::BadTime { length } => write!(f, "the server sent a time of {length} bytes, not 8"),
            Self::Backlog { limit } => {
                write!(f, "more than {} MiB of callbacks are waiting for this federate", limit >> 20)
            }
            Self::Unconfirmed { limit } => {
                write!(f, "the server has not confirmed the last {} MiB of frames", limit >> 20)
            }
            Self::Told { description } => write!(f, "the RTI dismissed this federate: {description}"),
            Self::Wait(cause) => write!(f, "cannot wait for the socket: {cause}"),
            Self::Ended => write!(f, "the session has ended"),
        }
    }
}

/// What a status means, given the meanings of 1 and 2.
fn refusal(status: u32, [one, two]: [&'static str; 2]) -> &'static str {
    match status {
        1 => one,
        2 => two,
        _ => "it gave no reason",
    }
}

impl From<Malformed> for Fault {
    fn from(malformed: Malformed) -> Self {
        Self::Malformed(malformed)
    }
}

impl From<Unreadable> for Fault {
    fn from(unreadable: Unreadable) -> Self {
        Self::Unreadable(unreadable)
    }
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        Self::connection(fault.to_string())
    }
}
