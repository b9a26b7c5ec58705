//! What is printed.

use std::time::Duration;

use fom_rti::Envelope;
use fom_value::{Error, Value};

/// One thing that happened in the federation.
pub struct Event<'a> {
    pub kind: Kind,
    /// When it arrived, since 1970.
    pub received: Duration,
    pub class: &'a str,
    /// The object's name, unless it is an interaction.
    pub object: Option<&'a str>,
    /// The federate's name, if the RTI tells who it was.
    pub sender: Option<&'a str>,
    pub envelope: Envelope<'a>,
    /// In the FOM's order.
    pub members: &'a [Decoded<'a>],
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Discover,
    Update,
    Interaction,
    Remove,
}

impl Kind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Discover => "discover",
            Self::Update => "update",
            Self::Interaction => "interaction",
            Self::Remove => "remove",
        }
    }
}

/// An attribute or a parameter as it arrived.
pub struct Decoded<'a> {
    pub bytes: &'a [u8],
    pub reading: Reading<'a>,
}

pub enum Reading<'a> {
    Good(&'a str, Value<'a>),
    /// The bytes break the FOM.
    Bad(&'a str, Error),
    /// The federation has the member, and the model does not.
    Unknown,
}
