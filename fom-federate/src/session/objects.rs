//! Registering and deleting objects, and asking for a peer's values.

use fom::wire::Indexed;
use fom_rti::Envelope;
use fom_rti::exception::OBJECT_NAME_IN_USE;

use super::stamps::current_tag;
use super::state::Session;
use crate::arrival::Arrival;
use crate::error::{Error, Result};
use crate::key::ObjectKey;
use crate::notice::{Departure, Stored};
use crate::selection::Attributes;

impl Session {
    /// An object with an empty name gets one from the RTI.
    pub fn register(&mut self, mut object: Box<dyn Stored>) -> Result<ObjectKey> {
        let position = self.resolve(object.meta())?;
        if !self.state.classes[position].is_declared {
            self.declare(position, Attributes::All)?;
        }
        let (class, owned) = (self.state.classes[position].handle, self.state.classes[position].published.clone());
        let handle = if object.name().is_empty() {
            let handle = self.rti.register_object(class, None)?;
            object.rename(self.rti.object_name(handle)?);
            handle
        } else {
            let name = object.name();
            self.reserve_name(name)?;
            match self.rti.register_object(class, Some(name)) {
                Ok(handle) => handle,
                Err(error) => {
                    self.release_name(name)?;
                    return Err(if error.is(OBJECT_NAME_IN_USE) {
                        Error::NameTaken(name.to_owned())
                    } else {
                        error.into()
                    });
                }
            }
        };
        // An object that was in a federation before has values that are no longer pending.
        for index in 0..object.meta().attribute_count() {
            if object.is_index_set(index) {
                object.mark_index_pending(index);
            }
        }
        let key = self.state.store.insert(handle, position, object, Some(owned.clone()));
        self.state.store.touch(key);
        self.order_by_time(key, &owned)?;
        Ok(key)
    }

    fn reserve_name(&mut self, name: &str) -> Result<()> {
        if !self.state.reserved.contains(name) {
            self.rti.reserve_name(name)?;
            self.wait_for_answer("the reservation of a name", name)?;
        }
        // Not every RTI enforces reservations, so the known objects count too.
        let is_free = self.state.reserved.contains(name) && self.state.store.with_name(name).is_none();
        if is_free { Ok(()) } else { Err(Error::NameTaken(name.to_owned())) }
    }

    pub(super) fn release_name(&mut self, name: &str) -> Result<()> {
        if !self.state.reserved.contains(name) || self.state.store.with_name(name).is_some() {
            return Ok(());
        }
        match self.rti.release_name(name) {
            Err(error @ fom_rti::Error::Connection { .. }) => return Err(error.into()),
            // The name stays this federate's, to use again.
            Err(fom_rti::Error::Unsupported { .. }) => {}
            // Some RTIs end a reservation with its object, and refuse.
            Ok(()) | Err(_) => _ = self.state.reserved.remove(name),
        }
        Ok(())
    }

    pub fn delete(&mut self, key: ObjectKey) -> Result<Box<Departure>> {
        self.send_changes_of(key)?;
        let tag = current_tag(self.state.wall.dis_tags.deletions);
        let envelope = Envelope { tag: &tag, time: self.state.logical.stamp() };
        self.rti.delete_object(self.state.store.get(key).ok_or(Error::StaleKey)?.handle, envelope)?;
        let entry = self.state.store.remove(key).ok_or(Error::StaleKey)?;
        // If the connection is lost here, the next call says so, and the caller still gets the object.
        let _ = self.release_name(&entry.name);
        Ok(Box::new(Departure {
            key,
            object: entry.object,
            arrival: Arrival::new(self.state.wall.elapsed(), envelope),
        }))
    }

    pub(super) fn request_values(&mut self, key: ObjectKey) -> Result<()> {
        let Some(entry) = self.state.store.get(key) else { return Ok(()) };
        let class = &self.state.classes[entry.class];
        let wanted =
            class.subscribed.iter().filter(|index| *index != class.privilege() && !entry.owned.contains(*index));
        let wanted = class.attributes.handles(wanted);
        if wanted.is_empty() {
            return Ok(());
        }
        self.state.notices.report_refusal(self.rti.request_update(entry.handle, &wanted))
    }
}
