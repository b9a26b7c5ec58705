//! The attributes that have been published, or subscribed to.

use std::collections::{BTreeSet, HashMap};

use crate::error::Result;
use crate::handle::{AttributeHandle, ObjectClassHandle};

/// The standard has a declaration add to the earlier ones. RTIs that began with HLA 1.3 have it replace them, so each
/// declaration names them all.
#[derive(Default)]
pub(super) struct Declared(HashMap<ObjectClassHandle, Vec<AttributeHandle>>);

impl Declared {
    pub fn add(
        &mut self,
        class: ObjectClassHandle,
        attributes: &[AttributeHandle],
        declare: impl FnOnce(&[AttributeHandle]) -> Result<()>,
    ) -> Result<()> {
        let known = self.0.entry(class).or_default();
        let all = distinct(known.iter().chain(attributes));
        declare(&all)?;
        *known = all;
        Ok(())
    }

    pub fn classes(&self) -> impl Iterator<Item = ObjectClassHandle> {
        self.0.keys().copied()
    }

    /// The attributes of every class.
    pub fn all(&self) -> Vec<AttributeHandle> {
        distinct(self.0.values().flatten())
    }
}

fn distinct<'a>(attributes: impl Iterator<Item = &'a AttributeHandle>) -> Vec<AttributeHandle> {
    attributes.copied().collect::<BTreeSet<_>>().into_iter().collect()
}
