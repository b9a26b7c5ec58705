//! Creating and joining a federation.

use std::time::Duration;

use fom_rti::exception::{FEDERATION_EXISTS, NO_SUCH_FEDERATION};
use fom_rti::{Module, Rti, Time, TimeKind};

use super::stamps::{DisTags, LogicalClock, WallClock};
use super::state::{Buffers, Session, State};
use crate::error::{Error, Result};

/// A federation's last member can destroy it between our creating and our joining, so that is tried a few times.
const CREATIONS: usize = 5;

/// What the builder has collected.
pub(crate) struct Plan {
    pub kind: String,
    pub name: Option<String>,
    pub modules: Vec<Module>,
    pub added_modules: Vec<Module>,
    pub may_create: bool,
    pub time: TimeKind,
    pub lookahead: Option<Time>,
    pub is_constrained: bool,
    pub keeps_fom_order: bool,
    pub patience: Duration,
    pub dis_tags: DisTags,
}

impl Session {
    pub fn join(mut rti: Box<dyn Rti>, federation: &str, plan: &Plan) -> Result<Self> {
        let time = create_and_join(&mut *rti, federation, plan)?;
        log::info!("joined {federation:?} as a {:?}", plan.kind);
        let mut session = Self {
            rti,
            state: State::new(WallClock::start(plan.dis_tags), LogicalClock::start(time)),
            federation: Some(federation.to_owned()),
            patience: plan.patience,
            buffers: Buffers::default(),
        };
        // Regulation goes first, because it moves a late joiner up to the federation's time.
        if let Some(lookahead) = plan.lookahead {
            session.regulate(lookahead)?;
            session.state.logical.orders_all = !plan.keeps_fom_order;
        }
        if plan.is_constrained {
            session.constrain()?;
        }
        Ok(session)
    }
}

fn create_and_join(rti: &mut dyn Rti, federation: &str, plan: &Plan) -> Result<Option<TimeKind>> {
    let mut creations = 0;
    loop {
        let error = match rti.join(federation, plan.name.as_deref(), &plan.kind, &plan.added_modules) {
            Ok(time) => return Ok(time),
            Err(error) => error,
        };
        if !error.is(NO_SUCH_FEDERATION) || !plan.may_create || creations == CREATIONS {
            if creations > 0 {
                // It fails, as it should, if others have joined meanwhile.
                let _ = rti.destroy_federation(federation);
            }
            return Err(error.into());
        }
        if plan.modules.is_empty() {
            return Err(Error::NoFom(federation.to_owned()));
        }
        match rti.create_federation(federation, &plan.modules, plan.time) {
            Err(error) if !error.is(FEDERATION_EXISTS) => return Err(error.into()),
            _ => creations += 1,
        }
    }
}
