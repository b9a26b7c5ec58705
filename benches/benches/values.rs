//! Bytes to JSON by a FOM that is loaded at run time, beside generated decoding and `serde_json`.

use std::hint::black_box;
use std::time::Duration;

use cpu_time::ThreadTime;
use fom::wire::{Codec, Decode};
use fom_benches::model::{hla, netn, rpr};
use fom_conformance::{corpus, random, vectors};
use fom_model::model::{Model, TypeId};
use fom_value::Schema;
use serde_core::Serialize;
use serde_core::de::DeserializeSeed;
use serde_json::Value;

mod numbers {
    fom::fom!(
        dirs = ["$FOM_CORPUS/rpr2/rpr"],
        only = ["HLAopaqueData", "Float32Array1Plus", "UnsignedInteger16Array1Plus"],
        serde = true,
    );
}

const ROUNDS: usize = 25;
const BYTES_IN_ROUND: usize = 200_000;

fn main() {
    let model = corpus::model(&corpus::inputs(&corpus::headline()));
    let start = ThreadTime::now();
    let schema = Schema::new(&model);
    println!("the schema of {} datatypes takes {:.1?}", model.types.len(), start.elapsed());
    let bench = Bench { model: &model, schema: &schema };

    bench.given("SpatialVariantStruct", rpr::SpatialVariantStruct::from_bytes);
    bench.given("EntityTypeStruct", rpr::EntityTypeStruct::from_bytes);
    bench.given("GeocentricPolygon", netn::codec::GeocentricPolygon::from_bytes);
    bench.given("HLAunicodeString", hla::codec::HlAunicodeString::from_bytes);
    bench.random("EntityIdentifierStruct", rpr::EntityIdentifierStruct::from_bytes);
    bench.random("MarkingStruct", rpr::MarkingStruct::from_bytes);
    bench.random("IsPartOfStruct", rpr::IsPartOfStruct::from_bytes);
    bench.random("ArticulatedParameterStruct", rpr::ArticulatedParameterStruct::from_bytes);
    bench.random("DamageStatusEnum32", rpr::DamageStatusEnum32::from_bytes);
    let decode = rpr::codec::ArticulatedParameterStructLengthlessArray::from_bytes;
    bench.long("ArticulatedParameterStructLengthlessArray", decode);
    bench.long("HLAopaqueData", numbers::hla::codec::HlAopaqueData::from_bytes);
    bench.long("Float32Array1Plus", numbers::rpr::codec::Float32Array1Plus::from_bytes);
    bench.long("UnsignedInteger16Array1Plus", numbers::rpr::codec::UnsignedInteger16Array1Plus::from_bytes);
}

struct Bench<'a> {
    model: &'a Model,
    schema: &'a Schema<'a>,
}

impl Bench<'_> {
    /// On the value that other implementations were timed on.
    fn given<T: Serialize>(&self, name: &str, decode: impl Fn(&[u8]) -> Result<T, fom::wire::Error>) {
        let cases = corpus::json(&corpus::wire("bench-values.json"));
        let case = cases.as_array().unwrap().iter().find(|case| case["type"] == name).unwrap();
        self.compare(name, &[vectors::to_serde(self.model, self.id(name), &case["value"])], decode);
    }

    fn random<T: Serialize>(&self, name: &str, decode: impl Fn(&[u8]) -> Result<T, fom::wire::Error>) {
        self.compare(name, &self.values(self.id(name), 100), decode);
    }

    /// On an array of 10,000 random elements.
    fn long<T: Serialize>(&self, name: &str, decode: impl Fn(&[u8]) -> Result<T, fom::wire::Error>) {
        let element = self.model.array(self.id(name)).unwrap().element;
        self.compare(name, &[self.values(element, 10_000).into()], decode);
    }

    fn values(&self, id: TypeId, count: usize) -> Vec<Value> {
        let mut rng = fastrand::Rng::with_seed(1516);
        (0..count).map(|_| random::value(self.model, id, &mut rng)).collect()
    }

    fn id(&self, name: &str) -> TypeId {
        self.model.find_datatype(name).unwrap()
    }

    /// Takes turns, and prints the fastest round of each side.
    fn compare<T: Serialize>(
        &self,
        name: &str,
        values: &[Value],
        decode: impl Fn(&[u8]) -> Result<T, fom::wire::Error>,
    ) {
        let datatype = self.schema.datatype(self.id(name));
        let inputs: Vec<_> =
            values.iter().map(|json| datatype.encode(&datatype.deserialize(json).unwrap()).unwrap()).collect();
        let size = inputs.iter().map(Vec::len).sum::<usize>();
        let repeats = BYTES_IN_ROUND.div_ceil(size);
        let (mut generated, mut dynamic) = (Duration::MAX, Duration::MAX);
        for _ in 0..ROUNDS {
            let (one, expected) = round(&inputs, repeats, &decode);
            let (other, json) = round(&inputs, repeats, |bytes| datatype.decode(bytes));
            assert_eq!(json, expected);
            (generated, dynamic) = (generated.min(one), dynamic.min(other));
        }
        let each = |time: Duration| time / u32::try_from(repeats * inputs.len()).unwrap();
        let (ratio, bytes) = (dynamic.div_duration_f64(generated), size / inputs.len());
        println!(
            "{name:42} {bytes:6} bytes {:>10.1?} generated {:>10.1?} at run time {ratio:5.2}x",
            each(generated),
            each(dynamic)
        );
    }
}

/// The time that it takes to turn the inputs into JSON so many times, and that JSON.
fn round<T: Serialize>(
    inputs: &[Vec<u8>],
    repeats: usize,
    decode: impl Fn(&[u8]) -> Result<T, fom::wire::Error>,
) -> (Duration, Vec<u8>) {
    let (mut json, start) = (Vec::new(), ThreadTime::now());
    for _ in 0..repeats {
        json.clear();
        for bytes in inputs {
            serde_json::to_writer(black_box(&mut json), &decode(black_box(bytes)).unwrap()).unwrap();
        }
    }
    (start.elapsed(), json)
}
