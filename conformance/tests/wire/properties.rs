//! What holds for every datatype.

use fastrand::Rng;
use fom::wire::ErrorKind;
use fom_conformance::random;

use crate::table::{Entry, Erased, Table};

const VALUES: usize = 12;

pub fn check(Table { name, model, entries }: &Table) {
    let mut rng = Rng::with_seed(1516);
    for (id, entry) in entries {
        let context = format!("{name} {}", model.types[*id].decl.name);
        round_trip(entry, &*(entry.default)(), random::default_can_be_encoded(model, *id), &context);
        for _ in 0..VALUES {
            let sample = random::sample(model, *id, &mut rng);
            let value = (entry.parse)(&sample.value);
            let Some(bytes) = round_trip(entry, &*value, sample.can_be_encoded, &context) else { continue };

            let layout = model.types[*id].layout;
            assert!(layout.size().is_none_or(|size| size == bytes.len() as u64), "{context}");
            for _ in 0..4 {
                let mut damaged = bytes[..rng.usize(..=bytes.len())].to_vec();
                survives(entry, &damaged, &context);
                damaged.extend((0..rng.usize(..32)).map(|_| if rng.bool() { rng.u8(..) } else { rng.u8(..3) }));
                survives(entry, &damaged, &context);
            }
        }
    }
}

/// A value equals itself after a round trip. If a part of it has no codec, it is refused for that and has no bytes.
fn round_trip(entry: &Entry, value: &dyn Erased, can_be_encoded: bool, context: &str) -> Option<Vec<u8>> {
    let encoded = (entry.encode)(value);
    if !can_be_encoded {
        assert_eq!(encoded.map_err(|error| error.kind()), Err(ErrorKind::UnknownEncoding), "{context}: {value:?}");
        return None;
    }
    let bytes = encoded.unwrap_or_else(|error| panic!("{context}: {error} in {value:?}"));
    let decoded = (entry.decode)(&bytes).unwrap_or_else(|error| panic!("{context}: {error} in {value:?}"));
    assert!(decoded.equals(value), "{context}: {value:?} came back as {decoded:?}");
    Some(bytes)
}

/// Bad bytes give an error inside them, or a value that can be sent on; and never much more memory than their own size.
fn survives(entry: &Entry, bytes: &[u8], context: &str) {
    let allocated = allocation_counter::measure(|| {
        if let Err(error) = (entry.decode)(bytes) {
            assert!(error.offset() <= bytes.len(), "{context}: {error}");
        }
    });
    if let Ok(value) = (entry.decode)(bytes) {
        let again = (entry.encode)(&*value);
        assert!(again.is_ok(), "{context}: {bytes:x?} decode, but then {again:?}");
    }
    assert!(allocated.bytes_max <= 16_384 + 512 * bytes.len() as u64, "{context}: {allocated:?} for {bytes:x?}");
}
