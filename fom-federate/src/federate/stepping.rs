//! The federate, its step and its end.

use std::collections::VecDeque;
use std::fmt;
use std::marker::PhantomData;
use std::time::Duration;

use fom::Model;
use fom::wire::Outgoing;
use fom_rti::Time;

use crate::error::Result;
use crate::event::Events;
use crate::notice::Notice;
use crate::session::Session;
use crate::tag::Tag;

/// A member of a federation, for the model `M`, which is the `hla::Model` that [`fom!`](fom::fom) generates.
///
/// Every call blocks, and nothing happens between calls. Dropping the federate [resigns](Self::resign).
///
/// # Errors
///
/// Each method that gives a `Result` fails with [`Error::Rti`](crate::Error::Rti) if the RTI refuses a service or the
/// connection is lost. Its own section tells what else can go wrong.
pub struct Federate<M> {
    pub(super) session: Session,
    model: PhantomData<fn() -> M>,
}

impl<M: Model> Federate<M> {
    pub(crate) fn new(session: Session) -> Self {
        Self { session, model: PhantomData }
    }

    /// Commits the own objects that were written to and sends their changes. Then it takes what peers have sent,
    /// commits the remote objects, which runs their callbacks, and gives the events in the order received.
    ///
    /// While a regulating federate advances to the next message, its changes wait for the grant.
    ///
    /// # Errors
    ///
    /// If the connection is lost, once all that arrived before has been given. Other trouble is an
    /// [`Event::Fault`](crate::Event::Fault).
    pub fn step(&mut self) -> Result<Events<M>> {
        self.step_waiting(Duration::ZERO)
    }

    /// A [`step`](Self::step) that sleeps until it has an event to give, or `wait` is over.
    ///
    /// # Errors
    ///
    /// As for [`step`](Self::step).
    pub fn step_waiting(&mut self, wait: Duration) -> Result<Events<M>> {
        self.session.step(wait).map(|notices| self.events(notices))
    }

    pub(super) fn events(&self, notices: VecDeque<Notice>) -> Events<M> {
        Events::new(notices, self.session.state.notices.home.clone())
    }

    /// The real time since joining. Objects are committed, and arrivals are noted, on this clock.
    pub fn elapsed(&self) -> Duration {
        self.session.state.wall.elapsed()
    }

    /// Sends an interaction, and publishes its class the first time. It is on its way by the next step at the latest.
    ///
    /// # Errors
    ///
    /// If the federation lacks the class, or a value does not fit the FOM.
    pub fn send(&mut self, interaction: &dyn Outgoing) -> Result<()> {
        self.session.send(interaction, None, None)
    }

    /// Sends an interaction with a tag of the caller's, a later logical time than [`send`](Self::send) gives it, or both.
    ///
    /// # Errors
    ///
    /// As for [`send`](Self::send), and if the time is of the wrong kind or within the lookahead.
    pub fn send_with(&mut self, interaction: &dyn Outgoing, tag: Option<Tag>, time: Option<Time>) -> Result<()> {
        self.session.send(interaction, tag, time)
    }

    /// Sends what is pending, deletes the objects that this federate may delete, and leaves. If it was the last
    /// member, the federation is destroyed.
    ///
    /// # Errors
    ///
    /// If some last change could not be sent. The federate has left even so.
    pub fn resign(mut self) -> Result<()> {
        self.session.leave()
    }
}

impl<M> fmt::Debug for Federate<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let state = &self.session.state;
        let objects = state.store.entries().count();
        f.debug_struct("Federate").field("objects", &objects).field("time", &state.logical.now).finish_non_exhaustive()
    }
}
