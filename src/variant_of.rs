//! What `hla::AnyObject` and `hla::AnyInteraction` list for each of their variants.

/// The constructor of the variant of the enum `E` that holds a `T`.
#[derive(Debug)]
pub struct VariantOf<T, E>(pub fn(T) -> E);
