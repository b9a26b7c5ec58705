//! Taking callbacks, waiting for one, and handing the events over.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::state::{Duty, Session, State};
use crate::error::{Error, Result};
use crate::notice::Notice;

/// How many events may wait for a step before a blocking call gives up.
const BACKLOG_LIMIT: usize = 4_000_000;

/// No back end has to reckon with a deadline past the end of its clock.
const LONGEST_POLL: Duration = Duration::from_secs(60);

impl Session {
    /// One step, which waits up to `wait` for its first event.
    pub fn step(&mut self, wait: Duration) -> Result<VecDeque<Notice>> {
        let sent = self.send_changes();
        let polled = self.poll_until(wait, &|state| !state.notices.queue.is_empty());
        // What arrived before the connection was lost is given first. The next step fails in the same way.
        match sent.and(polled) {
            Err(error) if !error.is_disconnected() || self.state.notices.queue.is_empty() => Err(error),
            _ => Ok(self.hand_over_events()),
        }
    }

    /// Runs the user's callbacks. The events stay queued until then, so a panic in one loses none.
    pub fn hand_over_events(&mut self) -> VecDeque<Notice> {
        let State { notices, store, wall, .. } = &mut self.state;
        let now = wall.elapsed();
        for notice in &mut notices.queue {
            match notice {
                Notice::Updated(key) => {
                    if let Some(entry) = store.get_mut(*key).filter(|entry| entry.is_updated) {
                        entry.is_updated = false;
                        entry.object.commit(now);
                    }
                }
                Notice::Removed(departure) => departure.object.commit(now),
                _ => {}
            }
        }
        std::mem::replace(&mut notices.queue, notices.spare.try_recv().unwrap_or_default())
    }

    /// Takes callbacks until `is_done`, for as long as the federate's patience lasts.
    pub(super) fn wait_for(&mut self, awaited: &'static str, is_done: &dyn Fn(&State) -> bool) -> Result<()> {
        let backlog = |state: &State| state.notices.queue.len();
        let polled = self.poll_until(self.patience, &|state| is_done(state) || backlog(state) > BACKLOG_LIMIT);
        match backlog(&self.state) {
            _ if is_done(&self.state) => Ok(()),
            count if count > BACKLOG_LIMIT => Err(Error::Backlog(count)),
            _ => polled.and(Err(Error::TimedOut { awaited, after: self.patience })),
        }
    }

    /// Waits for the RTI's yes or no about a name or a label.
    pub(super) fn wait_for_answer(&mut self, awaited: &'static str, text: &str) -> Result<bool> {
        self.state.question = Some((text.to_owned(), None));
        let waited = self.wait_for(awaited, &|state| matches!(state.question, Some((_, Some(_)))));
        let is_granted = matches!(self.state.question.take(), Some((_, Some(true))));
        waited.map(|()| is_granted)
    }

    /// Polls at least once.
    fn poll_until(&mut self, limit: Duration, is_done: &dyn Fn(&State) -> bool) -> Result<()> {
        if let Err(lost) = self.do_duties() {
            // What arrived before is still to be taken.
            return self.poll(Duration::ZERO).and(Err(lost));
        }
        let start = Instant::now();
        let mut left = if is_done(&self.state) { Duration::ZERO } else { limit };
        loop {
            self.poll(left.min(LONGEST_POLL))?;
            left = limit.saturating_sub(start.elapsed());
            if left.is_zero() || is_done(&self.state) {
                return Ok(());
            }
        }
    }

    fn poll(&mut self, wait: Duration) -> Result<()> {
        let (state, mut arrived_at) = (&mut self.state, None);
        self.rti.poll(wait, &mut |callback| {
            let at = *arrived_at.get_or_insert_with(|| state.wall.elapsed());
            state.receive(callback, at);
        })?;
        self.do_duties()
    }

    /// A duty stays listed until it is done, because handing over commits, and a callback can panic.
    fn do_duties(&mut self) -> Result<()> {
        if self.state.duties.is_empty() {
            return Ok(());
        }
        while let Some(duty) = self.state.duties.front().cloned() {
            match duty {
                Duty::RequestValues(key) => self.request_values(key),
                Duty::Answer(key) => self.answer(key),
                Duty::ReleaseName(name) => self.release_name(&name),
                Duty::Achieve(label) => self.achieve_anticipated(&label),
                Duty::OrderByTime(key, attributes) => self.order_by_time(key, &attributes),
                Duty::HandOver(key, attributes) => self.confirm_divestiture(key, &attributes),
            }?;
            self.state.duties.pop_front();
        }
        Ok(self.rti.flush()?)
    }
}
