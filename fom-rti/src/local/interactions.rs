//! Sending interactions.

use super::federation::Federation;
use super::inbox::Subject;
use super::member::Member;
use super::refusal::{Outcome, Refusal};
use crate::handle::{FederateHandle, InteractionClassHandle, ParameterHandle};
use crate::values::{Envelope, Values};

impl Federation {
    /// Each peer gets it as its nearest subscribed class, with the parameters that this class has.
    pub fn send(
        &mut self,
        me: FederateHandle,
        class: InteractionClassHandle,
        values: Values<'_, ParameterHandle>,
        envelope: Envelope<'_>,
    ) -> Outcome {
        self.catalog.interactions.check(class.0, values.handles().map(|parameter| parameter.0))?;
        let by_time = *self.interaction_order(me, class)?;
        let order = self.members[me].clock.binding_stamp(envelope.time)?.filter(|_| by_time);

        let tree = &self.catalog.interactions;
        let received_as = |handle: FederateHandle, member: &Member| {
            let mut classes = tree.lineage(class.0).map(InteractionClassHandle);
            classes.find(|class| handle != me && member.subscribed_interactions.contains(class))
        };
        for (_, peer) in self.members.0.iter().filter(|(handle, peer)| received_as(**handle, peer).is_some()) {
            peer.require_room()?;
        }
        for (&handle, peer) in &mut self.members.0 {
            let Some(class) = received_as(handle, peer) else { continue };
            let values = values.iter().map(|(parameter, value)| (parameter.0, value));
            let values = values.filter(|(parameter, _)| tree.has(class.0, *parameter));
            peer.mailbox.post(peer.clock.due(order), Subject::Interaction(class, me), envelope, values);
        }
        Ok(())
    }

    /// Whether the member's sends of a published class are ordered by time.
    pub fn interaction_order(&mut self, me: FederateHandle, class: InteractionClassHandle) -> Outcome<&mut bool> {
        let unpublished = || Refusal::new("InteractionClassNotPublished", "publish the class first");
        self.members[me].published_interactions.get_mut(&class).ok_or_else(unpublished)
    }
}
