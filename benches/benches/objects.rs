//! Every other run-time feature, through the calls that users make.

use std::convert::Infallible;
use std::hint::black_box;
use std::time::Duration;

use criterion::Criterion;
use fom::CallError;
use fom::wire::Handles;
use fom_benches::largest::rpr::EmitterNameEnum16;
use fom_benches::model::{hla, prelude::*, rpr};

const STEP: Duration = Duration::from_millis(20);

#[derive(fom::Object)]
struct Jet(rpr::AircraftBase);

impl rpr::AircraftImpl for Jet {
    fn repair_complete_impl(&mut self, repair: rpr::RepairTypeEnum16) -> Result<(), CallError> {
        black_box(repair);
        Ok(())
    }
}

fn jet() -> rpr::AircraftBase {
    let (kind, identifier) = Default::default();
    rpr::AircraftBase::new("jet", kind, identifier, kind)
}

fn main() {
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(1))
        .configure_from_args();
    for group in [objects, commits, interactions, updates, serde, enums] {
        group(&mut criterion);
    }
    criterion.final_summary();
}

fn objects(c: &mut Criterion) {
    c.bench_function("object/new and drop", |b| b.iter(jet));
    c.bench_function("object/by path", |b| {
        b.iter(|| hla::AnyObject::discovered(black_box(rpr::AircraftBase::META.path), "jet"))
    });
    let mut own = Jet(jet());
    let aircraft: &mut dyn rpr::Aircraft = &mut own;
    c.bench_function("object/getter through dyn", |b| b.iter(|| black_box(&*aircraft).damage_state()));
    c.bench_function("object/method through dyn", |b| {
        b.iter(|| black_box(&mut *aircraft).repair_complete(rpr::RepairTypeEnum16::default()).try_take());
    });
}

fn commits(c: &mut Criterion) {
    let mut idle = jet();
    c.bench_function("commit/nothing staged", |b| b.iter(|| black_box(&mut idle).commit(STEP)));
    for subscribers in [0, 1, 1000] {
        let mut jet = jet();
        for _ in 0..subscribers {
            jet.on_afterburner_on_changed(|on| _ = black_box(on)).detach();
        }
        c.bench_function(&format!("commit/one change, {subscribers} subscribers"), |b| {
            b.iter(|| {
                jet.set_next_afterburner_on(!jet.afterburner_on());
                jet.commit(STEP);
            });
        });
    }
    let mut jet = jet();
    jet.on_acknowledge(|event| _ = black_box(event)).detach();
    c.bench_function("commit/one event", |b| {
        b.iter(|| {
            jet.emit_acknowledge(rpr::Acknowledge::default());
            jet.commit(STEP);
        });
    });
}

fn interactions(c: &mut Criterion) {
    let encoded = rpr::WeaponFire::default().to_parameters().unwrap();
    c.bench_function("interaction/decode by path", |b| {
        b.iter(|| hla::AnyInteraction::from_parameters(black_box(rpr::WeaponFire::META.path), black_box(&encoded)));
    });
}

fn updates(c: &mut Criterion) {
    let mut next = 0_u32..;
    let handles =
        Handles::of_attributes(rpr::AircraftBase::META, |_| Ok::<_, Infallible>(next.next().unwrap())).unwrap();
    let (mut owned, mut seen) = (jet(), jet());
    let change = |jet: &mut rpr::AircraftBase| {
        jet.set_next_tail_lights_on(!jet.tail_lights_on());
        jet.commit(STEP);
    };
    c.bench_function("update/a late attribute by name", |b| {
        b.iter(|| {
            change(&mut owned);
            seen.reflect(owned.encode_changes().unwrap())
        });
    });
    c.bench_function("update/a late attribute by handle", |b| {
        b.iter(|| {
            change(&mut owned);
            seen.reflect(handles.incoming(handles.outgoing(owned.encode_changes().unwrap()).unwrap()))
        });
    });
}

fn serde(c: &mut Criterion) {
    let fire = rpr::WeaponFire::default();
    let json = serde_json::to_string(&fire).unwrap();
    c.bench_function("serde/interaction to JSON", |b| b.iter(|| serde_json::to_string(black_box(&fire))));
    c.bench_function("serde/interaction from JSON", |b| {
        b.iter(|| serde_json::from_str::<rpr::WeaponFire>(black_box(&json)))
    });
}

fn enums(c: &mut Criterion) {
    let all = EmitterNameEnum16::ALL;
    // A stride that visits every enumerator in no order that a branch predictor knows.
    let mut each = (0..all.len())
        .map(|step| all[step * 1009 % all.len()])
        .map(|e| (e, e.value(), e.name().unwrap()))
        .collect::<Vec<_>>()
        .into_iter()
        .cycle();
    let mut next = || each.next().unwrap();
    c.bench_function("enum/from value", |b| b.iter(|| EmitterNameEnum16::from_value(next().1)));
    c.bench_function("enum/name", |b| b.iter(|| next().0.name()));
    c.bench_function("enum/value", |b| b.iter(|| next().0.value()));
    c.bench_function("enum/from name", |b| b.iter(|| next().2.parse::<EmitterNameEnum16>()));
}
