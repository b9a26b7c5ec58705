//! Declaring and sending interactions.

use fom::meta::Interaction;
use fom::wire::Outgoing;
use fom_rti::{Envelope, Time};

use super::classes::{Decode, InteractionClass};
use super::members::{Members, class_handle};
use super::stamps::current_tag;
use super::state::{Buffers, Session};
use crate::error::{Error, Result};
use crate::tag::Tag;

impl Session {
    /// Publishes the class unless it is published, and gives its position.
    pub fn publish_interaction(&mut self, meta: &'static Interaction) -> Result<usize> {
        let position = self.resolve_interaction(meta)?;
        let class = &mut self.state.interactions[position];
        if !class.is_published {
            self.rti.publish_interaction(class.handle)?;
            class.is_published = true;
            if self.state.logical.orders_all {
                let ordered = self.rti.order_interaction_by_time(class.handle);
                self.state.note_ordering(ordered)?;
            }
        }
        Ok(position)
    }

    /// Subscribes to `named`, and to those other classes of its `family` that the federation has. Parents come first.
    pub fn subscribe_interactions(
        &mut self,
        named: &'static Interaction,
        family: Vec<(&'static Interaction, Decode)>,
    ) -> Result<()> {
        self.resolve_interaction(named)?;
        // Subclasses go first, so that nothing comes as an ancestor in between.
        for (meta, decode) in family.into_iter().rev() {
            let resolved = self.resolve_interaction(meta);
            if let Some(class) = self.state.unless_missing(resolved)? {
                let class = &mut self.state.interactions[class];
                self.rti.subscribe_interaction(class.handle)?;
                class.decode = Some(decode);
            }
        }
        Ok(())
    }

    pub fn send(&mut self, interaction: &dyn Outgoing, tag: Option<Tag>, time: Option<Time>) -> Result<()> {
        time.map(|time| self.check_time(time)).transpose()?;
        let class = self.publish_interaction(interaction.interaction())?;
        let class = &self.state.interactions[class];
        let Buffers { encoded, parameters, .. } = &mut self.buffers;
        let missing = class.parameters.names(class.parameters.missing());
        interaction.encode_without(&missing, encoded).map_err(Error::Unencodable)?;
        parameters.clear();
        for (index, bytes) in encoded.indexed() {
            if let Some(handle) = class.parameters.handle(index) {
                parameters.push(handle, bytes);
            }
        }
        let tag = tag.unwrap_or_else(|| current_tag(self.state.wall.dis_tags.interactions));
        let envelope = Envelope { tag: &tag, time: time.or_else(|| self.state.logical.stamp()) };
        Ok(self.rti.send_interaction(class.handle, parameters.values(), envelope)?)
    }

    fn resolve_interaction(&mut self, meta: &'static Interaction) -> Result<usize> {
        if let Some(class) = self.state.interactions.with_path(meta.path) {
            return Ok(class);
        }
        let handle = class_handle(self.rti.interaction_class(meta.path), meta.path)?;
        let names = meta.all_parameters().map(|parameter| parameter.name).collect();
        let parameters = Members::resolve(names, |name| self.rti.parameter(handle, name))?;
        for index in parameters.missing() {
            let lineage = std::iter::successors(Some(meta), |class| class.parent);
            let declaring = lineage.take_while(|class| class.parameter_count() > index).last().unwrap_or(meta);
            self.state.report_missing(declaring.path, parameters.names[index]);
        }
        let class = InteractionClass { meta, handle, parameters, is_published: false, decode: None };
        Ok(self.state.interactions.insert(meta.path, handle, class))
    }
}
