//! Numbers that a back end gives out in place of its RTI's own handles. They mean nothing on another connection.

macro_rules! handles {
    ($($(#[$doc:meta])* $name:ident($number:ty);)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub $number);
    )*};
}

handles! {
    /// An object class.
    ObjectClassHandle(u32);
    /// An attribute. Subclasses inherit the handle with the attribute; unrelated classes may use the same number.
    AttributeHandle(u32);
    /// An interaction class.
    InteractionClassHandle(u32);
    /// A parameter. Subclasses inherit the handle with the parameter; unrelated classes may use the same number.
    ParameterHandle(u32);
    /// An object instance. While the federate stays joined, no other object gets the number.
    ObjectHandle(u64);
    /// A member of the federation.
    FederateHandle(u32);
}
