//! Sending own attributes: those that changed, and those that a peer asked for.

use std::collections::BTreeMap;
use std::time::Duration;

use fom::wire::{Attributes, Indexed};
use fom_rti::Envelope;

use super::state::{Buffers, Notices, Session, State};
use super::store::Entry;
use crate::error::Result;
use crate::fault::Fault;
use crate::key::ObjectKey;

/// How many objects are committed before they are sent. With no call to the RTI between them, the processor fetches
/// several from memory at once.
const BATCH: usize = 64;

impl Session {
    /// Commits the objects that may have been written to, and sends their changes.
    pub fn send_changes(&mut self) -> Result<()> {
        if self.state.store.touched.is_empty() || self.state.logical.holds_updates() {
            return Ok(());
        }
        let now = self.state.wall.elapsed();
        let tag = self.state.wall.update_tag(now);
        let envelope = Envelope { tag: &tag, time: self.state.logical.stamp() };

        // A key leaves the list only at the end, so a panic in one object's callback costs no object its change.
        // An object whose update is refused is listed again, for the next step.
        let count = self.state.store.touched.len();
        for start in (0..count).step_by(BATCH) {
            let mut batch = start..count.min(start + BATCH);
            for position in batch.clone() {
                self.commit(self.state.store.touched[position], now);
            }
            batch.try_for_each(|position| self.send_committed(self.state.store.touched[position], envelope))?;
        }
        self.state.store.touched.drain(..count);
        Ok(())
    }

    /// Sends the changes of one object, before this federate loses the right to.
    pub(super) fn send_changes_of(&mut self, key: ObjectKey) -> Result<()> {
        let now = self.state.wall.elapsed();
        let tag = self.state.wall.update_tag(now);
        self.commit(key, now);
        self.send_committed(key, Envelope { tag: &tag, time: self.state.logical.stamp() })
    }

    #[inline]
    fn commit(&mut self, key: ObjectKey, now: Duration) {
        if let Some(entry) = self.state.store.get_mut(key).filter(|entry| entry.is_touched) {
            entry.object.commit(now);
        }
    }

    #[inline]
    fn send_committed(&mut self, key: ObjectKey, envelope: Envelope<'_>) -> Result<()> {
        let Some(entry) = self.state.store.get_mut(key).filter(|entry| entry.is_touched) else { return Ok(()) };
        entry.is_touched = false;
        let errors = entry.object.encode_changes_into(&mut self.buffers.encoded);
        report_unencodable(&mut self.state.notices, entry, errors);
        let Some(rare) = &mut entry.rare else { return self.transmit(key, envelope) };

        for (index, _) in self.buffers.encoded.indexed() {
            rare.asked.remove(index);
            rare.inherited.remove(index);
        }
        self.transmit(key, envelope)?;
        self.answer(key)
    }

    /// Sends what peers have asked for.
    pub(super) fn answer(&mut self, key: ObjectKey) -> Result<()> {
        if self.state.logical.holds_updates() {
            self.state.store.touch(key);
            return Ok(());
        }
        let Some(entry) = self.state.store.get_mut(key) else { return Ok(()) };
        let asked = entry.rare.as_mut().map(|rare| std::mem::take(&mut rare.asked)).unwrap_or_default();
        entry.tidy();
        let class = &self.state.classes[entry.class];
        let has_value = |index: &usize| *index != class.privilege() && entry.object.is_index_set(*index);

        // Receivers dead-reckon from a DIS time stamp, so an old value must go with its old time.
        let mut by_age = BTreeMap::<_, Vec<_>>::new();
        for index in asked.iter().filter(|index| entry.owned.contains(*index)).filter(has_value) {
            let time =
                self.state.wall.dis_tags.updates.then(|| entry.object.commit_time_of(class.attributes.names[index]));
            by_age.entry(time.flatten().unwrap_or_default()).or_default().push(index);
        }
        for (time, indices) in by_age {
            let Some(entry) = self.state.store.get(key) else { break };
            let errors = entry.object.encode_indices_into(indices, &mut self.buffers.encoded);
            report_unencodable(&mut self.state.notices, entry, errors);
            let tag = self.state.wall.update_tag(time);
            self.transmit(key, Envelope { tag: &tag, time: self.state.logical.stamp() })?;
        }
        Ok(())
    }

    /// Sends those of the encoded attributes that this federate owns, with the user's tag if the object has one.
    #[inline]
    fn transmit(&mut self, key: ObjectKey, envelope: Envelope<'_>) -> Result<()> {
        let (State { store, classes, notices, .. }, Buffers { encoded, attributes, .. }) =
            (&mut self.state, &mut self.buffers);
        let Some(entry) = store.get_mut(key) else { return Ok(()) };
        let members = &classes[entry.class].attributes;
        attributes.clear();
        for (index, bytes) in encoded.indexed() {
            match members.handle(index) {
                Some(handle) if entry.owned.contains(index) => attributes.push(handle, bytes),
                Some(_) => {
                    entry.rare().withheld.insert(index);
                    let (name, attribute) = (entry.name.to_string(), members.names[index]);
                    notices.report(Fault::NotOwned { object: key, name, attribute });
                }
                None => {}
            }
        }
        if attributes.values().is_empty() {
            return Ok(());
        }
        let tag = entry.rare.as_ref().and_then(|rare| rare.tag.as_deref()).unwrap_or(envelope.tag);
        let object = entry.handle;
        let Err(error) = self.rti.update(object, attributes.values(), Envelope { tag, ..envelope }) else {
            return Ok(());
        };
        self.state.keep_pending(object, &attributes.values().handles().collect::<Vec<_>>(), &error);
        if matches!(error, fom_rti::Error::Connection { .. }) { Err(error.into()) } else { Ok(()) }
    }
}

#[inline]
fn report_unencodable(notices: &mut Notices, entry: &Entry, errors: Vec<fom::wire::Error>) {
    for error in errors {
        notices.report(Fault::Unencodable { object: entry.key, name: entry.name.to_string(), error });
    }
}
