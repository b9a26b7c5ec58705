//! What scenarios share: a federation of their own, federates that keep their events, and a way to wait.

use std::ops::{Deref, DerefMut};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use fom::Model;
use fom_federate::rti::{self, Rti};
use fom_federate::{Builder, Event, Fault, Federate, Incoming, ObjectKey, Options, Removal};

use crate::models::hla;

pub type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

/// How long anything may take before a scenario fails. Some RTIs notice a dead peer only after many seconds.
pub const PATIENCE: Duration = Duration::from_secs(40);

const TURN: Duration = Duration::from_millis(2);

pub struct Scenario {
    pub name: &'static str,
    pub run: fn(&Stage) -> Outcome,
}

macro_rules! scenarios {
    ($($name:ident),* $(,)?) => {
        pub const SCENARIOS: &[crate::stage::Scenario] =
            &[$(crate::stage::Scenario { name: concat!(module_path!(), "::", stringify!($name)), run: $name }),*];
    };
}

/// Steps the peers in turn until the condition holds. No RTI promises that a callback comes within one step.
macro_rules! until {
    ([$($peer:ident),*], $condition:expr) => {{
        let start = std::time::Instant::now();
        while !{ $condition } {
            assert!(start.elapsed() < crate::stage::PATIENCE, "this never held: {}", stringify!($condition));
            $($peer.turn()?;)*
        }
    }};
}

pub(crate) use {scenarios, until};

/// Where one scenario plays.
pub struct Stage {
    address: String,
    pub federation: String,
}

impl Stage {
    pub fn new(address: Option<&str>, federation: String) -> Self {
        Self { address: address.unwrap_or("local://contract").to_owned(), federation }
    }

    pub fn address(&self) -> &str {
        &self.address
    }

    pub fn join(&self) -> fom_federate::Result<Peer> {
        self.join_as(builder())
    }

    pub fn join_as<M: Model>(&self, builder: Builder<M>) -> fom_federate::Result<Peer<M>> {
        Ok(Peer { federate: builder.join(&self.address, &self.federation)?, events: Vec::new() })
    }

    /// A member with no typed federate, which can send any bytes.
    pub fn join_bare(&self) -> rti::Result<Box<dyn Rti>> {
        let mut rti = rti::connect(&self.address, &Options::default())?;
        rti.join(&self.federation, None, "Bare", &[])?;
        Ok(rti)
    }
}

pub fn builder<M: Model>() -> Builder<M> {
    Federate::builder("Contract").patience(PATIENCE)
}

/// A federate with all the events that it has had.
pub struct Peer<M: Model = hla::Model> {
    pub federate: Federate<M>,
    pub events: Vec<Event<M>>,
}

impl<M: Model> Peer<M> {
    pub fn turn(&mut self) -> fom_federate::Result<()> {
        self.events.extend(self.federate.step_waiting(TURN)?);
        Ok(())
    }

    /// Keeps stepping while another federate blocks.
    pub fn meanwhile<T>(&mut self, blocking: impl FnOnce() -> T) -> T {
        struct Stop<'a>(&'a AtomicBool);
        impl Drop for Stop<'_> {
            fn drop(&mut self) {
                self.0.store(true, Ordering::Relaxed);
            }
        }
        let is_over = AtomicBool::new(false);
        std::thread::scope(|scope| {
            scope.spawn(|| {
                while !is_over.load(Ordering::Relaxed) {
                    self.turn().unwrap();
                }
            });
            let _stop = Stop(&is_over);
            blocking()
        })
    }

    pub fn discovered(&self) -> Vec<ObjectKey> {
        self.events
            .iter()
            .filter_map(|event| if let Event::Discovered(key) = event { Some(*key) } else { None })
            .collect()
    }

    pub fn removals(&self) -> Vec<&Removal> {
        self.events.iter().filter_map(|event| if let Event::Removed(it) = event { Some(it) } else { None }).collect()
    }

    pub fn interactions(&self) -> Vec<&Incoming<M::Interaction>> {
        self.events
            .iter()
            .filter_map(|event| if let Event::Interaction(it) = event { Some(&**it) } else { None })
            .collect()
    }

    pub fn faults(&self) -> Vec<&Fault> {
        self.events.iter().filter_map(|event| if let Event::Fault(it) = event { Some(&**it) } else { None }).collect()
    }
}

impl Peer {
    /// The passengers of a remote ferry, once they have arrived.
    pub fn passengers(&self, ferry: &str) -> Option<i32> {
        use crate::models::fleet::FerryBase;
        use crate::models::harbour::prelude::*;
        self.find::<FerryBase>(ferry)
            .filter(|ferry| ferry.is_set(FerryBase::PASSENGERS))
            .map(|ferry| ferry.passengers())
    }
}

impl<M: Model> Deref for Peer<M> {
    type Target = Federate<M>;

    fn deref(&self) -> &Federate<M> {
        &self.federate
    }
}

impl<M: Model> DerefMut for Peer<M> {
    fn deref_mut(&mut self) -> &mut Federate<M> {
        &mut self.federate
    }
}
