//! What is remembered from joining to resigning, to make up for an RTI's quirks.

use std::thread;
use std::time::{Duration, Instant};

use fom_evolved::{Quirk, Vendor};

use super::declarations::Declarations;
use crate::callback::Callback;

/// Two round trips, even between continents. See [`Quirk::SlowToLearnSubscribers`].
const SETTLING: Duration = Duration::from_millis(250);

#[derive(Default)]
pub(super) struct Membership {
    /// Labels for which the RTI threw, where it should have called back.
    pub refused_points: Vec<String>,
    is_constrained: bool,
    settles_at: Option<Instant>,
}

impl Membership {
    pub fn note_publication(&mut self, vendor: &Vendor) {
        self.settles_at = vendor.has(Quirk::SlowToLearnSubscribers).then(|| Instant::now() + SETTLING);
    }

    /// Waits until the RTI can be expected to know who subscribes to all that has been published.
    pub fn settle(&mut self) {
        if let Some(then) = self.settles_at.take() {
            thread::sleep(then.saturating_duration_since(Instant::now()));
        }
    }

    /// Passes the callback on as the standard would have it.
    #[inline]
    pub fn mend(
        &mut self,
        vendor: &Vendor,
        declarations: &Declarations,
        mut callback: Callback<'_>,
        receive: &mut dyn FnMut(Callback<'_>),
    ) {
        match &mut callback {
            Callback::ConstraintEnabled { .. } => self.is_constrained = true,
            Callback::Interaction { envelope, .. } if vendor.has(Quirk::StampsEveryInteraction) => {
                envelope.time = envelope.time.filter(|_| self.is_constrained);
            }
            Callback::UpdateRequested { object, .. } if vendor.has(Quirk::GarblesUpdateRequests) => {
                let attributes = &declarations.published_attributes();
                return receive(Callback::UpdateRequested { object: *object, attributes });
            }
            _ => {}
        }
        receive(callback);
    }
}
