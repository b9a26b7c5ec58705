//! A map by object handle, in which handles that were given out together lie together.
//!
//! Updates tend to come in the order in which their objects were registered. A usual hash would scatter those, and among
//! many objects each look-up would then wait for memory.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, Hasher};

use fom_rti::ObjectHandle;
use rustc_hash::FxBuildHasher;

/// How many consecutive handles stay neighbours.
const RUN: u64 = 64;

pub(super) type ByHandle<V> = HashMap<ObjectHandle, V, BuildHasherDefault<NeighbourHasher>>;

#[derive(Default)]
pub(super) struct NeighbourHasher(u64);

impl Hasher for NeighbourHasher {
    fn write(&mut self, bytes: &[u8]) {
        self.write_u64(FxBuildHasher.hash_one(bytes));
    }

    #[inline]
    fn write_u64(&mut self, handle: u64) {
        // The table takes the place from the lowest bits, and tells neighbours apart by the highest.
        let within_run = handle % RUN;
        self.0 = FxBuildHasher.hash_one(handle / RUN).wrapping_add(within_run | within_run << 57);
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.0
    }
}
