//! What a step gives.

use std::any::Any;
use std::collections::VecDeque;
use std::fmt;
use std::marker::PhantomData;
use std::ops::Deref;
use std::sync::mpsc::SyncSender;

use fom::wire::Received;
use fom::{Base, Model, Object, View};
use fom_rti::Time;

use crate::arrival::Arrival;
use crate::fault::Fault;
use crate::key::ObjectKey;
use crate::notice::{Departure, Notice, Ownership};
use crate::tag::Tag;

/// Something that happened in the federation.
#[non_exhaustive]
pub enum Event<M: Model> {
    /// A peer's object has appeared. Its values have been asked for, and follow as updates.
    Discovered(ObjectKey),
    /// Values of the object arrived, changed or not. It comes once in a step, where the first of them arrived.
    Updated(ObjectKey),
    /// A peer deleted the object, or left with it.
    Removed(Removal),
    /// A peer sent an interaction.
    Interaction(Box<Incoming<M::Interaction>>),
    /// A synchronization point waits for this federate to [achieve](crate::Federate::achieve) it.
    PointAnnounced {
        /// The point's name.
        label: String,
        /// The tag that it was registered with.
        tag: Tag,
    },
    /// Every federate has achieved the point with this label.
    Synchronized(String),
    /// The advance is over, and the federate is at this logical time.
    TimeGranted(Time),
    /// Attributes are asked for, offered, or have changed hands.
    Ownership(Box<Ownership>),
    /// Something went wrong with one value.
    Fault(Box<Fault>),
}

/// An interaction from a peer. It dereferences to [`Received`], which has its `value` and the `absent` parameters.
#[derive(Clone, Debug, PartialEq)]
pub struct Incoming<I> {
    /// The interaction. Send this to pass on only what arrived.
    pub received: Received<I>,
    /// When it came, with its tag and logical time.
    pub arrival: Arrival,
}

impl<I> Deref for Incoming<I> {
    type Target = Received<I>;

    fn deref(&self) -> &Received<I> {
        &self.received
    }
}

/// An object that has left the federation, in its last state. It dereferences to the object.
pub struct Removal(pub(crate) Box<Departure>);

impl Removal {
    /// The key that the object had.
    pub fn key(&self) -> ObjectKey {
        self.0.key
    }

    /// When it was removed, with the deletion's tag and logical time.
    pub fn arrival(&self) -> &Arrival {
        &self.0.arrival
    }

    /// The object as its class `B`, or as an ancestor.
    pub fn view<B: Base>(&self) -> Option<&B> {
        (*self.0.object).view()
    }

    /// The object itself, if `T` is the type that it was registered with or, for a remote one, `hla::AnyObject`.
    pub fn into_object<T: Any>(self) -> Option<T> {
        (self.0.object as Box<dyn Any>).downcast().ok().map(|object| *object)
    }
}

impl Deref for Removal {
    type Target = dyn Object;

    fn deref(&self) -> &Self::Target {
        &*self.0.object
    }
}

impl fmt::Debug for Removal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Removal").field("name", &self.name()).field("arrival", &self.0.arrival).finish_non_exhaustive()
    }
}

impl<M: Model> fmt::Debug for Event<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (name, content): (_, &dyn fmt::Debug) = match self {
            Self::Discovered(object) => ("Discovered", object),
            Self::Updated(object) => ("Updated", object),
            Self::Removed(removal) => ("Removed", removal),
            Self::Interaction(incoming) => ("Interaction", incoming),
            Self::PointAnnounced { label, tag } => ("PointAnnounced", &(label, tag)),
            Self::Synchronized(label) => ("Synchronized", label),
            Self::TimeGranted(time) => ("TimeGranted", time),
            Self::Ownership(ownership) => ("Ownership", ownership),
            Self::Fault(fault) => ("Fault", fault),
        };
        f.debug_tuple(name).field(content).finish()
    }
}

/// The events of one step, in the order received. It does not borrow the federate, so a loop over it can answer.
pub struct Events<M> {
    notices: VecDeque<Notice>,
    /// Takes the emptied queue back, so that a step allocates nothing.
    home: SyncSender<VecDeque<Notice>>,
    model: PhantomData<fn() -> M>,
}

impl<M> Events<M> {
    pub(crate) fn new(notices: VecDeque<Notice>, home: SyncSender<VecDeque<Notice>>) -> Self {
        Self { notices, home, model: PhantomData }
    }
}

impl<M: Model> Iterator for Events<M> {
    type Item = Event<M>;

    #[inline]
    fn next(&mut self) -> Option<Event<M>> {
        Some(match self.notices.pop_front()? {
            Notice::Discovered(object) => Event::Discovered(object),
            Notice::Updated(object) => Event::Updated(object),
            Notice::Removed(departure) => Event::Removed(Removal(departure)),
            Notice::Interaction(incoming) => Event::Interaction(incoming.downcast().expect("the model made it")),
            Notice::PointAnnounced(point) => Event::PointAnnounced { label: point.0, tag: point.1 },
            Notice::Synchronized(label) => Event::Synchronized(label.into()),
            Notice::TimeGranted(time) => Event::TimeGranted(time),
            Notice::Ownership(ownership) => Event::Ownership(ownership),
            Notice::Fault(fault) => Event::Fault(fault),
        })
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.notices.len(), Some(self.notices.len()))
    }
}

impl<M: Model> ExactSizeIterator for Events<M> {}

impl<M> Drop for Events<M> {
    fn drop(&mut self) {
        self.notices.clear();
        // If the federate is gone, or has a spare queue already, this one is freed.
        let _ = self.home.try_send(std::mem::take(&mut self.notices));
    }
}

impl<M> fmt::Debug for Events<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Events({} left)", self.notices.len())
    }
}
