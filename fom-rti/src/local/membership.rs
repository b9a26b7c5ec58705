//! Joining and resigning.

use super::catalog::PRIVILEGE;
use super::federation::Federation;
use super::member::Member;
use super::refusal::{Outcome, Refusal, require};
use crate::exception::FEDERATE_NAME_IN_USE;
use crate::handle::FederateHandle;
use crate::module::Module;
use crate::values::Envelope;

impl Federation {
    pub fn join(&mut self, name: Option<&str>, modules: &[Module]) -> Outcome<FederateHandle> {
        let me = FederateHandle(self.joined);
        let name = name.map_or_else(|| format!("HLAfederate{}", me.0), str::to_owned);
        require(self.members.0.values().all(|member| member.name != name), FEDERATE_NAME_IN_USE, &name)?;
        if !modules.is_empty() {
            self.catalog = self.catalog.with(modules)?;
        }
        self.joined += 1;
        self.members.0.insert(me, Member::new(name, self.time.zero()));
        self.announce_open_points(me);
        Ok(me)
    }

    pub fn resign(&mut self, me: FederateHandle) {
        for object in self.instances.handles() {
            let Ok(instance) = self.instances.known_by(me, object) else { continue };
            instance.wishes.retain(|(_, wisher)| *wisher != me);
            if instance.holdings.owner(PRIVILEGE) == Some(me) {
                self.remove(me, object, Envelope::default(), None);
                continue;
            }
            let owned = instance.holdings.iter().filter(|holding| holding.owner == me);
            let owned: Vec<_> = owned.map(|holding| holding.attribute).collect();
            self.hand_over(me, object, &owned, &[]);
            if let Some(instance) = self.instances.get(object) {
                instance.knowers.retain(|(knower, _)| *knower != me);
            }
        }
        self.members.0.remove(&me);
        self.reservations.retain(|_, holder| *holder != me);
        for point in self.points.values_mut() {
            point.awaited.remove(&me);
        }
        self.close_points();
        self.grant_what_is_safe();
    }

    pub fn member_name(&self, member: FederateHandle) -> Outcome<String> {
        let unknown = || Refusal::new("FederateHandleNotKnown", format!("{member:?} is not a member"));
        self.members.0.get(&member).map(|member| member.name.clone()).ok_or_else(unknown)
    }
}
