//! The names that the standard MIM gives a meaning.

use super::grammar::{INTERACTION_ROOT, OBJECT_ROOT};

/// Whether a class is one of the two roots.
pub fn is_root(name: &str) -> bool {
    matches!(name, OBJECT_ROOT | INTERACTION_ROOT)
}

/// Whether a name is one of those that the standard keeps for itself.
pub fn is_reserved(name: &str) -> bool {
    name.starts_with("HLA")
}

/// Whether a class directly under a root is the Management Object Model, which only an RTI implements.
pub fn is_mom(name: &str) -> bool {
    name == "HLAmanager"
}

/// Whether an attribute of the root is the privilege to delete, which carries no value.
pub fn is_privilege(name: &str) -> bool {
    let spellings =
        ["HLAprivilegeToDeleteObject", "HLAprivilegeToDelete", "privilegeToDeleteObject", "privilegeToDelete"];
    spellings.iter().any(|spelling| spelling.eq_ignore_ascii_case(name))
}
