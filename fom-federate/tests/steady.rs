//! A federation that runs for long allocates nothing for an update, and does not grow.

use allocation_counter::measure;
use fom_federate::{Builder, Federate, Key};
use model::fleet::{Distance, FerryBase};
use model::{hla, prelude::*};

mod model {
    fom::fom!(dirs = ["../examples/foms/fleet"], embed = true);
}

const FERRIES: usize = 20;

struct Harbour {
    owner: Federate<hla::Model>,
    tracker: Federate<hla::Model>,
    ferries: Vec<Key<FerryBase>>,
    frame: i32,
    is_timed: bool,
}

impl Harbour {
    fn new(name: &str, is_timed: bool) -> Self {
        let join = |timed: fn(Builder<hla::Model>) -> Builder<hla::Model>| {
            let builder = Federate::builder("Test");
            if is_timed { timed(builder) } else { builder }.join("local://steady", name).unwrap()
        };
        let (mut owner, mut tracker) = (join(|builder| builder.regulating(1.0)), join(Builder::constrained));
        tracker.subscribe::<FerryBase>().unwrap();
        let ferries = (0..FERRIES).map(|number| owner.register(ferry(format!("Ferry {number}"))).unwrap()).collect();
        Self { owner, tracker, ferries, frame: 0, is_timed }
    }

    fn sail(&mut self) {
        self.frame += 1;
        for &key in &self.ferries {
            self.owner[key].set_next_passengers(self.frame);
        }
        for federate in [&mut self.owner, &mut self.tracker] {
            if self.is_timed { federate.advance_to(f64::from(self.frame)) } else { federate.step() }.unwrap();
        }
        assert_eq!(
            self.tracker.remote::<FerryBase>().filter(|ferry| ferry.passengers() == self.frame).count(),
            FERRIES
        );
    }

    fn replace_one_and_sail(&mut self) {
        self.owner.delete(self.ferries.remove(0)).unwrap();
        self.ferries.push(self.owner.register(ferry(format!("Ferry {:06}", self.frame))).unwrap());
        self.sail();
    }
}

fn ferry(name: String) -> FerryBase {
    FerryBase::new(name, "MSKY3".try_into().unwrap(), Distance::new(48.0))
}

#[test]
fn a_steady_stream_allocates_nothing() {
    for is_timed in [false, true] {
        let mut harbour = Harbour::new("Stream", is_timed);
        (0..10).for_each(|_| harbour.sail());
        assert_eq!(measure(|| (0..50).for_each(|_| harbour.sail())).count_total, 0, "timed: {is_timed}");
    }
}

#[test]
fn a_stream_of_several_attributes_with_a_long_tag_allocates_nothing() {
    let mut harbour = Harbour::new("Tagged", false);
    let key = harbour.ferries[0];
    harbour.owner.set_tag(key, Some("too long to be kept in place".into())).unwrap();
    let mut sail = || {
        harbour.owner[key].mark_pending([FerryBase::LENGTH]);
        harbour.sail();
    };
    (0..10).for_each(|_| sail());
    assert_eq!(measure(|| (0..50).for_each(|_| sail())).count_total, 0);
}

#[test]
fn objects_that_come_and_go_leave_nothing_behind() {
    for is_timed in [false, true] {
        let mut harbour = Harbour::new("Churn", is_timed);
        (0..100).for_each(|_| harbour.replace_one_and_sail());
        // A hash table may still double once; a leak would be a block or several bytes for each of the 2,000 objects.
        let growth = measure(|| (0..2000).for_each(|_| harbour.replace_one_and_sail()));
        assert!(growth.count_current == 0 && growth.bytes_current < 16_000, "timed: {is_timed}, {growth:?}");
    }
}
