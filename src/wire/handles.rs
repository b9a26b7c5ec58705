//! Names resolved once into an RTI's handles.

use std::borrow::Borrow;
use std::collections::HashMap;
use std::fmt::{self, Display};
use std::hash::Hash;

use crate::encoded::Encoded;
use crate::meta;

/// The handles `H` that an RTI gave to a class's attributes, an interaction's parameters, or the
/// paths of classes or interactions.
///
/// [`outgoing`](Self::outgoing) and [`incoming`](Self::incoming) let every call that gives or takes
/// names go by handle.
#[derive(Clone, Debug)]
pub struct Handles<H> {
    /// In order of length, then of name, so that a search rarely compares any text.
    by_name: Vec<(&'static str, H)>,
    by_handle: HashMap<H, &'static str>,
}

impl<H: Clone + Eq + Hash> Handles<H> {
    /// Asks `resolve` for the handle of each name.
    ///
    /// # Errors
    /// The first that `resolve` gives.
    pub fn new<E>(
        names: impl IntoIterator<Item = &'static str>,
        mut resolve: impl FnMut(&'static str) -> Result<H, E>,
    ) -> Result<Self, E> {
        let mut by_name = names.into_iter().map(|name| Ok((name, resolve(name)?))).collect::<Result<Vec<_>, E>>()?;
        by_name.sort_by_key(|&(name, _)| (name.len(), name));
        let by_handle = by_name.iter().map(|(name, handle)| (handle.clone(), *name)).collect();
        Ok(Self { by_name, by_handle })
    }

    /// Asks `resolve` for the handle of each attribute of `class`, the inherited ones too.
    ///
    /// # Errors
    /// The first that `resolve` gives.
    pub fn of_attributes<E>(
        class: &'static meta::Class,
        resolve: impl FnMut(&'static str) -> Result<H, E>,
    ) -> Result<Self, E> {
        Self::new(class.attributes().map(|attribute| attribute.name), resolve)
    }

    /// Asks `resolve` for the handle of each parameter of `interaction`, the inherited ones too.
    ///
    /// # Errors
    /// The first that `resolve` gives.
    pub fn of_parameters<E>(
        interaction: &'static meta::Interaction,
        resolve: impl FnMut(&'static str) -> Result<H, E>,
    ) -> Result<Self, E> {
        Self::new(interaction.all_parameters().map(|parameter| parameter.name), resolve)
    }

    /// The handle of a name.
    pub fn handle(&self, name: &str) -> Option<&H> {
        let first = self.by_name.partition_point(|(known, _)| known.len() < name.len());
        let mut same_length = self.by_name[first..].iter().take_while(|(known, _)| known.len() == name.len());
        same_length.find(|(known, _)| *known == name).map(|(_, handle)| handle)
    }

    /// The name of a handle.
    pub fn name(&self, handle: &H) -> Option<&'static str> {
        self.by_handle.get(handle).copied()
    }

    /// Every handle, to publish or subscribe to.
    pub fn all(&self) -> impl Iterator<Item = &H> {
        self.by_name.iter().map(|(_, handle)| handle)
    }

    /// The values to send, by handle.
    ///
    /// # Errors
    /// If one has no handle here, because the table is another class's.
    pub fn outgoing<'a>(&'a self, encoded: &'a Encoded) -> Result<impl Iterator<Item = (H, &'a [u8])>, NoHandle> {
        match encoded.iter().find(|(name, _)| self.handle(name).is_none()) {
            Some((name, _)) => Err(NoHandle { name }),
            None => Ok(encoded.iter().filter_map(|(name, bytes)| Some((self.handle(name)?.clone(), bytes)))),
        }
    }

    /// Received values, by name. Handles that are not here are skipped.
    pub fn incoming<B>(
        &self,
        values: impl IntoIterator<Item = (impl Borrow<H>, B)>,
    ) -> impl Iterator<Item = (&'static str, B)> {
        values.into_iter().filter_map(|(handle, bytes)| Some((self.name(handle.borrow())?, bytes)))
    }
}

/// A table of [`Handles`] does not have a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoHandle {
    /// The name.
    pub name: &'static str,
}

impl Display for NoHandle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "`{}` has no handle in this table", self.name)
    }
}

impl std::error::Error for NoHandle {}
