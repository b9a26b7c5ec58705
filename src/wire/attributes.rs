//! An object's attributes, to and from the wire.

use crate::codec::error::Error;
use crate::encoded::{Encoded, Rejected};
use crate::object::traits::Object;
use crate::slot::Origin;

/// Sends and receives the attributes of any object.
///
/// Encoding gives committed values, never one that nobody set, and never a `None`. Each way to encode has two forms:
///
/// - The plain one lends a buffer that the object keeps, and gives all the values or an error.
/// - The one that ends in `_into` fills a buffer of yours with the values that the FOM can carry, and returns an error
///   for each of the others.
///
/// A change is *pending* from its commit until one of these has handed it over, so an error loses nothing.
pub trait Attributes: Object {
    /// Hands over the pending changes that the owner made, the constructor's arguments among them.
    ///
    /// # Errors
    /// If the FOM cannot carry one of the values. All of them stay pending.
    #[inline]
    fn encode_changes(&mut self) -> Result<&Encoded, Error> {
        self.__state_mut().0.encode_changes(Origin::Owner)
    }

    /// As [`encode_changes`](Self::encode_changes). A value with an error stays pending.
    #[inline]
    #[must_use = "these are the errors of the attributes that were left out"]
    fn encode_changes_into(&self, out: &mut Encoded) -> Vec<Error> {
        self.__state().encode_changes_into(Origin::Owner, out)
    }

    /// Whether the owner has made changes that have not been handed over.
    #[inline]
    fn has_pending_changes(&self) -> bool {
        self.__state().has_pending_changes()
    }

    /// Makes the named attributes pending again, if they are set. Call it when the RTI did not take them.
    fn mark_pending(&mut self, names: impl IntoIterator<Item = impl AsRef<str>>) {
        let state = self.__state_mut().0;
        for name in names {
            if let Some(index) = state.class.attribute_index(name.as_ref()) {
                state.mark_pending(index);
            }
        }
    }

    /// Hands over the changes that came from peers, for a gateway to forward.
    ///
    /// # Errors
    /// If the FOM cannot carry one of the values. All of them stay pending.
    #[inline]
    fn encode_received(&mut self) -> Result<&Encoded, Error> {
        self.__state_mut().0.encode_changes(Origin::Peer)
    }

    /// As [`encode_received`](Self::encode_received).
    #[inline]
    #[must_use = "these are the errors of the attributes that were left out"]
    fn encode_received_into(&self, out: &mut Encoded) -> Vec<Error> {
        self.__state().encode_changes_into(Origin::Peer, out)
    }

    /// Every attribute that is set. Pending changes stay pending.
    ///
    /// # Errors
    /// If the FOM cannot carry one of the values.
    fn encode_all(&mut self) -> Result<&Encoded, Error> {
        let state = self.__state_mut().0;
        state.encode(&mut (0..state.class.attribute_count()))
    }

    /// As [`encode_all`](Self::encode_all).
    #[must_use = "these are the errors of the attributes that were left out"]
    fn encode_all_into(&self, out: &mut Encoded) -> Vec<Error> {
        let state = self.__state();
        state.encode_into(&mut (0..state.class.attribute_count()), out)
    }

    /// Those of the named attributes that the class has and that are set, for a peer's update request.
    ///
    /// # Errors
    /// If the FOM cannot carry one of the values.
    fn encode_attributes(&mut self, names: impl IntoIterator<Item = impl AsRef<str>>) -> Result<&Encoded, Error> {
        let state = self.__state_mut().0;
        let class = state.class;
        state.encode(&mut names.into_iter().filter_map(|name| class.attribute_index(name.as_ref())))
    }

    /// As [`encode_attributes`](Self::encode_attributes).
    #[must_use = "these are the errors of the attributes that were left out"]
    fn encode_attributes_into(
        &self,
        names: impl IntoIterator<Item = impl AsRef<str>>,
        out: &mut Encoded,
    ) -> Vec<Error> {
        let state = self.__state();
        state.encode_into(&mut names.into_iter().filter_map(|name| state.class.attribute_index(name.as_ref())), out)
    }

    /// Stages a peer's attributes for the next commit. They are named as in the FOM, and other names are skipped.
    ///
    /// # Errors
    /// If some have bad bytes. Those stay as they were, and the others are staged.
    #[inline]
    fn reflect(
        &mut self,
        attributes: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<[u8]>)>,
    ) -> Result<(), Rejected> {
        let (state, mut errors) = (self.__state_mut().0, Vec::new());
        for (name, bytes) in attributes {
            let Some(index) = state.index_on_wire(name.as_ref()) else { continue };
            if let Err(error) = state.reflect(index, bytes.as_ref()) {
                errors.push(error);
            }
        }
        Rejected::unless_empty(errors)
    }
}

impl<O: Object + ?Sized> Attributes for O {}
