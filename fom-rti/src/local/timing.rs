//! Time management: a constrained member gets to a time once nobody can send it anything up to that time.

use super::clock::{Advance, Constraint};
use super::federation::Federation;
use super::instances::Holding;
use super::member::Member;
use super::refusal::{Outcome, require};
use crate::callback::Callback;
use crate::handle::{AttributeHandle, FederateHandle, ObjectHandle};
use crate::time::Time;

impl Federation {
    pub fn enable_regulation(&mut self, me: FederateHandle, lookahead: Time) -> Outcome {
        let clock = &self.members[me].clock;
        require(clock.lookahead.is_none(), "TimeRegulationAlreadyEnabled", "this federate regulates already")?;
        require(clock.advance.is_none(), "InTimeAdvancingState", "wait for the grant first")?;
        require(clock.check(lookahead).is_ok(), "InvalidLookahead", "it is negative, or of another kind of time")?;

        // It starts where it cannot send into the past of a constrained member.
        let constrained = self.members.0.values().filter(|member| member.clock.constraint == Constraint::On);
        let time = constrained.map(|member| member.clock.now).fold(clock.now, later);
        let member = &mut self.members[me];
        member.mailbox.release_until(time, |object| self.instances.contains(object));
        (member.clock.now, member.clock.lookahead) = (time, Some(lookahead));
        member.notify(move |receive| receive(Callback::RegulationEnabled { time }));
        Ok(())
    }

    pub fn enable_constraint(&mut self, me: FederateHandle) -> Outcome {
        let clock = &mut self.members[me].clock;
        require(clock.constraint == Constraint::Off, "TimeConstrainedAlreadyEnabled", "it was asked for before")?;
        require(clock.advance.is_none(), "InTimeAdvancingState", "wait for the grant first")?;
        clock.constraint = Constraint::Asked;
        self.grant_what_is_safe();
        Ok(())
    }

    pub fn enable_asynchronous_delivery(&mut self, me: FederateHandle) -> Outcome {
        let member = &mut self.members[me];
        require(!member.clock.is_asynchronous, "AsynchronousDeliveryAlreadyEnabled", "it was asked for before")?;
        member.clock.is_asynchronous = true;
        member.mailbox.release_deferred();
        Ok(())
    }

    pub fn order_by_time(
        &mut self,
        me: FederateHandle,
        object: ObjectHandle,
        attributes: &[AttributeHandle],
    ) -> Outcome {
        let holdings = &mut self.instances.known_by(me, object)?.holdings;
        holdings.require(me, attributes.iter().copied())?;
        for &attribute in attributes {
            holdings.set(Holding { attribute, owner: me, by_time: true });
        }
        Ok(())
    }

    pub fn request_advance(&mut self, me: FederateHandle, advance: Advance) -> Outcome {
        let Member { clock, mailbox, .. } = &mut self.members[me];
        clock.check(advance.limit)?;
        require(clock.advance.is_none(), "InTimeAdvancingState", "wait for the grant first")?;
        require(clock.constraint != Constraint::Asked, "RequestForTimeConstrainedPending", "wait for it first")?;
        require(advance.limit >= clock.now, "LogicalTimeAlreadyPassed", "this federate is past that time")?;
        clock.advance = Some(advance);
        mailbox.release_deferred();
        self.grant_what_is_safe();
        Ok(())
    }

    pub fn grant_what_is_safe(&mut self) {
        while let Some((handle, time)) = self.next_grant() {
            let member = &mut self.members[handle];
            if member.clock.constraint == Constraint::Asked {
                member.clock.constraint = Constraint::On;
                member.notify(move |receive| receive(Callback::ConstraintEnabled { time }));
            } else {
                (member.clock.now, member.clock.advance) = (time, None);
                member.mailbox.release_until(time, |object| self.instances.contains(object));
                member.mailbox.ready.grant(time);
            }
        }
    }

    fn next_grant(&self) -> Option<(FederateHandle, Time)> {
        let waits = |member: &Member| member.clock.advance.is_some() || member.clock.constraint == Constraint::Asked;
        let mut waiting = self.members.0.iter().filter(|(_, member)| waits(member));
        waiting.find_map(|(&handle, member)| {
            let time = goal(member);
            // A peer that waits for its next message could be woken early by a third member, but only at a time that
            // the third may send, and the third is among these peers too.
            let mut peers = self.members.0.iter().filter(|(peer, _)| **peer != handle);
            let is_safe = member.clock.constraint == Constraint::Off
                || peers.all(|(_, peer)| earliest_stamp(peer).is_none_or(|earliest| time < earliest));
            is_safe.then_some((handle, time))
        })
    }
}

/// The time that the member is at, or gets to unless an earlier message comes.
fn goal(member: &Member) -> Time {
    match (member.clock.advance, member.mailbox.earliest_held()) {
        (Some(advance), Some(message)) if advance.stops_at_message && message < advance.limit => message,
        (Some(advance), _) => advance.limit,
        (None, _) => member.clock.now,
    }
}

fn earliest_stamp(member: &Member) -> Option<Time> {
    goal(member).earliest_stamp(member.clock.lookahead?)
}

fn later(left: Time, right: Time) -> Time {
    if left < right { right } else { left }
}
