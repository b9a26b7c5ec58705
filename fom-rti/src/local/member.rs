//! What a federation knows of one federate.

use std::collections::{BTreeMap, BTreeSet};

use super::clock::Clock;
use super::inbox::Receive;
use super::instances::Holdings;
use super::mailbox::{Mailbox, SIZE_LIMIT};
use super::refusal::{Outcome, Refusal};
use crate::handle::{AttributeHandle, InteractionClassHandle, ObjectClassHandle};
use crate::time::Time;

pub(super) struct Member {
    pub name: String,
    /// What it owns of an object that it registers as each class.
    pub published: BTreeMap<ObjectClassHandle, Holdings>,
    pub subscribed: Subscriptions,
    /// With whether each class is ordered by time.
    pub published_interactions: BTreeMap<InteractionClassHandle, bool>,
    pub subscribed_interactions: BTreeSet<InteractionClassHandle>,
    pub clock: Clock,
    pub mailbox: Mailbox,
    /// Whether its thread waits for a callback.
    pub is_asleep: bool,
}

/// The attributes that a member subscribes to, by class. Every update looks here, so these are plain tables.
#[derive(Default)]
pub(super) struct Subscriptions(Vec<Vec<bool>>);

impl Member {
    pub fn new(name: String, now: Time) -> Self {
        Self {
            name,
            published: BTreeMap::new(),
            subscribed: Subscriptions::default(),
            published_interactions: BTreeMap::new(),
            subscribed_interactions: BTreeSet::new(),
            clock: Clock::new(now),
            mailbox: Mailbox::default(),
            is_asleep: false,
        }
    }

    pub fn publishes(&self, class: ObjectClassHandle, attribute: AttributeHandle) -> bool {
        self.published.get(&class).is_some_and(|holdings| holdings.get(attribute).is_some())
    }

    pub fn notify(&mut self, notice: impl Fn(&mut Receive<'_>) + Send + 'static) {
        self.mailbox.ready.notify(notice);
    }

    #[inline]
    pub fn require_room(&self) -> Outcome {
        if !self.mailbox.is_full() {
            return Ok(());
        }
        let text = format!("`{}` has {} MiB of callbacks that it has not taken", self.name, SIZE_LIMIT >> 20);
        Err(Refusal::new("RTIinternalError", text))
    }
}

impl Subscriptions {
    pub fn add(&mut self, class: ObjectClassHandle, attribute: AttributeHandle) {
        *grown(grown(&mut self.0, class.0), attribute.0) = true;
    }

    pub fn has_class(&self, class: ObjectClassHandle) -> bool {
        self.0.get(class.0 as usize).is_some_and(|attributes| !attributes.is_empty())
    }

    #[inline]
    pub fn has(&self, class: ObjectClassHandle, attribute: AttributeHandle) -> bool {
        self.0.get(class.0 as usize).is_some_and(|attributes| attributes.get(attribute.0 as usize) == Some(&true))
    }
}

fn grown<T: Default>(items: &mut Vec<T>, index: u32) -> &mut T {
    items.resize_with(items.len().max(index as usize + 1), T::default);
    &mut items[index as usize]
}
