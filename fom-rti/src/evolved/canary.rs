//! Finds out that an RTI has forgotten a federate's declarations, which no callback tells.
//!
//! The canary is a publication of the root interaction. It is tested by sending that with a parameter of another class.
//! The RTI refuses this either way, so nothing reaches a peer, and its reason shows whether the class is still published.

use fom_evolved::Value;

use super::connection::Connection;
use super::stamp::stamp;
use crate::error::{Error, Result};
use crate::handle::{InteractionClassHandle, ParameterHandle};
use crate::service::Service;

const ROOT: &str = "HLAinteractionRoot";
/// A class of the standard's management module, which every federation has, and its parameter.
const OTHER_CLASS: &str = "HLAinteractionRoot.HLAmanager.HLAfederate";
const OTHER_PARAMETER: &str = "HLAfederate";

pub(super) struct Canary {
    root: InteractionClassHandle,
    foreign: ParameterHandle,
}

impl Canary {
    pub fn declare(rti: &mut Connection) -> Result<Self> {
        let root = rti.call(Service::InteractionClass, |rti| rti.interaction_class(ROOT))?;
        let other = rti.call(Service::InteractionClass, |rti| rti.interaction_class(OTHER_CLASS))?;
        let foreign = rti.call(Service::Parameter, |rti| rti.parameter(other, OTHER_PARAMETER))?;
        let canary = Self { root: InteractionClassHandle(root), foreign: ParameterHandle(foreign) };
        canary.declare_again(rti)?;
        Ok(canary)
    }

    pub fn declare_again(&self, rti: &mut Connection) -> Result<()> {
        rti.call(Service::PublishInteraction, |rti| rti.publish_interaction(self.root.0))
    }

    pub fn is_remembered(&self, rti: &mut Connection) -> Result<bool> {
        let values = [Value { handle: self.foreign.0, bytes: &[] }];
        match rti.call(Service::SendInteraction, |rti| rti.send(self.root.0, &values, &[], stamp(None))) {
            Err(lost @ Error::Connection { .. }) => Err(lost),
            Err(refusal) => Ok(!refusal.is("InteractionClassNotPublished")),
            Ok(()) => Ok(true),
        }
    }
}
