//! All that a joined federate holds.

use std::collections::{HashMap, HashSet, VecDeque};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::Duration;

use fom::wire::Encoded;
use fom_rti::{AttributeHandle, InteractionClassHandle, ObjectClassHandle, ParameterHandle, Rti, ValueBuffer};

use super::classes::{Classes, InteractionClass, ObjectClass};
use super::stamps::{LogicalClock, WallClock};
use super::store::Store;
use crate::error::Result;
use crate::fault::Fault;
use crate::index_set::IndexSet;
use crate::key::ObjectKey;
use crate::notice::Notice;

pub(crate) struct Session {
    pub(super) rti: Box<dyn Rti>,
    pub state: State,
    /// The federation's name, until the federate has resigned.
    pub(super) federation: Option<String>,
    pub(super) patience: Duration,
    pub(super) buffers: Buffers,
}

/// What callbacks change.
pub(crate) struct State {
    pub classes: Classes<ObjectClassHandle, ObjectClass>,
    pub interactions: Classes<InteractionClassHandle, InteractionClass>,
    pub store: Store,
    pub wall: WallClock,
    pub logical: LogicalClock,
    pub notices: Notices,
    pub(super) duties: VecDeque<Duty>,
    pub(super) duties_after_grant: Vec<Duty>,
    /// The object names that this federate holds.
    pub(super) reserved: HashSet<String>,
    pub(super) points: HashMap<String, Point>,
    /// The object name or the label that was asked for last, and the RTI's answer once it has come.
    pub(super) question: Option<(String, Option<bool>)>,
    /// The faults about what the federation lacks, so that each is reported once.
    pub(super) reported: HashSet<(&'static str, Option<&'static str>)>,
}

/// A call that a callback made necessary.
#[derive(Clone)]
pub(super) enum Duty {
    RequestValues(ObjectKey),
    Answer(ObjectKey),
    ReleaseName(String),
    Achieve(String),
    OrderByTime(ObjectKey, IndexSet),
    HandOver(ObjectKey, IndexSet),
}

/// Where this federate stands with a synchronization point that is not over.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Point {
    Announced,
    /// Achieved by the user, and not announced yet.
    Anticipated,
    Achieved,
}

#[derive(Default)]
pub(super) struct Buffers {
    pub encoded: Encoded,
    pub attributes: ValueBuffer<AttributeHandle>,
    pub parameters: ValueBuffer<ParameterHandle>,
}

/// The events that the next step gives.
pub(crate) struct Notices {
    pub queue: VecDeque<Notice>,
    /// The way back for a queue that the user has emptied.
    pub home: SyncSender<VecDeque<Notice>>,
    pub(super) spare: Receiver<VecDeque<Notice>>,
}

impl Notices {
    #[inline]
    pub(super) fn push(&mut self, notice: Notice) {
        self.queue.push_back(notice);
    }

    #[cold]
    pub(super) fn report(&mut self, fault: Fault) {
        log::warn!("{fault}");
        self.push(Notice::Fault(Box::new(fault)));
    }

    /// For a call that the user did not ask for: only a lost connection is their caller's business.
    pub(super) fn report_refusal(&mut self, result: fom_rti::Result<()>) -> Result<()> {
        match result {
            Err(error @ fom_rti::Error::Connection { .. }) => return Err(error.into()),
            // A peer has just deleted the object, and the removal is on its way.
            Err(error) if error.is(fom_rti::exception::OBJECT_NOT_KNOWN) => {}
            Err(error) => self.report(Fault::CallRefused { error }),
            Ok(()) => {}
        }
        Ok(())
    }
}

impl State {
    pub(super) fn new(wall: WallClock, logical: LogicalClock) -> Self {
        let (home, spare) = mpsc::sync_channel(1);
        Self {
            classes: Classes::default(),
            interactions: Classes::default(),
            store: Store::default(),
            wall,
            logical,
            notices: Notices { queue: VecDeque::new(), home, spare },
            duties: VecDeque::new(),
            duties_after_grant: Vec::new(),
            reserved: HashSet::new(),
            points: HashMap::new(),
            question: None,
            reported: HashSet::new(),
        }
    }
}
