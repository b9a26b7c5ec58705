//! What has been published and subscribed to, for the RTIs that have to be told again.

use std::collections::BTreeSet;

use fom_evolved::Quirk;

use super::canary::Canary;
use super::connection::Connection;
use crate::error::Result;
use crate::handle::{AttributeHandle, InteractionClassHandle, ObjectClassHandle};
use crate::service::Service;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Interest {
    Publish,
    Subscribe,
}

/// Each list is in the order of declaring, which decides the class that an object is discovered as.
#[derive(Default)]
pub(super) struct Declarations {
    objects: Vec<(Interest, ObjectClassHandle, BTreeSet<AttributeHandle>)>,
    interactions: Vec<(Interest, InteractionClassHandle)>,
    canary: Option<Canary>,
}

impl Declarations {
    /// Those of a federate that has just joined.
    pub fn start(rti: &mut Connection) -> Result<Self> {
        let canary = rti.vendor.has(Quirk::ForgetsDeclarations).then(|| Canary::declare(rti)).transpose()?;
        Ok(Self { canary, ..Self::default() })
    }

    /// The standard has a declaration add to the earlier ones. RTIs that began with HLA 1.3 have it replace them, so
    /// each declaration names them all.
    pub fn add_attributes(
        &mut self,
        rti: &mut Connection,
        interest: Interest,
        class: ObjectClassHandle,
        attributes: &[AttributeHandle],
    ) -> Result<()> {
        let earlier = self.objects.iter_mut().find(|(kind, known, _)| (*kind, *known) == (interest, class));
        let all = earlier.iter().flat_map(|(.., known)| known).chain(attributes).copied().collect();
        declare_attributes(rti, interest, class, &all)?;
        match earlier {
            Some((.., known)) => *known = all,
            None => self.objects.push((interest, class, all)),
        }
        Ok(())
    }

    pub fn add_interaction(
        &mut self,
        rti: &mut Connection,
        interest: Interest,
        class: InteractionClassHandle,
    ) -> Result<()> {
        declare_interaction(rti, interest, class)?;
        if !self.interactions.contains(&(interest, class)) {
            self.interactions.push((interest, class));
        }
        Ok(())
    }

    /// Declares everything again if the RTI has forgotten it, and tells whether it had.
    pub fn restore(&self, rti: &mut Connection) -> Result<bool> {
        let Some(canary) = &self.canary else { return Ok(false) };
        if canary.is_remembered(rti)? {
            return Ok(false);
        }
        // The canary goes first, so that it also tells if the RTI forgets again halfway.
        canary.declare_again(rti)?;
        for (interest, class, attributes) in &self.objects {
            declare_attributes(rti, *interest, *class, attributes)?;
        }
        for (interest, class) in &self.interactions {
            declare_interaction(rti, *interest, *class)?;
        }
        Ok(true)
    }

    pub fn published_classes(&self) -> impl Iterator<Item = ObjectClassHandle> {
        self.published().map(|(class, _)| class)
    }

    /// Those of every class, each once.
    pub fn published_attributes(&self) -> Vec<AttributeHandle> {
        let distinct: BTreeSet<_> = self.published().flat_map(|(_, attributes)| attributes).collect();
        distinct.into_iter().copied().collect()
    }

    fn published(&self) -> impl Iterator<Item = (ObjectClassHandle, &BTreeSet<AttributeHandle>)> {
        let published = self.objects.iter().filter(|(interest, ..)| *interest == Interest::Publish);
        published.map(|(_, class, attributes)| (*class, attributes))
    }
}

fn declare_attributes(
    rti: &mut Connection,
    interest: Interest,
    class: ObjectClassHandle,
    attributes: &BTreeSet<AttributeHandle>,
) -> Result<()> {
    let numbers: Vec<_> = attributes.iter().map(|attribute| attribute.0).collect();
    match interest {
        Interest::Publish => rti.call(Service::PublishAttributes, |rti| rti.publish_attributes(class.0, &numbers)),
        Interest::Subscribe => {
            rti.call(Service::SubscribeAttributes, |rti| rti.subscribe_attributes(class.0, &numbers))
        }
    }
}

fn declare_interaction(rti: &mut Connection, interest: Interest, class: InteractionClassHandle) -> Result<()> {
    match interest {
        Interest::Publish => rti.call(Service::PublishInteraction, |rti| rti.publish_interaction(class.0)),
        Interest::Subscribe => rti.call(Service::SubscribeInteraction, |rti| rti.subscribe_interaction(class.0)),
    }
}
