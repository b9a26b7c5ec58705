//! An object's attributes, to and from the wire.

use crate::codec::error::Error;
use crate::encoded::{Encoded, Rejected};
use crate::object::traits::Object;

/// Sends and receives the attributes of any object.
///
/// Encoding gives committed values, never one that nobody set, and never a `None`. It fills a buffer
/// that the object keeps, so that a steady stream of updates allocates nothing.
pub trait Attributes: Object {
    /// What the last commit changed or set for the first time. The first commit counts the
    /// constructor's arguments.
    ///
    /// # Errors
    /// If the FOM cannot carry one of the values.
    #[inline]
    fn encode_changes(&mut self) -> Result<&Encoded, Error> {
        self.__state_mut().encode_changes()
    }

    /// Every attribute that is set.
    ///
    /// # Errors
    /// If the FOM cannot carry one of the values.
    fn encode_all(&mut self) -> Result<&Encoded, Error> {
        let state = self.__state_mut();
        state.encode(0..state.class().property_count())
    }

    /// Those of the named attributes that the class has and that are set, for a peer's update request.
    ///
    /// # Errors
    /// If the FOM cannot carry one of the values.
    fn encode_attributes(&mut self, names: impl IntoIterator<Item = impl AsRef<str>>) -> Result<&Encoded, Error> {
        let state = self.__state_mut();
        let class = state.class();
        state.encode(names.into_iter().filter_map(|name| class.attribute_index(name.as_ref())))
    }

    /// Stages received attributes for the next commit. Names that the class does not have are skipped.
    ///
    /// # Errors
    /// If some have bad bytes. Those stay as they were, and the others are staged.
    #[inline]
    fn reflect(
        &mut self,
        attributes: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<[u8]>)>,
    ) -> Result<(), Rejected> {
        let state = self.__state_mut();
        let mut errors = Vec::new();
        for (name, bytes) in attributes {
            if let Err(error) = state.reflect(name.as_ref(), bytes.as_ref()) {
                errors.push(error);
            }
        }
        Rejected::unless_empty(errors)
    }
}

impl<O: Object + ?Sized> Attributes for O {}
