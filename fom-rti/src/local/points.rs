//! Synchronization points.

use super::federation::{Federation, Point};
use super::member::Member;
use super::refusal::{Outcome, require};
use crate::callback::Callback;
use crate::handle::FederateHandle;

impl Federation {
    pub fn register_point(&mut self, me: FederateHandle, label: &str, tag: &[u8]) {
        let own = label.to_owned();
        if self.points.contains_key(label) {
            return self.members[me].notify(move |receive| receive(Callback::PointRefused { label: &own }));
        }
        self.members[me].notify(move |receive| receive(Callback::PointRegistered { label: &own }));
        for member in self.members.0.values_mut() {
            announce(member, label, tag);
        }
        let awaited = self.members.0.keys().copied().collect();
        self.points.insert(label.to_owned(), Point { tag: tag.to_owned(), awaited });
    }

    /// A point that is open waits for those who join later, too.
    pub fn announce_open_points(&mut self, newcomer: FederateHandle) {
        for (label, point) in &mut self.points {
            point.awaited.insert(newcomer);
            announce(&mut self.members[newcomer], label, &point.tag);
        }
    }

    pub fn achieve_point(&mut self, me: FederateHandle, label: &str) -> Outcome {
        let was_awaited = self.points.get_mut(label).is_some_and(|point| point.awaited.remove(&me));
        require(was_awaited, "SynchronizationPointLabelNotAnnounced", label)?;
        self.close_points();
        Ok(())
    }

    /// Ends the points that wait for nobody.
    pub fn close_points(&mut self) {
        for (label, _) in self.points.iter().filter(|(_, point)| point.awaited.is_empty()) {
            for member in self.members.0.values_mut() {
                let label = label.clone();
                member.notify(move |receive| receive(Callback::Synchronized { label: &label }));
            }
        }
        self.points.retain(|_, point| !point.awaited.is_empty());
    }
}

fn announce(member: &mut Member, label: &str, tag: &[u8]) {
    let (label, tag) = (label.to_owned(), tag.to_owned());
    member.notify(move |receive| receive(Callback::PointAnnounced { label: &label, tag: &tag }));
}
