//! Methods, checked properties, and users' own objects.

use std::time::Duration;

use fom::{CallError, Promise, Quantity};

use crate::STEP;
use crate::lamps::{base, derived, prelude::*};

#[derive(fom::Object)]
struct Lighthouse {
    inspections: Vec<Promise<derived::Findings>>,
    base: derived::BeaconBase,
}

impl Lighthouse {
    fn new() -> Self {
        Self { inspections: Vec::new(), base: derived::BeaconBase::new("lighthouse", 1, 500, Quantity::new(9.0)) }
    }
}

impl base::LampImpl for Lighthouse {
    fn check_brightness(&mut self, value: &i32) -> Result<(), CallError> {
        if *value <= 100 { Ok(()) } else { Err("too bright".into()) }
    }

    fn reset_impl(&mut self) -> Result<(), CallError> {
        if self.lit() { Err(CallError::failed("still lit")) } else { Ok(()) }
    }

    fn lift_impl(&mut self, by: base::Height) -> Result<base::Height, CallError> {
        let height = self.base.next_height() + by;
        self.base.set_next_height(height);
        Ok(height)
    }

    fn inspect_impl(&mut self, _thorough: bool, promise: Promise<derived::Findings>) {
        self.inspections.push(promise);
    }
}

#[test]
fn a_method_replies_with_its_result_or_its_error() {
    let mut lighthouse = Lighthouse::new();
    let lamp: &mut dyn base::Lamp = &mut lighthouse;
    let mut reply = lamp.reset();
    assert_eq!((reply.try_take(), reply.try_take()), (Some(Ok(())), None));
    lamp.set_lit(true).unwrap();
    lamp.commit(STEP);
    assert_eq!(lamp.reset().wait(), Err(CallError::Failed("still lit".into())));
}

#[test]
fn a_local_method_returns_its_result_directly() {
    let mut lighthouse = Lighthouse::new();
    assert_eq!(lighthouse.lift(Quantity::new(2.0)), Ok(Quantity::new(2.0)));
    assert_eq!(lighthouse.lift(Quantity::new(3.0)), Ok(Quantity::new(5.0)));
}

#[test]
fn a_refused_write_changes_nothing() {
    let mut lighthouse = Lighthouse::new();
    lighthouse.set_brightness(80).unwrap();
    assert_eq!(lighthouse.set_brightness(101), Err("too bright".into()));
    lighthouse.commit(STEP);
    assert_eq!(lighthouse.brightness(), 80);
}

#[test]
fn a_deferred_method_is_answered_from_another_thread() {
    let mut lighthouse = Lighthouse::new();
    let mut reply = lighthouse.inspect(true);
    assert!(!reply.is_ready());
    assert_eq!(reply.wait_timeout(Duration::from_millis(1)), None);
    let promise = lighthouse.inspections.remove(0);
    std::thread::spawn(|| promise.answer(Ok(derived::Findings { faults: 2 })));
    assert_eq!(reply.wait(), Ok(derived::Findings { faults: 2 }));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_reply_is_a_future() {
    let mut lighthouse = Lighthouse::new();
    assert_eq!(lighthouse.reset().await, Ok(()));
    let reply = lighthouse.inspect(true);
    let promise = lighthouse.inspections.remove(0);
    // `join!` polls the reply first, so only its waker can finish it.
    let answer = async { tokio::spawn(async { promise.answer(Ok(derived::Findings { faults: 3 })) }).await };
    let (findings, answered) = tokio::join!(biased; reply, answer);
    answered.unwrap();
    assert_eq!(findings, Ok(derived::Findings { faults: 3 }));
}

#[test]
fn a_dropped_promise_is_an_error_for_the_caller() {
    let mut lighthouse = Lighthouse::new();
    let reply = lighthouse.inspect(false);
    drop(lighthouse);
    assert_eq!(reply.wait(), Err(CallError::Abandoned));
}

#[test]
fn a_bare_base_replies_that_nothing_implements_it() {
    let mut lamp = derived::BeaconBase::discovered("bare");
    assert_eq!(lamp.reset().wait(), Err(CallError::Unimplemented("reset_impl")));
    assert_eq!(lamp.inspect(true).wait(), Err(CallError::Unimplemented("inspect_impl")));
    assert_eq!(lamp.set_brightness(1), Err(CallError::Unimplemented("check_brightness")));
    assert_eq!(lamp.set_lit(true), Ok(()));
}

#[test]
fn settings_change_only_what_the_owner_writes() {
    use crate::extended::{base, derived};

    #[derive(fom::Object)]
    struct Torch(base::LampBase);

    impl base::LampImpl for Torch {
        fn reset_impl(&mut self) -> Result<(), CallError> {
            Ok(())
        }

        fn lift_impl(&mut self, by: base::Height) -> Result<base::Height, CallError> {
            Ok(by)
        }

        fn inspect_impl(&mut self, thorough: bool) -> Result<derived::Findings, CallError> {
            Ok(derived::Findings { faults: thorough.into() })
        }
    }

    let lamp: &mut dyn base::Lamp = &mut Torch(base::LampBase::discovered("torch"));
    assert_eq!(lamp.set_brightness(101), Ok(()));
    assert_eq!(lamp.inspect(true).wait(), Ok(derived::Findings { faults: 1 }));
}

#[test]
fn the_base_may_be_marked_or_generic() {
    #[derive(fom::Object)]
    struct Pair {
        _spare: derived::RockBase,
        #[fom(base)]
        own: derived::RockBase,
    }

    #[derive(fom::Object)]
    struct Wrapper<B: fom::Base>(B);

    let rock = |serial| derived::RockBase::new("rock", serial);
    let entities: [Box<dyn base::Entity>; 3] =
        [Box::new(Lighthouse::new()), Box::new(Pair { _spare: rock(0), own: rock(2) }), Box::new(Wrapper(rock(3)))];
    assert_eq!(entities.map(|entity| entity.serial()), [1, 2, 3]);
}
