//! Synchronization points.

use super::state::{Point, Session, State};
use crate::error::Result;

impl Session {
    pub fn register_point(&mut self, label: &str, tag: &[u8]) -> Result<bool> {
        self.rti.register_point(label, tag)?;
        self.wait_for_answer("the registration of a synchronization point", label)
    }

    pub fn achieve(&mut self, label: &str) -> Result<()> {
        // Peers that pass the point can count on what was written before it.
        self.send_changes()?;
        match self.state.points.get_mut(label) {
            Some(point @ Point::Announced) => {
                self.rti.achieve_point(label)?;
                *point = Point::Achieved;
            }
            Some(Point::Anticipated | Point::Achieved) => {}
            None => _ = self.state.points.insert(label.to_owned(), Point::Anticipated),
        }
        Ok(())
    }

    pub(super) fn achieve_anticipated(&mut self, label: &str) -> Result<()> {
        self.state.points.insert(label.to_owned(), Point::Achieved);
        self.state.notices.report_refusal(self.rti.achieve_point(label))
    }

    pub fn synchronize(&mut self, label: &str) -> Result<()> {
        self.achieve(label)?;
        // The label can be announced again at once, for the next round.
        let is_over = |state: &State| matches!(state.points.get(label), None | Some(Point::Announced));
        self.wait_for("the synchronization of the federation", &is_over)
    }
}
