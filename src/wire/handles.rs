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
    by_name: Vec<Entry<H>>,
    by_handle: HashMap<H, &'static str>,
    /// Whether its maker chose to leave names out. Otherwise a missing one means the table of another class.
    is_subset: bool,
}

#[derive(Clone, Debug)]
struct Entry<H> {
    name: &'static str,
    rust_name: &'static str,
    handle: H,
}

/// A name in the FOM, and in Rust.
type Spellings = (&'static str, &'static str);

fn attributes(class: &'static meta::Class) -> impl Iterator<Item = Spellings> {
    class.attributes().map(|attribute| (attribute.name, attribute.rust_name))
}

fn parameters(interaction: &'static meta::Interaction) -> impl Iterator<Item = Spellings> {
    interaction.all_parameters().map(|parameter| (parameter.name, parameter.rust_name))
}

impl<H: Clone + Eq + Hash> Handles<H> {
    /// Asks `resolve` for the handle of each name, which is a key or is spelt as in the FOM.
    /// [`outgoing`](Self::outgoing) skips the values of all other names.
    ///
    /// # Errors
    /// The first that `resolve` gives.
    pub fn new<E>(
        names: impl IntoIterator<Item = &'static str>,
        mut resolve: impl FnMut(&'static str) -> Result<H, E>,
    ) -> Result<Self, E> {
        Self::subset(names.into_iter().map(|name| (name, name)), |name| resolve(name).map(Some))
    }

    /// Asks `resolve` for the handle of each attribute of `class`, the inherited ones too.
    ///
    /// # Errors
    /// The first that `resolve` gives.
    pub fn of_attributes<E>(
        class: &'static meta::Class,
        resolve: impl FnMut(&'static str) -> Result<H, E>,
    ) -> Result<Self, E> {
        Self::whole(attributes(class), resolve)
    }

    /// The same, where `resolve` gives `None` for an attribute that the federation lacks or that you do not publish.
    /// [`outgoing`](Self::outgoing) skips its values.
    ///
    /// # Errors
    /// The first that `resolve` gives.
    pub fn of_some_attributes<E>(
        class: &'static meta::Class,
        resolve: impl FnMut(&'static str) -> Result<Option<H>, E>,
    ) -> Result<Self, E> {
        Self::subset(attributes(class), resolve)
    }

    /// Asks `resolve` for the handle of each parameter of `interaction`, the inherited ones too.
    ///
    /// # Errors
    /// The first that `resolve` gives.
    pub fn of_parameters<E>(
        interaction: &'static meta::Interaction,
        resolve: impl FnMut(&'static str) -> Result<H, E>,
    ) -> Result<Self, E> {
        Self::whole(parameters(interaction), resolve)
    }

    /// The same, where `resolve` gives `None` for a parameter that the federation lacks.
    /// [`outgoing`](Self::outgoing) skips its values.
    ///
    /// # Errors
    /// The first that `resolve` gives.
    pub fn of_some_parameters<E>(
        interaction: &'static meta::Interaction,
        resolve: impl FnMut(&'static str) -> Result<Option<H>, E>,
    ) -> Result<Self, E> {
        Self::subset(parameters(interaction), resolve)
    }

    fn whole<E>(
        names: impl Iterator<Item = Spellings>,
        mut resolve: impl FnMut(&'static str) -> Result<H, E>,
    ) -> Result<Self, E> {
        Ok(Self { is_subset: false, ..Self::subset(names, |name| resolve(name).map(Some))? })
    }

    fn subset<E>(
        names: impl Iterator<Item = Spellings>,
        mut resolve: impl FnMut(&'static str) -> Result<Option<H>, E>,
    ) -> Result<Self, E> {
        let mut by_name = Vec::new();
        for (name, rust_name) in names {
            by_name.extend(resolve(name)?.map(|handle| Entry { name, rust_name, handle }));
        }
        by_name.sort_by_key(|entry| (entry.name.len(), entry.name));
        let by_handle = by_name.iter().map(|entry| (entry.handle.clone(), entry.name)).collect();
        Ok(Self { by_name, by_handle, is_subset: true })
    }

    /// The handle of a name, as the FOM or else Rust spells it.
    pub fn handle(&self, name: &str) -> Option<&H> {
        let in_rust = || self.by_name.iter().find(|entry| entry.rust_name == name).map(|entry| &entry.handle);
        self.handle_on_wire(name).or_else(in_rust)
    }

    fn handle_on_wire(&self, name: &str) -> Option<&H> {
        let first = self.by_name.partition_point(|entry| entry.name.len() < name.len());
        let mut same_length = self.by_name[first..].iter().take_while(|entry| entry.name.len() == name.len());
        same_length.find(|entry| entry.name == name).map(|entry| &entry.handle)
    }

    /// The name of a handle.
    pub fn name(&self, handle: &H) -> Option<&'static str> {
        self.by_handle.get(handle).copied()
    }

    /// Every handle, to publish or subscribe to.
    pub fn all(&self) -> impl Iterator<Item = &H> {
        self.by_name.iter().map(|entry| &entry.handle)
    }

    /// The values to send, by handle, without those that a table of some members leaves out.
    ///
    /// # Errors
    /// If a table of all members lacks one, because it is another class's.
    pub fn outgoing<'a>(&'a self, encoded: &'a Encoded) -> Result<impl Iterator<Item = (H, &'a [u8])>, NoHandle> {
        match encoded.iter().find(|(name, _)| !self.is_subset && self.handle_on_wire(name).is_none()) {
            Some((name, _)) => Err(NoHandle { name }),
            None => Ok(encoded.iter().filter_map(|(name, bytes)| Some((self.handle_on_wire(name)?.clone(), bytes)))),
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
