//! What the standard fixes: the rows of its MIM that a complete FOM repeats, and the names in its tables.

use fom_model::omt::{Edition, INTERACTION_ROOT, OBJECT_ROOT, Tag};

use crate::node::Node;

pub const RELIABLE: &str = "HLAreliable";

/// Each standard transportation, and whether it is reliable.
const TRANSPORTATIONS: [(&str, &str); 2] = [(RELIABLE, "Yes"), ("HLAbestEffort", "No")];

/// The order that RTIs take where a module states none.
pub const DEFAULT_ORDER: &str = "TimeStamp";

// The names in each list are separated by white space.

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

/// The root of the classes with that tag, without its members.
pub fn root(tag: &Tag) -> Node {
    let properties: &[_] = match tag {
        Tag::ObjectClass => &[("name", OBJECT_ROOT), ("sharing", "Neither")],
        _ => {
            &[("name", INTERACTION_ROOT), ("sharing", "Neither"), ("transportation", RELIABLE), ("order", "TimeStamp")]
        }
    };
    Node::row(tag.as_str(), properties)
}

/// The one attribute of the object root.
pub fn privilege(edition: Edition) -> Node {
    let mut properties = vec![
        ("name", "HLAprivilegeToDeleteObject"),
        ("dataType", "HLAtoken"),
        ("updateType", "Static"),
        ("updateCondition", "NA"),
    ];
    properties.extend((edition == Edition::Hla4).then_some(("valueRequired", "false")));
    properties.extend([
        ("ownership", "DivestAcquire"),
        ("sharing", "PublishSubscribe"),
        ("transportation", RELIABLE),
        ("order", "TimeStamp"),
    ]);
    Node::row("attribute", &properties)
}

pub fn is_transportation(name: &str) -> bool {
    TRANSPORTATIONS.iter().any(|&(standard, _)| standard == name)
}

pub fn transportations() -> [Node; 2] {
    TRANSPORTATIONS.map(|(name, reliable)| Node::row("transportation", &[("name", name), ("reliable", reliable)]))
}

/// A dimension that no module declares: the MIM's of that name, or one about which nothing more is said.
pub fn dimension(name: &str, edition: Edition) -> Node {
    let (input, upper_bound) = match name {
        "HLAfederate" => (Some("HLAnormalizedFederateHandle"), None),
        "HLAserviceGroup" => (Some("HLAnormalizedServiceGroup"), Some("7")),
        _ => (None, None),
    };
    let is_hla4 = edition == Edition::Hla4;
    let required = |tag: &str| is_hla4.then(|| Node::leaf(tag, "NA"));
    let datatype = input.map(|name| Node::leaf("dataType", name));
    let properties = [
        Some(Node::leaf("name", name)),
        if is_hla4 { Some(Node::branch("inputDataTypes", datatype)) } else { datatype },
        required("inputDataDescription"),
        upper_bound.map(|bound| Node::leaf("upperBound", bound)),
        required("normalization"),
        required("outputDataSemantics"),
        input.map(|_| Node::leaf("value", "Excluded")),
    ];
    Node::branch("dimension", properties.into_iter().flatten())
}
