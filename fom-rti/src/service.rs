//! The names of the services, for errors.

use std::fmt;

macro_rules! services {
    ($($variant:ident $name:literal,)*) => {
        /// One of the RTI's services. It prints as the standard names it.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Service {
            $(#[doc = concat!("`", $name, "`")] $variant,)*
        }

        impl Service {
            /// The name in the standard's programming interfaces.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }
        }
    };
}

services! {
    Connect "connect",
    Disconnect "disconnect",
    CreateFederation "createFederationExecution",
    DestroyFederation "destroyFederationExecution",
    Join "joinFederationExecution",
    Resign "resignFederationExecution",
    FederateName "getFederateName",
    ObjectClass "getObjectClassHandle",
    Attribute "getAttributeHandle",
    InteractionClass "getInteractionClassHandle",
    Parameter "getParameterHandle",
    PublishAttributes "publishObjectClassAttributes",
    SubscribeAttributes "subscribeObjectClassAttributes",
    PublishInteraction "publishInteractionClass",
    SubscribeInteraction "subscribeInteractionClass",
    ReserveName "reserveObjectInstanceName",
    ReleaseName "releaseObjectInstanceName",
    RegisterObject "registerObjectInstance",
    ObjectName "getObjectInstanceName",
    Update "updateAttributeValues",
    RequestUpdate "requestAttributeValueUpdate",
    DeleteObject "deleteObjectInstance",
    SendInteraction "sendInteraction",
    RegisterPoint "registerFederationSynchronizationPoint",
    AchievePoint "synchronizationPointAchieved",
    EnableRegulation "enableTimeRegulation",
    EnableConstraint "enableTimeConstrained",
    EnableAsynchronousDelivery "enableAsynchronousDelivery",
    ChangeAttributeOrder "changeAttributeOrderType",
    ChangeInteractionOrder "changeInteractionOrderType",
    RequestAdvance "timeAdvanceRequest",
    RequestNextMessage "nextMessageRequest",
    Acquire "attributeOwnershipAcquisition",
    Divest "unconditionalAttributeOwnershipDivestiture",
    DivestIfWanted "attributeOwnershipDivestitureIfWanted",
    DenyRelease "attributeOwnershipReleaseDenied",
    Offer "negotiatedAttributeOwnershipDivestiture",
    ConfirmDivestiture "confirmDivestiture",
    Poll "evokeCallback",
}

impl fmt::Display for Service {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.name())
    }
}
