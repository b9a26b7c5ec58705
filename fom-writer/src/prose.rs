//! What only people read.

use crate::node::Node;

const PROSE: [&str; 5] = ["semantics", "notes", "noteReferences", "updateCondition", "serviceUtilization"];

/// What tells one FOM from another, and who may see it.
const IDENTITY: [&str; 5] = ["name", "type", "version", "securityClassification", "releaseRestriction"];

/// Takes the prose out of `node` and all that is in it.
pub fn remove(node: &mut Node) {
    if node.name == "modelIdentification" {
        node.children.retain(|row| IDENTITY.contains(&row.name.as_str()));
    }
    node.attributes.retain(|(name, _)| !PROSE.contains(name));
    node.children.retain(|child| !PROSE.contains(&child.name.as_str()));
    node.children.iter_mut().for_each(remove);
}
