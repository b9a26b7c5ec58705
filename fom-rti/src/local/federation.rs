//! The state of one federation. The services on it are in the files beside this one.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::ops::{Index, IndexMut};
use std::sync::Arc;

use super::catalog::Catalog;
use super::instances::Instances;
use super::member::Member;
use crate::handle::FederateHandle;
use crate::time::TimeKind;

pub(super) struct Federation {
    pub catalog: Catalog,
    pub time: TimeKind,
    pub members: Members,
    /// How many have ever joined.
    pub joined: u32,
    /// How many members are waiting for a callback.
    pub sleepers: usize,
    pub instances: Instances,
    pub names_in_use: HashSet<Arc<str>>,
    pub reservations: HashMap<String, FederateHandle>,
    pub points: BTreeMap<String, Point>,
}

/// An open synchronization point.
pub(super) struct Point {
    pub tag: Vec<u8>,
    pub awaited: BTreeSet<FederateHandle>,
}

impl Federation {
    pub fn new(catalog: Catalog, time: TimeKind) -> Self {
        Self {
            catalog,
            time,
            members: Members::default(),
            joined: 0,
            sleepers: 0,
            instances: Instances::default(),
            names_in_use: HashSet::new(),
            reservations: HashMap::new(),
            points: BTreeMap::new(),
        }
    }
}

/// A federation mentions a member nowhere once it has resigned, so its own handles can index this.
#[derive(Default)]
pub(super) struct Members(pub BTreeMap<FederateHandle, Member>);

impl Index<FederateHandle> for Members {
    type Output = Member;

    #[inline]
    fn index(&self, member: FederateHandle) -> &Member {
        &self.0[&member]
    }
}

impl IndexMut<FederateHandle> for Members {
    #[inline]
    fn index_mut(&mut self, member: FederateHandle) -> &mut Member {
        self.0.get_mut(&member).expect("only members are mentioned")
    }
}
