//! Moving attributes from one owner to another.

use std::collections::BTreeMap;

use super::federation::{Federation, Members};
use super::instances::{Holding, Instance};
use super::refusal::{Outcome, require};
use crate::callback::Callback;
use crate::handle::{AttributeHandle, FederateHandle, ObjectHandle};

type Attributes<'a> = &'a [AttributeHandle];

/// What a member can be told about the ownership of some attributes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum News {
    Acquired,
    Unavailable,
    Offered,
    OfferAccepted,
    ReleaseRequested,
}

/// Collects news about one object, so that each member gets one callback of each kind.
#[derive(Default)]
struct Bulletin(BTreeMap<(FederateHandle, News), Vec<AttributeHandle>>);

impl Federation {
    pub fn acquire(&mut self, me: FederateHandle, object: ObjectHandle, wanted: Attributes<'_>, tag: &[u8]) -> Outcome {
        let instance = self.instances.known_by(me, object)?;
        for &attribute in wanted {
            let publishes = instance.known_class(me).is_some_and(|class| self.members[me].publishes(class, attribute));
            require(publishes, "AttributeNotPublished", "publish the attributes at the object's known class first")?;
            require(instance.holdings.owner(attribute) != Some(me), "FederateOwnsAttributes", "it owns one already")?;
        }
        let mut bulletin = Bulletin::default();
        for &attribute in wanted {
            if !instance.wishes.contains(&(attribute, me)) {
                instance.wishes.push((attribute, me));
            }
            match instance.holdings.owner(attribute) {
                Some(owner) if instance.offers.contains(&attribute) => {
                    bulletin.add(owner, News::OfferAccepted, attribute)
                }
                Some(owner) => bulletin.add(owner, News::ReleaseRequested, attribute),
                None => {}
            }
        }
        let unowned: Vec<_> =
            wanted.iter().copied().filter(|wanted| instance.holdings.get(*wanted).is_none()).collect();
        bulletin.send(&mut self.members, object, tag);
        self.hand_over(me, object, &unowned, &[]);
        Ok(())
    }

    pub fn divest(&mut self, me: FederateHandle, object: ObjectHandle, attributes: Attributes<'_>) -> Outcome {
        owned(self, me, object, attributes)?;
        self.hand_over(me, object, attributes, &[]);
        Ok(())
    }

    pub fn divest_if_wanted(
        &mut self,
        me: FederateHandle,
        object: ObjectHandle,
        attributes: Attributes<'_>,
    ) -> Outcome<Vec<AttributeHandle>> {
        let instance = owned(self, me, object, attributes)?;
        let wanted: Vec<_> = attributes.iter().copied().filter(|wanted| instance.wisher(*wanted).is_some()).collect();
        self.hand_over(me, object, &wanted, &[]);
        Ok(wanted)
    }

    pub fn deny_release(&mut self, me: FederateHandle, object: ObjectHandle, attributes: Attributes<'_>) -> Outcome {
        let wishes = &mut owned(self, me, object, attributes)?.wishes;
        let mut bulletin = Bulletin::default();
        for (attribute, wisher) in wishes.extract_if(.., |(attribute, _)| attributes.contains(attribute)) {
            bulletin.add(wisher, News::Unavailable, attribute);
        }
        bulletin.send(&mut self.members, object, &[]);
        Ok(())
    }

    pub fn offer(&mut self, me: FederateHandle, object: ObjectHandle, offered: Attributes<'_>, tag: &[u8]) -> Outcome {
        let instance = self.instances.known_by(me, object)?;
        instance.holdings.require(me, offered.iter().copied())?;
        let is_new = offered.iter().all(|attribute| !instance.offers.contains(attribute));
        require(is_new, "AttributeAlreadyBeingDivested", "one of the attributes is on offer already")?;
        instance.offers.extend(offered);
        let mut bulletin = Bulletin::default();
        for &attribute in offered {
            match instance.wisher(attribute) {
                Some(_) => bulletin.add(me, News::OfferAccepted, attribute),
                None => bulletin.advertise(&self.members, me, instance, attribute),
            }
        }
        bulletin.send(&mut self.members, object, tag);
        Ok(())
    }

    pub fn confirm(
        &mut self,
        me: FederateHandle,
        object: ObjectHandle,
        offered: Attributes<'_>,
        tag: &[u8],
    ) -> Outcome {
        let instance = owned(self, me, object, offered)?;
        for &attribute in offered {
            require(instance.offers.contains(&attribute), "AttributeDivestitureWasNotRequested", "offer it first")?;
            require(instance.wisher(attribute).is_some(), "NoAcquisitionPending", "nobody is asking for it")?;
        }
        self.hand_over(me, object, offered, tag);
        Ok(())
    }

    /// Gives each attribute to the member that has waited longest for it, or else leaves it to whoever wants it.
    pub fn hand_over(&mut self, me: FederateHandle, object: ObjectHandle, attributes: Attributes<'_>, tag: &[u8]) {
        let Some(instance) = self.instances.get(object) else { return };
        instance.offers.retain(|offered| !attributes.contains(offered));
        let mut bulletin = Bulletin::default();
        for attribute in attributes.iter().copied().collect::<std::collections::BTreeSet<_>>() {
            let Some(owner) = instance.wisher(attribute) else {
                instance.holdings.remove(attribute);
                bulletin.advertise(&self.members, me, instance, attribute);
                continue;
            };
            let by_time = self.catalog.objects.is_member_by_time(attribute.0);
            instance.holdings.set(Holding { attribute, owner, by_time });
            instance.wishes.retain(|wish| *wish != (attribute, owner));
            bulletin.add(owner, News::Acquired, attribute);
            if instance.wisher(attribute).is_some() {
                bulletin.add(owner, News::ReleaseRequested, attribute);
            }
        }
        bulletin.send(&mut self.members, object, tag);
        self.introduce(object);
    }
}

fn owned<'a>(
    federation: &'a mut Federation,
    me: FederateHandle,
    object: ObjectHandle,
    attributes: Attributes<'_>,
) -> Outcome<&'a mut Instance> {
    let instance = federation.instances.known_by(me, object)?;
    instance.holdings.require(me, attributes.iter().copied())?;
    Ok(instance)
}

impl Bulletin {
    fn add(&mut self, member: FederateHandle, news: News, attribute: AttributeHandle) {
        self.0.entry((member, news)).or_default().push(attribute);
    }

    /// Offers the attribute to every peer that could own it.
    fn advertise(&mut self, members: &Members, me: FederateHandle, instance: &Instance, attribute: AttributeHandle) {
        for &(peer, class) in &instance.knowers {
            if peer != me && members[peer].publishes(class, attribute) {
                self.add(peer, News::Offered, attribute);
            }
        }
    }

    fn send(self, members: &mut Members, object: ObjectHandle, tag: &[u8]) {
        for ((member, news), attributes) in self.0 {
            let tag = tag.to_owned();
            members[member].notify(move |receive| {
                let (attributes, tag) = (&*attributes, &*tag);
                receive(match news {
                    News::Acquired => Callback::OwnershipAcquired { object, attributes, tag },
                    News::Unavailable => Callback::OwnershipUnavailable { object, attributes },
                    News::Offered => Callback::OwnershipOffered { object, attributes, tag },
                    News::OfferAccepted => Callback::OfferAccepted { object, attributes },
                    News::ReleaseRequested => Callback::ReleaseRequested { object, attributes, tag },
                });
            });
        }
    }
}
