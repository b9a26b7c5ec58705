//! Callbacks that wait to be taken, in a few buffers that are used again.

use std::ops::Range;

use crate::callback::Callback;
use crate::handle::{AttributeHandle, FederateHandle, InteractionClassHandle, ObjectHandle, ParameterHandle};
use crate::time::Time;
use crate::values::{Envelope, Values};

pub(super) type Receive<'a> = dyn FnMut(Callback<'_>) + 'a;

/// A callback of the rare kinds, as a closure that owns what the callback borrows.
type Notice = Box<dyn Fn(&mut Receive<'_>) + Send>;

/// What a message is about. Messages are the callbacks that time management orders.
#[derive(Clone, Copy)]
pub(super) enum Subject {
    Reflection(ObjectHandle, FederateHandle),
    Interaction(InteractionClassHandle, FederateHandle),
    Removal(ObjectHandle),
}

enum Letter {
    Message { subject: Subject, entries: Range<usize>, tag: Range<usize>, time: Option<Time> },
    Grant(Time),
    Notice(Notice),
}

#[derive(Default)]
pub(super) struct Inbox {
    letters: Vec<Letter>,
    attributes: Vec<(AttributeHandle, Range<usize>)>,
    parameters: Vec<(ParameterHandle, Range<usize>)>,
    bytes: Vec<u8>,
}

impl Inbox {
    pub fn is_empty(&self) -> bool {
        self.letters.is_empty()
    }

    /// About how many bytes it holds.
    pub fn size(&self) -> usize {
        size_of_val(&*self.letters) + size_of_val(&*self.attributes) + size_of_val(&*self.parameters) + self.bytes.len()
    }

    pub fn clear(&mut self) {
        self.letters.clear();
        self.attributes.clear();
        self.parameters.clear();
        self.bytes.clear();
    }

    pub fn notify(&mut self, notice: impl Fn(&mut Receive<'_>) + Send + 'static) {
        self.letters.push(Letter::Notice(Box::new(notice)));
    }

    /// Grants come in every frame, so they are not boxed as notices are.
    pub fn grant(&mut self, time: Time) {
        self.letters.push(Letter::Grant(time));
    }

    /// `values` are attributes or parameters, as the subject has it, each after its handle's number.
    #[inline]
    pub fn post<'a>(
        &mut self,
        subject: Subject,
        envelope: Envelope<'_>,
        values: impl Iterator<Item = (u32, &'a [u8])>,
    ) {
        let bytes = &mut self.bytes;
        let tag = append(bytes, envelope.tag);
        let values = values.map(|(number, value)| (number, append(bytes, value)));
        let entries = match subject {
            Subject::Interaction(..) => {
                append(&mut self.parameters, values.map(|(number, range)| (ParameterHandle(number), range)))
            }
            Subject::Reflection(..) | Subject::Removal(_) => {
                append(&mut self.attributes, values.map(|(number, range)| (AttributeHandle(number), range)))
            }
        };
        self.letters.push(Letter::Message { subject, entries, tag, time: envelope.time });
    }

    /// Passes on every callback in order, and leaves this empty.
    pub fn deliver(&mut self, receive: &mut Receive<'_>) {
        for letter in &self.letters {
            match letter {
                Letter::Message { subject, entries, tag, time } => {
                    let envelope = Envelope { tag: &self.bytes[tag.clone()], time: *time };
                    receive(self.message(*subject, entries.clone(), envelope));
                }
                Letter::Grant(time) => receive(Callback::TimeGranted { time: *time }),
                Letter::Notice(notice) => notice(receive),
            }
        }
        self.clear();
    }

    #[inline]
    fn message<'a>(&'a self, subject: Subject, entries: Range<usize>, envelope: Envelope<'a>) -> Callback<'a> {
        match subject {
            Subject::Reflection(object, sender) => {
                let values = Values::new(&self.attributes[entries], &self.bytes);
                Callback::Reflected { object, values, envelope, sender: Some(sender) }
            }
            Subject::Interaction(class, sender) => {
                let values = Values::new(&self.parameters[entries], &self.bytes);
                Callback::Interaction { class, values, envelope, sender: Some(sender) }
            }
            Subject::Removal(object) => Callback::Removed { object, envelope },
        }
    }

    /// Moves the letters of `other` behind these.
    pub fn take_from(&mut self, other: &mut Self) {
        let shifted = |range: Range<usize>, by: usize| range.start + by..range.end + by;
        let (bytes, attributes, parameters) = (self.bytes.len(), self.attributes.len(), self.parameters.len());
        self.letters.extend(other.letters.drain(..).map(|letter| match letter {
            Letter::Message { subject, entries, tag, time } => {
                let before = if matches!(subject, Subject::Interaction(..)) { parameters } else { attributes };
                Letter::Message { subject, entries: shifted(entries, before), tag: shifted(tag, bytes), time }
            }
            other @ (Letter::Grant(_) | Letter::Notice(_)) => other,
        }));
        self.attributes.extend(other.attributes.drain(..).map(|(handle, range)| (handle, shifted(range, bytes))));
        self.parameters.extend(other.parameters.drain(..).map(|(handle, range)| (handle, shifted(range, bytes))));
        self.bytes.append(&mut other.bytes);
    }
}

#[inline]
fn append<T, U>(items: &mut Vec<T>, more: impl IntoIterator<Item = U>) -> Range<usize>
where
    Vec<T>: Extend<U>,
{
    let start = items.len();
    items.extend(more);
    start..items.len()
}
