//! Publishing and subscribing to object classes.

use fom::meta::Class;

use super::classes::{Discover, ObjectClass};
use super::members::{Members, class_handle};
use super::state::{Duty, Session, State};
use crate::error::{Error, Result};
use crate::fault::Fault;
use crate::index_set::IndexSet;
use crate::selection::{Attributes, PRIVILEGE_TO_DELETE};

impl Session {
    /// Publishes `named`, and those of its `subclasses` that the federation has.
    pub fn publish(
        &mut self,
        named: &'static Class,
        subclasses: &[&'static Class],
        chosen: Attributes<'_>,
    ) -> Result<()> {
        let class = self.resolve(named)?;
        self.declare(class, chosen)?;
        for subclass in subclasses {
            let resolved = self.resolve(subclass);
            if let Some(class) = self.state.unless_missing(resolved)? {
                self.declare(class, chosen)?;
            }
        }
        Ok(())
    }

    pub(super) fn declare(&mut self, class: usize, chosen: Attributes<'_>) -> Result<()> {
        self.publish_indices(class, &self.state.classes[class].select(chosen)?)?;
        self.state.classes[class].is_declared = true;
        Ok(())
    }

    pub(super) fn publish_indices(&mut self, class: usize, indices: &IndexSet) -> Result<()> {
        let class = &mut self.state.classes[class];
        if let Some(published) = class.widened(&class.published, indices) {
            self.rti.publish_attributes(class.handle, &class.attributes.handles(published.iter()))?;
            class.published = published;
        }
        Ok(())
    }

    /// Subscribes to `named`, and to those other classes of its `family` that the federation has. Parents come first.
    pub fn subscribe(
        &mut self,
        named: &'static Class,
        family: Vec<(&'static Class, Discover)>,
        chosen: Attributes<'_>,
    ) -> Result<()> {
        let class = self.resolve(named)?;
        self.state.classes[class].select(chosen)?;
        let mut widened = IndexSet::default();
        // An object stays of the class that it was discovered as, so the most specific classes go first.
        for (meta, discover) in family.into_iter().rev() {
            let resolved = self.resolve(meta);
            let Some(position) = self.state.unless_missing(resolved)? else { continue };
            let class = &mut self.state.classes[position];
            let chosen = class.select(chosen)?;
            // With the privilege to delete, an object is discovered even if none of the others has an owner.
            if let Some(all) = class.widened(&class.subscribed, &chosen) {
                self.rti.subscribe_attributes(class.handle, &class.attributes.handles(all.iter()))?;
                (class.subscribed, class.discover) = (all, Some(discover));
                widened.insert(position);
            }
        }
        let known = self.state.store.entries().filter(|entry| widened.contains(entry.class));
        self.state.duties.extend(known.map(|entry| Duty::RequestValues(entry.key)));
        Ok(())
    }

    /// The position of the class, whose handles are looked up the first time.
    pub(super) fn resolve(&mut self, meta: &'static Class) -> Result<usize> {
        if let Some(class) = self.state.classes.with_path(meta.path) {
            return Ok(class);
        }
        let handle = class_handle(self.rti.object_class(meta.path), meta.path)?;
        let names = meta.attributes().map(|attribute| attribute.name).chain([PRIVILEGE_TO_DELETE]).collect();
        let attributes = Members::resolve(names, |name| self.rti.attribute(handle, name))?;
        for index in attributes.missing() {
            let declaring = meta.lineage().take_while(|class| class.attribute_count() > index).last().unwrap_or(meta);
            self.state.report_missing(declaring.path, attributes.names[index]);
        }
        let (published, subscribed) = Default::default();
        let class = ObjectClass { meta, handle, attributes, published, is_declared: false, subscribed, discover: None };
        Ok(self.state.classes.insert(meta.path, handle, class))
    }
}

impl State {
    pub(super) fn report_missing(&mut self, class: &'static str, member: &'static str) {
        if self.reported.insert((class, Some(member))) {
            self.notices.report(Fault::MissingMember { class, member });
        }
    }

    /// Turns the error for a missing class into a fault, the first time.
    pub(super) fn unless_missing(&mut self, resolved: Result<usize>) -> Result<Option<usize>> {
        let Err(Error::MissingClass(class)) = resolved else { return resolved.map(Some) };
        if self.reported.insert((class, None)) {
            self.notices.report(Fault::MissingClass { class });
        }
        Ok(None)
    }
}
