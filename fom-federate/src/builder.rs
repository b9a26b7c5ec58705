//! The choices that are made before joining.

use std::marker::PhantomData;
use std::time::Duration;

use fom::Model;
use fom_rti::{Module, Options, Rti, Time, TimeKind};

use crate::error::Result;
use crate::federate::Federate;
use crate::session::Session;
use crate::session::joining::Plan;
use crate::session::stamps::DisTags;

const DIS_TAG: &str = "RPRUserDefinedTag";

/// How to join a federation. [`Federate::builder`] makes one.
#[must_use]
pub struct Builder<M> {
    plan: Plan,
    options: Options,
    model: PhantomData<fn() -> M>,
}

impl<M: Model> Federate<M> {
    /// Starts to describe a federate. `kind` is its type as peers and the RTI's tools see it, and need not be unique.
    pub fn builder(kind: impl Into<String>) -> Builder<M> {
        let plan = Plan {
            kind: kind.into(),
            name: None,
            modules: M::FOM.map(|xml| Module::new("embedded.xml", xml.as_bytes())).into_iter().collect(),
            added_modules: Vec::new(),
            may_create: true,
            time: M::TIME.and_then(TimeKind::from_name).unwrap_or_default(),
            lookahead: None,
            is_constrained: false,
            keeps_fom_order: false,
            patience: Duration::from_secs(60),
            dis_tags: DisTags {
                updates: M::TAGS.update_reflect == Some(DIS_TAG),
                interactions: M::TAGS.send_receive == Some(DIS_TAG),
                deletions: M::TAGS.delete_remove == Some(DIS_TAG),
            },
        };
        Builder { plan, options: Options::default(), model: PhantomData }
    }
}

impl<M: Model> Builder<M> {
    /// Gives the federate a name, which no other member may have. By default the RTI chooses one.
    pub fn name(mut self, name: impl Into<String>) -> Self {
        self.plan.name = Some(name.into());
        self
    }

    /// Creates the federation from these modules, and not from the embedded FOM.
    pub fn modules(mut self, modules: impl IntoIterator<Item = Module>) -> Self {
        self.plan.modules = modules.into_iter().collect();
        self
    }

    /// Adds a module to the federation's FOM on joining, whoever created it.
    pub fn add_module(mut self, module: Module) -> Self {
        self.plan.added_modules.push(module);
        self
    }

    /// Fails if the federation does not exist, and does not create it.
    pub fn never_create(mut self) -> Self {
        self.plan.may_create = false;
        self
    }

    /// The kind of logical time of a federation that this federate creates. By default it is that of the lookahead,
    /// or else the FOM's, or else `HLAfloat64Time`. A later [`regulating`](Self::regulating) replaces it.
    pub fn time_kind(mut self, kind: TimeKind) -> Self {
        self.plan.time = kind;
        self
    }

    /// Regulates time: all that the federate sends is stamped `lookahead` after its own time, and constrained peers
    /// wait for it. An `f64` is in `HLAfloat64Time`, and an `i64` in `HLAinteger64Time`.
    pub fn regulating(mut self, lookahead: impl Into<Time>) -> Self {
        let lookahead = lookahead.into();
        (self.plan.lookahead, self.plan.time) = (Some(lookahead), lookahead.kind());
        self
    }

    /// Is constrained by time: the federate gets stamped messages in order, and only as it advances to them.
    pub fn constrained(mut self) -> Self {
        self.plan.is_constrained = true;
        self
    }

    /// Leaves unordered what the FOM marks `Receive`. By default a regulating federate has all that it sends ordered.
    pub fn keep_fom_order(mut self) -> Self {
        self.plan.keeps_fom_order = true;
        self
    }

    /// The longest wait for a grant, a synchronization point or a name. It is one minute, and may be `Duration::MAX`.
    pub fn patience(mut self, patience: Duration) -> Self {
        self.plan.patience = patience;
        self
    }

    /// The connection's credentials, trusted certificates and timeout.
    pub fn options(mut self, options: Options) -> Self {
        self.options = options;
        self
    }

    /// Connects to the RTI at an [address](fom_rti::Address), creates the federation if there is none, and joins it.
    ///
    /// # Errors
    ///
    /// If the RTI is out of reach or refuses, or if there is neither a federation nor a FOM to create it from.
    pub fn join(self, address: &str, federation: &str) -> Result<Federate<M>> {
        let rti = fom_rti::connect(address, &self.options)?;
        self.join_through(rti, federation)
    }

    /// Joins through a connection that the caller made, such as one to a back end of their own.
    ///
    /// # Errors
    ///
    /// As for [`join`](Self::join).
    pub fn join_through(self, rti: Box<dyn Rti>, federation: &str) -> Result<Federate<M>> {
        Session::join(rti, federation, &self.plan).map(Federate::new)
    }
}
