//! The standard's names of the exceptions that callers act on, for [`Error::is`](crate::Error::is).

/// A federation of that name has been created before.
pub const FEDERATION_EXISTS: &str = "FederationExecutionAlreadyExists";
/// There is no federation of that name.
pub const NO_SUCH_FEDERATION: &str = "FederationExecutionDoesNotExist";
/// The federation still has members, so it cannot be destroyed.
pub const FEDERATES_JOINED: &str = "FederatesCurrentlyJoined";
/// Another member of the federation has that name.
pub const FEDERATE_NAME_IN_USE: &str = "FederateNameAlreadyInUse";
/// The federation's FOM has no class or member of that name.
pub const NAME_NOT_FOUND: &str = "NameNotFound";
/// Another object has that name.
pub const OBJECT_NAME_IN_USE: &str = "ObjectInstanceNameInUse";
/// The object has been deleted, or was never discovered.
pub const OBJECT_NOT_KNOWN: &str = "ObjectInstanceNotKnown";
/// The caller does not own one of the attributes.
pub const ATTRIBUTE_NOT_OWNED: &str = "AttributeNotOwned";
/// The caller does not own the object's `HLAprivilegeToDeleteObject`.
pub const DELETE_PRIVILEGE_NOT_HELD: &str = "DeletePrivilegeNotHeld";
/// A time is of the wrong kind, or a stamp is earlier than the caller may send.
pub const INVALID_TIME: &str = "InvalidLogicalTime";
