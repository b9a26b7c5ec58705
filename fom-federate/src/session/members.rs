//! A class's attributes or parameters, between their indices in the model and their handles in the federation.

use std::hash::Hash;

use fom_rti::exception::NAME_NOT_FOUND;
use rustc_hash::FxHashMap;

use crate::error::{Error, Result};

pub(crate) struct Members<H> {
    pub names: Vec<&'static str>,
    /// A member that the federation lacks has none.
    handles: Vec<Option<H>>,
    indices: FxHashMap<H, usize>,
}

impl<H: Copy + Eq + Hash> Members<H> {
    pub fn resolve(names: Vec<&'static str>, mut find: impl FnMut(&str) -> fom_rti::Result<H>) -> Result<Self> {
        let handles: Vec<_> = names.iter().map(|name| if_found(find(name))).collect::<Result<_>>()?;
        let indices = handles.iter().enumerate().filter_map(|(index, handle)| Some(((*handle)?, index))).collect();
        Ok(Self { names, handles, indices })
    }

    #[inline]
    pub fn handle(&self, index: usize) -> Option<H> {
        self.handles[index]
    }

    #[inline]
    pub fn index(&self, handle: H) -> Option<usize> {
        self.indices.get(&handle).copied()
    }

    pub fn handles(&self, indices: impl IntoIterator<Item = usize>) -> Vec<H> {
        indices.into_iter().filter_map(|index| self.handle(index)).collect()
    }

    pub fn indices(&self, handles: &[H]) -> impl Iterator<Item = usize> {
        handles.iter().filter_map(|handle| self.index(*handle))
    }

    pub fn names(&self, indices: impl IntoIterator<Item = usize>) -> Vec<&'static str> {
        indices.into_iter().map(|index| self.names[index]).collect()
    }

    /// The indices of the members that the federation lacks.
    pub fn missing(&self) -> impl Iterator<Item = usize> {
        (0..self.names.len()).filter(|index| self.handles[*index].is_none())
    }
}

/// The handle of a class, or the error that names it.
pub(super) fn class_handle<H>(found: fom_rti::Result<H>, path: &'static str) -> Result<H> {
    if_found(found)?.ok_or(Error::MissingClass(path))
}

fn if_found<H>(found: fom_rti::Result<H>) -> Result<Option<H>> {
    match found {
        Err(error) if error.is(NAME_NOT_FOUND) => Ok(None),
        found => Ok(Some(found?)),
    }
}
