//! One member's callbacks: those that it can take, and the messages that wait for its time.

use std::cmp::Ordering;
use std::collections::{BinaryHeap, HashSet};

use super::inbox::{Inbox, Subject};
use crate::handle::ObjectHandle;
use crate::time::Time;
use crate::values::Envelope;

/// The most that may wait for one member. Past it senders are refused, so that nothing is dropped.
pub(super) const SIZE_LIMIT: usize = 256 << 20;

/// When a member gets a message.
#[derive(Clone, Copy)]
pub(super) enum Due {
    Now,
    /// When it next advances, or allows asynchronous delivery.
    NextAdvance,
    At(Time),
}

#[derive(Default)]
pub(super) struct Mailbox {
    pub ready: Inbox,
    deferred: Inbox,
    held: BinaryHeap<Held>,
    held_size: usize,
    held_count: u64,
    /// Objects that are deleted, but whose removal is still held.
    lingering: HashSet<ObjectHandle>,
    spare: Vec<Inbox>,
}

struct Held {
    time: Time,
    sequence: u64,
    subject: Subject,
    message: Inbox,
}

impl Mailbox {
    pub fn is_full(&self) -> bool {
        self.ready.size() + self.deferred.size() + self.held_size >= SIZE_LIMIT
    }

    #[inline]
    pub fn post<'a>(
        &mut self,
        due: Due,
        subject: Subject,
        envelope: Envelope<'_>,
        values: impl Iterator<Item = (u32, &'a [u8])>,
    ) {
        match due {
            Due::Now => self.ready.post(subject, envelope, values),
            Due::NextAdvance => self.deferred.post(subject, envelope, values),
            Due::At(time) => {
                let mut message = self.spare.pop().unwrap_or_default();
                message.post(subject, envelope, values);
                if let Subject::Removal(object) = subject {
                    self.lingering.insert(object);
                }
                self.held_size += message.size();
                self.held_count += 1;
                self.held.push(Held { time, sequence: self.held_count, subject, message });
            }
        }
    }

    pub fn earliest_held(&self) -> Option<Time> {
        self.held.peek().map(|held| held.time)
    }

    pub fn release_deferred(&mut self) {
        self.ready.take_from(&mut self.deferred);
    }

    /// Makes the messages up to `time` ready, but for reflections of objects whose removal went before them.
    pub fn release_until(&mut self, time: Time, exists: impl Fn(ObjectHandle) -> bool) {
        while self.earliest_held().is_some_and(|earliest| earliest <= time)
            && let Some(Held { subject, mut message, .. }) = self.held.pop()
        {
            self.held_size -= message.size();
            match subject {
                Subject::Reflection(object, _) if !exists(object) && !self.lingering.contains(&object) => {
                    message.clear()
                }
                Subject::Removal(object) => _ = self.lingering.remove(&object),
                Subject::Reflection(..) | Subject::Interaction(..) => {}
            }
            self.ready.take_from(&mut message);
            self.spare.push(message);
        }
    }
}

/// The earliest is the greatest, as the heap wants. Equal times keep the order of sending.
impl Ord for Held {
    fn cmp(&self, other: &Self) -> Ordering {
        other.time.partial_cmp(&self.time).unwrap_or(Ordering::Equal).then(other.sequence.cmp(&self.sequence))
    }
}

impl PartialOrd for Held {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Held {
    fn eq(&self, other: &Self) -> bool {
        self.sequence == other.sequence
    }
}

impl Eq for Held {}
