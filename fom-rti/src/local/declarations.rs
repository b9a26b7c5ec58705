//! Publishing and subscribing, and the discoveries that follow.

use std::sync::Arc;

use super::catalog::PRIVILEGE;
use super::federation::Federation;
use super::instances::Holding;
use super::refusal::Outcome;
use crate::callback::Callback;
use crate::handle::{AttributeHandle, FederateHandle, InteractionClassHandle, ObjectClassHandle, ObjectHandle};

impl Federation {
    pub fn publish(&mut self, me: FederateHandle, class: ObjectClassHandle, attributes: &[AttributeHandle]) -> Outcome {
        self.catalog.objects.check(class.0, attributes.iter().map(|attribute| attribute.0))?;
        let holdings = self.members[me].published.entry(class).or_default();
        for &attribute in attributes.iter().chain([&PRIVILEGE]) {
            holdings.set(Holding {
                attribute,
                owner: me,
                by_time: self.catalog.objects.is_member_by_time(attribute.0),
            });
        }
        Ok(())
    }

    pub fn subscribe(
        &mut self,
        me: FederateHandle,
        class: ObjectClassHandle,
        attributes: &[AttributeHandle],
    ) -> Outcome {
        self.catalog.objects.check(class.0, attributes.iter().map(|attribute| attribute.0))?;
        for &attribute in attributes {
            self.members[me].subscribed.add(class, attribute);
        }
        for object in self.instances.handles() {
            self.introduce(object);
        }
        Ok(())
    }

    pub fn publish_interaction(&mut self, me: FederateHandle, class: InteractionClassHandle) -> Outcome {
        self.catalog.interactions.check(class.0, [])?;
        let by_time = self.catalog.interactions.is_class_by_time(class.0);
        self.members[me].published_interactions.entry(class).or_insert(by_time);
        Ok(())
    }

    pub fn subscribe_interaction(&mut self, me: FederateHandle, class: InteractionClassHandle) -> Outcome {
        self.catalog.interactions.check(class.0, [])?;
        self.members[me].subscribed_interactions.insert(class);
        Ok(())
    }

    /// A member discovers an object as its nearest subscribed class, once a peer owns an attribute subscribed there.
    pub fn introduce(&mut self, object: ObjectHandle) {
        let Some(instance) = self.instances.get(object) else { return };
        for (&handle, member) in &mut self.members.0 {
            let mut classes = self.catalog.objects.lineage(instance.class.0).map(ObjectClassHandle);
            if instance.known_class(handle).is_none()
                && let Some(class) = classes.find(|class| member.subscribed.has_class(*class))
                && instance.holdings.iter().any(|holding| member.subscribed.has(class, holding.attribute))
            {
                instance.knowers.push((handle, class));
                let name = Arc::clone(&instance.name);
                member.notify(move |receive| receive(Callback::Discovered { object, class, name: &name }));
            }
        }
    }
}
