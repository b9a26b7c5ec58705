//! Naming, registering, updating and deleting objects.

use std::sync::Arc;

use super::catalog::PRIVILEGE;
use super::federation::Federation;
use super::inbox::Subject;
use super::instances::Instance;
use super::refusal::{Outcome, Refusal, require};
use crate::callback::Callback;
use crate::exception::{DELETE_PRIVILEGE_NOT_HELD, OBJECT_NAME_IN_USE};
use crate::handle::{AttributeHandle, FederateHandle, ObjectClassHandle, ObjectHandle};
use crate::time::Time;
use crate::values::{Envelope, Values};

impl Federation {
    pub fn reserve_name(&mut self, me: FederateHandle, name: &str) -> Outcome {
        require(
            !name.is_empty() && !name.starts_with("HLA"),
            "IllegalName",
            "a name may not be empty or start with `HLA`",
        )?;
        let name = name.to_owned();
        if self.reservations.contains_key(&name) || self.names_in_use.contains(&*name) {
            self.members[me].notify(move |receive| receive(Callback::NameRefused { name: &name }));
        } else {
            self.reservations.insert(name.clone(), me);
            self.members[me].notify(move |receive| receive(Callback::NameReserved { name: &name }));
        }
        Ok(())
    }

    pub fn release_name(&mut self, me: FederateHandle, name: &str) -> Outcome {
        self.require_reserved(me, name)?;
        self.reservations.remove(name);
        Ok(())
    }

    fn require_reserved(&self, me: FederateHandle, name: &str) -> Outcome {
        require(self.reservations.get(name) == Some(&me), "ObjectInstanceNameNotReserved", name)
    }

    pub fn register(
        &mut self,
        me: FederateHandle,
        class: ObjectClassHandle,
        name: Option<&str>,
    ) -> Outcome<ObjectHandle> {
        self.catalog.objects.check(class.0, [])?;
        let unpublished = || Refusal::new("ObjectClassNotPublished", "publish the class first");
        let holdings = self.members[me].published.get(&class).ok_or_else(unpublished)?.clone();
        for member in self.members.0.values().filter(|member| member.subscribed.has_class(class)) {
            member.require_room()?;
        }
        let name: Arc<str> = match name {
            Some(name) => self.require_reserved(me, name).map(|()| name.into())?,
            None => format!("HLAobject{}", self.instances.next_handle().0).into(),
        };
        require(self.names_in_use.insert(Arc::clone(&name)), OBJECT_NAME_IN_USE, &name)?;
        let (knowers, offers, wishes) = (vec![(me, class)], Vec::new(), Vec::new());
        let object = self.instances.insert(Instance { name, class, holdings, knowers, offers, wishes });
        self.introduce(object);
        Ok(object)
    }

    pub fn update(
        &mut self,
        me: FederateHandle,
        object: ObjectHandle,
        values: Values<'_, AttributeHandle>,
        envelope: Envelope<'_>,
    ) -> Outcome {
        let instance = self.instances.known_by(me, object)?;
        instance.holdings.require(me, values.handles())?;
        let stamp = self.members[me].clock.binding_stamp(envelope.time)?;
        let peers = || instance.knowers.iter().copied().filter(|(knower, _)| *knower != me);
        peers().try_for_each(|(peer, _)| self.members[peer].require_room())?;

        let is_by_time = |attribute| instance.holdings.get(attribute).is_some_and(|holding| holding.by_time);
        for (peer, class) in peers() {
            let peer = &mut self.members[peer];
            // An update of attributes in both orders becomes two reflections.
            for order in std::iter::once(None).chain(stamp.map(Some)) {
                let mut values = values
                    .iter()
                    .filter(|&(attribute, _)| peer.subscribed.has(class, attribute))
                    .filter(|&(attribute, _)| stamp.is_none() || order.is_some() == is_by_time(attribute))
                    .map(|(attribute, value)| (attribute.0, value))
                    .peekable();
                if values.peek().is_some() {
                    peer.mailbox.post(peer.clock.due(order), Subject::Reflection(object, me), envelope, values);
                }
            }
        }
        Ok(())
    }

    pub fn request_update(&mut self, me: FederateHandle, object: ObjectHandle, asked: &[AttributeHandle]) -> Outcome {
        let instance = self.instances.known_by(me, object)?;
        self.catalog.objects.check(instance.class.0, asked.iter().map(|attribute| attribute.0))?;
        for &(owner, _) in instance.knowers.iter().filter(|(knower, _)| *knower != me) {
            let is_theirs = |attribute: &AttributeHandle| instance.holdings.owner(*attribute) == Some(owner);
            let attributes: Vec<_> = asked.iter().copied().filter(is_theirs).collect();
            if !attributes.is_empty() {
                let owner = &mut self.members[owner];
                owner.require_room()?;
                owner.notify(move |receive| receive(Callback::UpdateRequested { object, attributes: &attributes }));
            }
        }
        Ok(())
    }

    pub fn delete(&mut self, me: FederateHandle, object: ObjectHandle, envelope: Envelope<'_>) -> Outcome {
        let privilege = self.instances.known_by(me, object)?.holdings.get(PRIVILEGE);
        let Some(privilege) = privilege.filter(|holding| holding.owner == me) else {
            return Err(Refusal::new(DELETE_PRIVILEGE_NOT_HELD, "this federate may not delete the object"));
        };
        let order = self.members[me].clock.binding_stamp(envelope.time)?.filter(|_| privilege.by_time);
        self.remove(me, object, envelope, order);
        Ok(())
    }

    pub fn remove(&mut self, me: FederateHandle, object: ObjectHandle, envelope: Envelope<'_>, order: Option<Time>) {
        let Some(instance) = self.instances.remove(object) else { return };
        self.names_in_use.remove(&instance.name);
        for (peer, _) in instance.knowers.into_iter().filter(|(knower, _)| *knower != me) {
            let peer = &mut self.members[peer];
            peer.mailbox.post(peer.clock.due(order), Subject::Removal(object), envelope, std::iter::empty());
        }
    }
}
