//! Choosing classes and attributes.

/// The attribute that every object has, and whose owner may delete the object. It has no value.
pub const PRIVILEGE_TO_DELETE: &str = "HLAprivilegeToDeleteObject";

/// Which classes a declaration is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// The class alone. To a subscriber, what belongs to a subclass then comes as this class.
    Class,
    /// The class and each of its subclasses in the model.
    Subclasses,
}

/// Some or all attributes of a class or an object.
///
/// A reference to a list of keys converts to it: `&[FerryBase::POSITION, FerryBase::SPEED]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attributes<'a> {
    /// Every attribute that the call can apply to, [`PRIVILEGE_TO_DELETE`] included.
    All,
    /// Those with these keys.
    Only(&'a [&'a str]),
}

impl<'a, L: AsRef<[&'a str]> + ?Sized> From<&'a L> for Attributes<'a> {
    fn from(keys: &'a L) -> Self {
        Self::Only(keys.as_ref())
    }
}
