//! An object's attributes by index, for code that keeps an RTI's handles in arrays.

use crate::codec::error::Error;
use crate::encoded::Encoded;
use crate::object::traits::Object;

/// [`Attributes`](super::Attributes) by [index](crate::meta::Class::attributes), for those who write a federate layer.
///
/// An index that the class does not have is skipped. The generated `prelude` does not have this trait.
pub trait Indexed: Object {
    /// As [`encode_attributes_into`](super::Attributes::encode_attributes_into).
    #[must_use = "these are the errors of the attributes that were left out"]
    fn encode_indices_into(&self, indices: impl IntoIterator<Item = usize>, out: &mut Encoded) -> Vec<Error> {
        self.__state().encode_into(&mut indices.into_iter(), out)
    }

    /// Stages a peer's value of one attribute.
    ///
    /// # Errors
    /// If the bytes are bad. The attribute then stays as it was.
    #[inline]
    fn reflect_index(&mut self, index: usize, bytes: &[u8]) -> Result<(), Error> {
        self.__state_mut().0.reflect(index, bytes)
    }

    /// As [`mark_pending`](super::Attributes::mark_pending).
    fn mark_index_pending(&mut self, index: usize) {
        self.__state_mut().0.mark_pending(index);
    }

    /// As [`is_set`](Object::is_set).
    fn is_index_set(&self, index: usize) -> bool {
        let state = self.__state();
        index < state.class.attribute_count() && state.set_slot(index).is_some()
    }

    /// Gives the object the name that an RTI chose for it.
    fn rename(&mut self, name: String) {
        self.__state_mut().0.name = name.into();
    }
}

impl<O: Object + ?Sized> Indexed for O {}
