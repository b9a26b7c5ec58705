//! What each callback does to the state. No code of the user's runs here, so no panic can reach the RTI.

use std::time::Duration;

use fom::wire::Indexed;
use fom_rti::{
    AttributeHandle, Callback, Envelope, InteractionClassHandle, ObjectClassHandle, ObjectHandle, ParameterHandle,
    Values,
};

use super::state::{Duty, Point, State};
use crate::arrival::Arrival;
use crate::fault::Fault;
use crate::index_set::IndexSet;
use crate::key::ObjectKey;
use crate::notice::{Departure, Notice, Ownership, OwnershipChange};

type Handles<'a> = &'a [AttributeHandle];

impl State {
    /// Callbacks about objects and classes that the federate does not know are dropped.
    #[inline]
    pub(super) fn receive(&mut self, callback: Callback<'_>, at: Duration) {
        match callback {
            Callback::Reflected { object, values, envelope, .. } => self.reflect(object, values, envelope, at),
            Callback::Interaction { class, values, envelope, .. } => self.decode(class, values, envelope, at),
            Callback::Discovered { object, class, name } => self.discover(object, class, name),
            Callback::Removed { object, envelope } => self.remove(object, Arrival::new(at, envelope)),
            Callback::UpdateRequested { object, attributes } => self.note_request(object, attributes),
            Callback::UpdateFailed { object, attributes, error } => self.keep_pending(object, attributes, error),
            Callback::InteractionFailed { class, error } => {
                if let Some(class) = self.interactions.with_handle(&class) {
                    let interaction = self.interactions[class].meta.path;
                    self.notices.report(Fault::InteractionRefused { interaction, error: error.clone() });
                }
            }

            Callback::NameReserved { name } => {
                self.reserved.insert(name.to_owned());
                self.answer_question(name, true);
            }
            Callback::PointRegistered { label } => self.answer_question(label, true),
            Callback::NameRefused { name: text } | Callback::PointRefused { label: text } => {
                self.answer_question(text, false);
            }
            Callback::PointAnnounced { label, tag } => self.announce(label, tag),
            Callback::Synchronized { label } => {
                self.points.remove(label);
                self.notices.push(Notice::Synchronized(label.into()));
            }

            Callback::RegulationEnabled { time } | Callback::ConstraintEnabled { time } => {
                (self.logical.now, self.logical.is_enabling) = (time, false);
            }
            Callback::TimeGranted { time } => {
                (self.logical.now, self.logical.advance) = (time, None);
                self.duties.extend(self.duties_after_grant.drain(..));
                self.notices.push(Notice::TimeGranted(time));
            }

            Callback::ReleaseRequested { object, attributes, tag } => {
                self.tell(OwnershipChange::Requested, object, attributes, tag);
            }
            Callback::OwnershipOffered { object, attributes, tag } => {
                self.tell(OwnershipChange::Offered, object, attributes, tag);
            }
            Callback::OwnershipUnavailable { object, attributes } => {
                self.tell(OwnershipChange::Denied, object, attributes, &[]);
            }
            Callback::OwnershipAcquired { object, attributes, tag } => {
                self.take_over(object, attributes);
                self.tell(OwnershipChange::Acquired, object, attributes, tag);
            }
            Callback::OfferAccepted { object, attributes } => {
                if let Some((key, attributes)) = self.find(object, attributes) {
                    self.duties.push_back(Duty::HandOver(key, attributes));
                }
            }
        }
    }

    #[inline]
    fn reflect(&mut self, object: ObjectHandle, values: Values<'_, AttributeHandle>, with: Envelope<'_>, at: Duration) {
        let Some(entry) = self.store.with_handle(object) else { return };
        let class = &self.classes[entry.class];
        for (handle, bytes) in values.iter() {
            let Some(index) = class.attributes.index(handle).filter(|index| *index != class.privilege()) else {
                continue;
            };
            let is_inherited = entry.rare.as_ref().is_some_and(|rare| rare.inherited.contains(index));
            if entry.owned.contains(index) && !is_inherited {
                continue;
            }
            if let Err(error) = entry.object.reflect_index(index, bytes) {
                let (object, name, attribute) = (entry.key, entry.name.to_string(), class.attributes.names[index]);
                self.notices.report(Fault::BadAttribute { object, name, attribute, error });
                continue;
            }
            entry.arrivals.record(index, at, with);
            if let Some(rare) = &mut entry.rare {
                rare.withheld.remove(index);
            }
            if !std::mem::replace(&mut entry.is_updated, true) {
                self.notices.push(Notice::Updated(entry.key));
            }
        }
    }

