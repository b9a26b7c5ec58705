//! The classes that the federate has declared, with their handles.

use std::any::Any;
use std::hash::Hash;
use std::ops::{Index, IndexMut};

use fom::meta;
use fom_rti::{AttributeHandle, InteractionClassHandle, ObjectClassHandle, ParameterHandle};
use rustc_hash::FxHashMap;

use super::members::Members;
use crate::arrival::Arrival;
use crate::error::{Error, Result};
use crate::index_set::IndexSet;
use crate::notice::Stored;
use crate::selection::{Attributes, PRIVILEGE_TO_DELETE};

/// Makes a remote object of one class, with this name.
pub(crate) type Discover = Box<dyn Fn(&str) -> Box<dyn Stored> + Send>;

/// Makes an `Incoming` of one class from its parameters by index, and tells what was wrong with them.
pub(crate) type Decode = Box<
    dyn Fn(&mut dyn Iterator<Item = (usize, &[u8])>, Arrival) -> (Box<dyn Any + Send>, Vec<fom::wire::Error>) + Send,
>;

pub(crate) struct ObjectClass {
    pub meta: &'static meta::Class,
    pub handle: ObjectClassHandle,
    /// The model's attributes, and then the privilege to delete.
    pub attributes: Members<AttributeHandle>,
    pub published: IndexSet,
    /// Whether its publication has been chosen, and is not just a consequence of acquiring.
    pub is_declared: bool,
    pub subscribed: IndexSet,
    pub discover: Option<Discover>,
}

pub(crate) struct InteractionClass {
    pub meta: &'static meta::Interaction,
    pub handle: InteractionClassHandle,
    pub parameters: Members<ParameterHandle>,
    pub is_published: bool,
    pub decode: Option<Decode>,
}

impl ObjectClass {
    pub fn privilege(&self) -> usize {
        self.attributes.names.len() - 1
    }

    /// A declaration with `more` and the privilege to delete, unless it has them all already.
    pub fn widened(&self, declared: &IndexSet, more: &IndexSet) -> Option<IndexSet> {
        let all: IndexSet = declared.iter().chain(more.iter()).chain([self.privilege()]).collect();
        let is_wider = all.iter().any(|index| !declared.contains(index));
        is_wider.then_some(all)
    }

    /// The chosen attributes, but for those that the federation lacks.
    pub fn select(&self, attributes: Attributes<'_>) -> Result<IndexSet> {
        let index = |key: &&str| match self.meta.attribute_index(key) {
            Some(index) => Ok(index),
            None if *key == PRIVILEGE_TO_DELETE => Ok(self.privilege()),
            None => Err(Error::UnknownAttribute { class: self.meta.path, attribute: (*key).to_owned() }),
        };
        let chosen: Vec<_> = match attributes {
            Attributes::All => (0..=self.privilege()).collect(),
            Attributes::Only(keys) => keys.iter().map(index).collect::<Result<_>>()?,
        };
        Ok(chosen.into_iter().filter(|index| self.attributes.handle(*index).is_some()).collect())
    }
}

/// Classes of one kind. Each keeps its position, which is found by its path or by its handle `H`.
pub(crate) struct Classes<H, C> {
    all: Vec<C>,
    by_path: FxHashMap<&'static str, usize>,
    by_handle: FxHashMap<H, usize>,
}

impl<H: Eq + Hash, C> Classes<H, C> {
    pub fn insert(&mut self, path: &'static str, handle: H, class: C) -> usize {
        let position = self.all.len();
        self.all.push(class);
        self.by_path.insert(path, position);
        self.by_handle.insert(handle, position);
        position
    }

    pub fn with_path(&self, path: &str) -> Option<usize> {
        self.by_path.get(path).copied()
    }

    pub fn with_handle(&self, handle: &H) -> Option<usize> {
        self.by_handle.get(handle).copied()
    }
}

impl<H, C> Default for Classes<H, C> {
    fn default() -> Self {
        Self { all: Vec::new(), by_path: FxHashMap::default(), by_handle: FxHashMap::default() }
    }
}

impl<H, C> Index<usize> for Classes<H, C> {
    type Output = C;

    fn index(&self, position: usize) -> &C {
        &self.all[position]
    }
}

impl<H, C> IndexMut<usize> for Classes<H, C> {
    fn index_mut(&mut self, position: usize) -> &mut C {
        &mut self.all[position]
    }
}
