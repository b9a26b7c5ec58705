//! Generated codecs beside hand-written ones, on the values that other implementations were timed on.

mod by_hand;

use std::fmt::Debug;
use std::hint::black_box;
use std::time::Duration;

use criterion::{Criterion, Throughput};
use fom_benches::model::{hla, netn, prelude::*, rpr};
use fom_conformance::{corpus, vectors};
use serde_core::de::DeserializeOwned;

const AIRCRAFT: u32 = 10_000;

fn main() {
    let model = corpus::model(&corpus::inputs(&corpus::headline()));
    let cases = corpus::json(&corpus::wire("bench-values.json"));
    let value = |name: &str| {
        let case = cases.as_array().unwrap().iter().find(|case| case["type"] == name).unwrap();
        vectors::to_serde(&model, model.find_datatype(name).unwrap(), &case["value"])
    };
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(1))
        .configure_from_args();
    let c = &mut criterion;

    let spatial: rpr::SpatialVariantStruct = parse(value("SpatialVariantStruct"));
    let bytes =
        both_ways(c, "spatial/generated", &spatial, |v, out| v.encode_into(out).ok(), |b, v| v.decode_in_place(b).ok());
    assert_eq!(bytes, both_ways(c, "spatial/by hand", &spatial, by_hand::encode_spatial, by_hand::decode_spatial));

    let kind: rpr::EntityTypeStruct = parse(value("EntityTypeStruct"));
    let bytes = both_ways(
        c,
        "entity type/generated",
        &kind,
        |v, out| v.encode_into(out).ok(),
        |b, v| v.decode_in_place(b).ok(),
    );
    let encode = |value: &rpr::EntityTypeStruct, out: &mut _| {
        by_hand::encode_entity_type(*value, out);
        Some(())
    };
    assert_eq!(bytes, both_ways(c, "entity type/by hand", &kind, encode, by_hand::decode_entity_type));

    let bytes = alias::<netn::codec::GeocentricPolygon>(c, "locations/generated", &parse(value("GeocentricPolygon")));
    let mut copy = bytes.clone();
    c.bench_function("locations/memcpy", |b| b.iter(|| black_box(&mut copy).copy_from_slice(black_box(&bytes))));

    let accented = "Überführung nach Tromsø, über Århus und Kraków; Ankunft früh €1 ".to_owned();
    for (name, text) in [("unicode", parse(value("HLAunicodeString"))), ("unicode, not ASCII", accented)] {
        let bytes = alias::<hla::codec::HlAunicodeString>(c, &format!("{name}/generated"), &text);
        let plain = both_ways(
            c,
            &format!("{name}/plain loop"),
            &text,
            |v, out| by_hand::encode_unicode(v, out),
            by_hand::decode_unicode,
        );
        assert_eq!(bytes, plain);
    }

    frame(c, spatial);
    criterion.final_summary();
}

fn parse<T: DeserializeOwned>(value: serde_json::Value) -> T {
    serde_json::from_value(value).unwrap()
}

fn alias<C: fom::wire::Codec>(c: &mut Criterion, name: &str, value: &C::Value) -> Vec<u8> {
    both_ways(c, name, value, |v, out| C::encode_into(v, out).ok(), |b, v| C::decode_in_place(v, b).ok())
}

/// Times encoding and decoding with reused buffers, and gives the bytes.
fn both_ways<T: Default + PartialEq + Debug>(
    c: &mut Criterion,
    name: &str,
    value: &T,
    encode: impl Fn(&T, &mut Vec<u8>) -> Option<()>,
    decode: impl Fn(&[u8], &mut T) -> Option<()>,
) -> Vec<u8> {
    let (mut bytes, mut decoded) = (Vec::new(), T::default());
    encode(value, &mut bytes).and_then(|()| decode(&bytes, &mut decoded)).unwrap();
    assert_eq!(&decoded, value);
    c.bench_function(&format!("{name}/encode"), |b| {
        b.iter(|| {
            bytes.clear();
            encode(black_box(value), black_box(&mut bytes))
        });
    });
    c.bench_function(&format!("{name}/decode"), |b| b.iter(|| decode(black_box(&bytes), black_box(&mut decoded))));
    bytes
}

/// Each aircraft moves, commits and is encoded; its twin in another federate reflects that and commits.
fn frame(c: &mut Criterion, mut spatial: rpr::SpatialVariantStruct) {
    let fleet = || -> Vec<_> {
        let (kind, identifier) = Default::default();
        (0..AIRCRAFT).map(|number| rpr::AircraftBase::new(format!("jet-{number}"), kind, identifier, kind)).collect()
    };
    let (mut owned, mut seen, mut time) = (fleet(), fleet(), Duration::ZERO);
    let mut group = c.benchmark_group("frame");
    group.throughput(Throughput::Elements(AIRCRAFT.into())).bench_function("10,000 aircraft", |b| {
        b.iter(|| {
            time += Duration::from_millis(20);
            if let rpr::SpatialVariantStruct::DrmRvw(moving) = &mut spatial {
                moving.world_location.x += 1.0.into();
            }
            for (jet, twin) in owned.iter_mut().zip(&mut seen) {
                jet.set_next_spatial(spatial);
                jet.commit(time);
                twin.reflect(jet.encode_changes().unwrap()).unwrap();
                twin.commit(time);
            }
        });
    });
    group.finish();
    assert!(owned.iter().zip(&seen).all(|(jet, twin)| jet.spatial() == twin.spatial()));
}
