//! Random writes, commits, encodes and reflects, against a reference that keeps bytes in maps.

use std::collections::BTreeMap;

use fom::wire::Encoded;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::STEP;
use crate::ships::m::ShipBase;
use crate::ships::prelude::*;

#[derive(Clone, Debug)]
enum Write {
    CrewSize(i32),
    Depth(f64),
    Label(&'static str),
    Pilot(Option<i32>),
}

/// A value as the reference sees it.
#[derive(Clone, Debug, PartialEq)]
enum Held {
    Bytes(Vec<u8>),
    NotAscii(&'static str),
    Nothing,
}

impl Write {
    /// The attribute, and its bytes as IEEE 1516.2 gives them.
    fn held(&self) -> (&'static str, Held) {
        let count = |count: i32| Held::Bytes(count.to_be_bytes().into());
        match *self {
            Self::CrewSize(size) => ("CrewSize", count(size)),
            Self::Depth(depth) => ("Depth", Held::Bytes(depth.to_be_bytes().into())),
            Self::Label(text) if text.is_ascii() => {
                let length = u32::try_from(text.len()).unwrap().to_be_bytes();
                ("Label", Held::Bytes([&length, text.as_bytes()].concat()))
            }
            Self::Label(text) => ("Label", Held::NotAscii(text)),
            Self::Pilot(pilot) => ("Pilot", pilot.map_or(Held::Nothing, count)),
        }
    }

    fn apply(self, ship: &mut ShipBase) {
        match self {
            Self::CrewSize(size) => ship.set_next_crew_size(size),
            Self::Depth(depth) => ship.set_next_depth(depth),
            Self::Label(text) => ship.set_next_label(text.into()),
            Self::Pilot(pilot) => ship.set_next_pilot(pilot),
        }
    }
}

#[derive(Clone, Debug)]
enum Step {
    Write(Write),
    /// A third federate's update, which the RTI gives to the owner and to the peer.
    Reflect(Write),
    ReflectGarbage,
    Commit,
    SendAllOrNothing,
    SendWhatCan,
    /// The RTI refuses what was encoded.
    FailToSend,
    AnswerRequest,
}

fn steps() -> impl Strategy<Value = Vec<Step>> {
    let write = prop_oneof![
        (0..3).prop_map(Write::CrewSize),
        prop::sample::select(&[0.0, -0.0, f64::NAN, 1.5]).prop_map(Write::Depth),
        prop::sample::select(&["", "a", "é", "ü"]).prop_map(Write::Label),
        prop::option::of(0..2).prop_map(Write::Pilot),
    ];
    let plain =
        [Step::ReflectGarbage, Step::SendAllOrNothing, Step::SendWhatCan, Step::FailToSend, Step::AnswerRequest];
    let step = prop_oneof![
        4 => write.clone().prop_map(Step::Write),
        1 => write.prop_map(Step::Reflect),
        3 => Just(Step::Commit),
        3 => prop::sample::select(plain.to_vec()),
    ];
    prop::collection::vec(step, 0..40)
}

struct Federation {
    owner: ShipBase,
    peer: ShipBase,
    /// The owner's values, each with whether the owner wrote it.
    staged: BTreeMap<&'static str, (Held, bool)>,
    committed: BTreeMap<&'static str, (Held, bool)>,
}

impl Federation {
    fn new() -> Self {
        let committed = BTreeMap::from([("Kind", (Held::Bytes(vec![0, 0, 0, 3]), true))]);
        Self { owner: ShipBase::new("ship", 3), peer: ShipBase::discovered("ship"), staged: BTreeMap::new(), committed }
    }

    fn run(&mut self, step: Step) {
        let mut out = Encoded::default();
        match step {
            Step::Write(write) => {
                let (name, held) = write.held();
                self.staged.insert(name, (held, true));
                write.apply(&mut self.owner);
            }
            Step::Reflect(write) => {
                let (name, Held::Bytes(bytes)) = write.held() else { return };
                self.owner.reflect([(name, &bytes)]).unwrap();
                self.peer.reflect([(name, &bytes)]).unwrap();
                self.staged.insert(name, (Held::Bytes(bytes), false));
                self.run(Step::Commit);
            }
            Step::ReflectGarbage => _ = self.owner.reflect([("Label", [9]), ("CrewSize", [9])]).unwrap_err(),
            Step::Commit => {
                self.owner.commit(STEP);
                self.committed.append(&mut self.staged);
            }
            Step::SendAllOrNothing => {
                let changes = self.owner.encode_changes().cloned().unwrap_or_default();
                self.deliver_changes(&changes);
            }
            Step::SendWhatCan => {
                for error in self.owner.encode_changes_into(&mut out) {
                    let path = error.path();
                    let (held, _) = &self.committed[path.split('[').next().unwrap()];
                    assert!(!matches!(held, Held::Bytes(_)), "{error}");
                }
                self.deliver_changes(&out);
            }
            Step::FailToSend => {
                _ = self.owner.encode_changes_into(&mut out);
                self.owner.mark_pending(out.iter().map(|(name, _)| name));
            }
            Step::AnswerRequest => {
                _ = self.owner.encode_all_into(&mut out);
                assert_eq!(bytes_by_name(&out), self.sendable());
                self.peer.reflect(&out).unwrap();
            }
        }
    }

    fn deliver_changes(&mut self, changes: &Encoded) {
        for (name, bytes) in changes {
            assert_eq!(self.committed[name], (Held::Bytes(bytes.to_vec()), true), "the owner did not set this {name}");
        }
        self.peer.reflect(changes).unwrap();
    }

    fn sendable(&self) -> BTreeMap<&'static str, Vec<u8>> {
        let sendable = self.committed.iter().filter_map(|(&name, (held, _))| match held {
            Held::Bytes(bytes) => Some((name, bytes.clone())),
            Held::NotAscii(_) | Held::Nothing => None,
        });
        sendable.collect()
    }

    /// Gives another value to each attribute that the owner is told of, and sends the rest.
    fn settle(&mut self) {
        self.run(Step::Commit);
        while let Err(error) = self.owner.encode_changes().cloned().map(|changes| self.deliver_changes(&changes)) {
            let mended = if error.path() == "Pilot" { Write::Pilot(Some(9)) } else { Write::Label("mended") };
            assert_ne!(self.committed[mended.held().0].0, mended.held().1, "{error}");
            self.run(Step::Write(mended));
            self.run(Step::Commit);
        }
        self.peer.commit(STEP);
    }
}

fn bytes_by_name(encoded: &Encoded) -> BTreeMap<&'static str, Vec<u8>> {
    encoded.iter().map(|(name, bytes)| (name, bytes.to_vec())).collect()
}

proptest! {
    #![proptest_config(Config { cases: 2000, rng_seed: RngSeed::Fixed(1516), failure_persistence: None, ..Config::default() })]

    #[test]
    fn the_peer_ends_up_equal_to_the_owner_and_hears_only_what_the_owner_set(steps in steps()) {
        let mut federation = Federation::new();
        for step in steps {
            federation.run(step);
        }
        federation.settle();
        let expected = federation.sendable();
        prop_assert_eq!(&bytes_by_name(federation.owner.encode_all().unwrap()), &expected);
        prop_assert_eq!(&bytes_by_name(federation.peer.encode_all().unwrap()), &expected);
        prop_assert!(federation.peer.encode_changes().unwrap().is_empty());
    }
}
