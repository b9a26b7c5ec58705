//! What holds for every datatype.

use fastrand::Rng;
use fom::wire::ErrorKind;
use fom_conformance::random;
use fom_model::model::{Model, TypeId};

use crate::table::{Entry, Table};

const VALUES: usize = 12;

fn can_be_encoded(model: &Model, datatype: TypeId) -> bool {
    model.unencodable(datatype).is_none()
        && model.types[datatype].kind.parts().into_iter().all(|part| can_be_encoded(model, part))
}

pub fn check(Table { name, model, entries }: &Table) {
    let mut rng = Rng::with_seed(1516);
    for (id, entry) in entries {
        let context = format!("{name} {}", model.types[*id].decl.name);
        if !can_be_encoded(model, *id) {
            let refusal = (entry.encode)(&*(entry.parse)(&random::value(model, *id, &mut rng))).err();
            assert!(refusal.is_none_or(|error| error.kind() == ErrorKind::UnknownEncoding), "{context}");
            continue;
        }
        (entry.encode)(&*(entry.default)())
            .unwrap_or_else(|error| panic!("{context}: the default is not valid: {error}"));
        for _ in 0..VALUES {
            let value = (entry.parse)(&random::value(model, *id, &mut rng));
            let bytes = (entry.encode)(&*value).unwrap_or_else(|error| panic!("{context}: {error} in {value:?}"));
            let decoded = (entry.decode)(&bytes).unwrap_or_else(|error| panic!("{context}: {error} in {value:?}"));
            assert!(decoded.equals(&*value), "{context}: {value:?} came back as {decoded:?}");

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

/// Bad bytes give an error inside them, or a value; and never much more memory than their own size.
fn survives(entry: &Entry, bytes: &[u8], context: &str) {
    let allocated = allocation_counter::measure(|| {
        if let Err(error) = (entry.decode)(bytes) {
            assert!(error.offset() <= bytes.len(), "{context}: {error}");
        }
    });
    assert!(allocated.bytes_max <= 16_384 + 512 * bytes.len() as u64, "{context}: {allocated:?} for {bytes:x?}");
}
