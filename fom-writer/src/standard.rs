//! Where the two editions of the standard differ in what an RTI knows by itself.

use fom_model::omt::Edition;

// The names in each list are separated by white space.

const ONLY_2010: &str = "HLAhandle HLAhandleList HLAtransportationName HLAsynchPointStatus HLAsynchPointList
    HLAsynchPointFederate HLAsynchPointFederateList";

const ONLY_2025: &str = "HLAunsignedInteger8 HLAunsignedInteger16BE HLAunsignedInteger32BE HLAunsignedInteger64BE
    HLAunsignedInteger16LE HLAunsignedInteger32LE HLAunsignedInteger64LE HLAnormalizedObjectClassHandle
    HLAnormalizedInteractionClassHandle HLAnormalizedObjectInstanceHandle HLAfederateReference
    HLAobjectInstanceReference HLAsyncPointStatus HLAargumentType HLAserviceTypeEnum HLAfederateHandle
    HLAobjectClassHandle HLAattributeHandle HLAobjectInstanceHandle HLAinteractionClassHandle HLAparameterHandle
    HLAdimensionHandle HLAregionHandle HLAmessageRetractionHandle HLAtransportationTypeHandle HLAfederateHandleList
    HLAattributeHandleList HLAinteractionClassHandleList HLAfederateReferenceList HLAsyncPointList
    HLAsyncPointFederate HLAsyncPointFederateList HLAargument";

const CHANGED: &str = "HLAnormalizedFederateHandle HLAresignAction HLAorderType HLAargumentList
    HLAinteractionSubscription HLAobjectClassBasedCount HLAinteractionCount";

/// The user-supplied tags, in the schemas' order.
pub const TAGS: &str = "updateReflectTag sendReceiveTag deleteRemoveTag divestitureRequestTag
    divestitureCompletionTag acquisitionRequestTag requestUpdateTag";

/// The switches, in the schema's order.
pub fn switches(edition: Edition) -> &'static str {
    match edition {
        Edition::Evolved => {
            "autoProvide conveyRegionDesignatorSets conveyProducingFederate attributeScopeAdvisory
            attributeRelevanceAdvisory objectClassRelevanceAdvisory interactionRelevanceAdvisory serviceReporting
            exceptionReporting delaySubscriptionEvaluation automaticResignAction"
        }
        Edition::Hla4 => {
            "autoProvide conveyRegionDesignatorSets attributeScopeAdvisory attributeRelevanceAdvisory
            objectClassRelevanceAdvisory interactionRelevanceAdvisory serviceReporting exceptionReporting
            delaySubscriptionEvaluation nonRegulatedGrant automaticResignAction allowRelaxedDDM
            advisoriesUseKnownClass sendServiceReportsToFile"
        }
    }
}

/// Whether a standard datatype is missing from that edition's MIM.
pub fn lacks(edition: Edition, datatype: &str) -> bool {
    lists(if edition == Edition::Hla4 { ONLY_2010 } else { ONLY_2025 }, datatype)
}

/// Whether both MIMs have a standard datatype, but not the same one.
pub fn is_changed(datatype: &str) -> bool {
    lists(CHANGED, datatype)
}

fn lists(names: &str, name: &str) -> bool {
    names.split_whitespace().any(|listed| listed == name)
}