    fn decode(
        &mut self,
        class: InteractionClassHandle,
        values: Values<'_, ParameterHandle>,
        with: Envelope<'_>,
        at: Duration,
    ) {
        let Some(class) = self.interactions.with_handle(&class).map(|class| &self.interactions[class]) else { return };
        let Some(decode) = &class.decode else { return };
        let mut parameters = values.iter().filter_map(|(handle, bytes)| Some((class.parameters.index(handle)?, bytes)));
        let (incoming, errors) = decode(&mut parameters, Arrival::new(at, with));
        for error in errors {
            self.notices.report(Fault::BadParameter { interaction: class.meta.path, error });
        }
        self.notices.push(Notice::Interaction(incoming));
    }

    fn discover(&mut self, object: ObjectHandle, class: ObjectClassHandle, name: &str) {
        if let Some(class) = self.classes.with_handle(&class)
            && let Some(discover) = &self.classes[class].discover
            && self.store.with_handle(object).is_none()
        {
            let key = self.store.insert(object, class, discover(name), None);
            self.duties.push_back(Duty::RequestValues(key));
            self.notices.push(Notice::Discovered(key));
        }
    }

    fn remove(&mut self, object: ObjectHandle, arrival: Arrival) {
        let key = self.store.with_handle(object).map(|entry| entry.key);
        let Some(entry) = key.and_then(|key| self.store.remove(key)) else { return };
        if self.reserved.contains(&*entry.name) {
            self.duties.push_back(Duty::ReleaseName(entry.name.to_string()));
        }
        self.notices.push(Notice::Removed(Box::new(Departure { key: entry.key, object: entry.object, arrival })));
    }

    fn note_request(&mut self, object: ObjectHandle, attributes: Handles<'_>) {
        let Some(entry) = self.store.with_handle(object) else { return };
        let asked = self.classes[entry.class].attributes.indices(attributes);
        entry.rare().asked.extend(asked);
        self.duties.push_back(Duty::Answer(entry.key));
    }

    /// Makes the values of a failed update pending again.
    pub(super) fn keep_pending(&mut self, object: ObjectHandle, attributes: Handles<'_>, error: &fom_rti::Error) {
        let Some((key, indices)) = self.find(object, attributes) else {
            // The object is gone, so nothing can be sent again. The next call tells of a lost connection.
            _ = self.notices.report_refusal(Err(error.clone()));
            return;
        };
        let Some(entry) = self.store.touch(key) else { return };
        indices.iter().for_each(|index| entry.object.mark_index_pending(index));
        if !matches!(error, fom_rti::Error::Connection { .. }) {
            let attributes = self.classes[entry.class].attributes.names(indices.iter());
            let (name, error) = (entry.name.to_string(), error.clone());
            self.notices.report(Fault::UpdateRefused { object: key, name, attributes, error });
        }
    }

    fn answer_question(&mut self, text: &str, is_granted: bool) {
        if let Some((_, answer)) = self.question.as_mut().filter(|(asked, _)| asked == text) {
            answer.get_or_insert(is_granted);
        }
    }

    fn announce(&mut self, label: &str, tag: &[u8]) {
        if *self.points.entry(label.to_owned()).or_insert(Point::Announced) == Point::Anticipated {
            self.duties.push_back(Duty::Achieve(label.to_owned()));
        }
        self.notices.push(Notice::PointAnnounced(Box::new((label.to_owned(), tag.into()))));
    }

    fn take_over(&mut self, object: ObjectHandle, attributes: Handles<'_>) {
        let Some((key, indices)) = self.find(object, attributes) else { return };
        let Some(entry) = self.store.touch(key) else { return };
        for index in indices.iter() {
            entry.owned.insert(index);
            if entry.rare().withheld.remove(index) {
                entry.object.mark_index_pending(index);
            } else {
                entry.rare().inherited.insert(index);
            }
        }
        self.duties.push_back(Duty::OrderByTime(key, indices));
    }

    pub(super) fn tell(&mut self, change: OwnershipChange, object: ObjectHandle, attributes: Handles<'_>, tag: &[u8]) {
        let Some(entry) = self.store.with_handle(object) else { return };
        let members = &self.classes[entry.class].attributes;
        let attributes = members.names(members.indices(attributes).collect::<IndexSet>().iter());
        if !attributes.is_empty() {
            let ownership = Ownership { change, object: entry.key, attributes, tag: tag.into() };
            self.notices.push(Notice::Ownership(Box::new(ownership)));
        }
    }

    fn find(&mut self, object: ObjectHandle, attributes: Handles<'_>) -> Option<(ObjectKey, IndexSet)> {
        let entry = self.store.with_handle(object)?;
        Some((entry.key, self.classes[entry.class].attributes.indices(attributes).collect()))
    }
}
