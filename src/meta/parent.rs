//! How the constant of a class or an interaction finds its parent's.

/// A generated type whose metadata is an `M`, or what stands above the root.
pub trait Parent<M: 'static> {
    /// The parent of those directly below it.
    ///
    /// It is the one constant on the way to the root, because each counts against rustc's recursion limit.
    const AS_PARENT: Option<&'static M>;
}
