//! `fom-value` beside generated code: the same JSON, the same bytes and the same errors.

use std::collections::HashSet;
use std::mem::discriminant;

use fastrand::Rng;
use fom::wire::{Error, ErrorKind};
use fom_conformance::random;
use fom_model::model::{Container, Model, TypeId};
use fom_value::{Datatype, Schema};
use serde_core::de::DeserializeSeed;
use serde_json::{Value, json};

use crate::table::{Entry, Table};

/// One datatype, in both forms.
pub struct Pair<'a> {
    name: String,
    generated: &'a Entry,
    dynamic: Datatype<'a>,
    /// An alias of a float or of characters has the JSON of its datatype only as a member of something.
    has_own_json: bool,
}

fn has_own_json(model: &Model, id: TypeId) -> bool {
    match model.array(id) {
        Some(array) if array.container == Container::String => true,
        Some(array) => array.charset.is_none() && has_own_json(model, array.element),
        None => model.unit(id).is_some() || model.number(id).is_none_or(|basic| basic.number.is_integer()),
    }
}

impl<'a> Pair<'a> {
    pub fn new(Table { name, model, .. }: &Table, schema: &'a Schema<'_>, id: TypeId, generated: &'a Entry) -> Self {
        let name = format!("{name} {}", model.types[id].decl.name);
        Self { name, generated, dynamic: schema.datatype(id), has_own_json: has_own_json(model, id) }
    }

    /// What both make of a JSON value, unless both refuse to read it.
    pub fn encode(&self, json: &Value) -> Option<Result<Vec<u8>, Error>> {
        let generated = (self.generated.try_parse)(json).ok().map(|value| (self.generated.encode)(&*value));
        let dynamic = self.dynamic.deserialize(json).ok().map(|value| self.dynamic.encode(&value));
        assert_eq!(dynamic, generated, "{}: {json}", self.name);
        dynamic
    }

    /// What both make of bytes.
    pub fn decode(&self, bytes: &[u8]) -> Result<(), Error> {
        let context = || format!("{}: {bytes:02x?}", self.name);
        let (generated, dynamic) = ((self.generated.decode)(bytes), self.dynamic.decode(bytes));
        assert_eq!(dynamic.as_ref().err(), generated.as_ref().err(), "{}", context());

        let explanation = self.dynamic.explain(bytes);
        let explained: Vec<_> = explanation.parts.iter().flat_map(|part| part.range.clone()).collect();
        assert!(explained.into_iter().eq(0..bytes.len()), "{}: {:?}", context(), explanation.parts);
        assert_eq!(format!("{:?}", explanation.result), format!("{dynamic:?}"), "{}", context());

        let (generated, dynamic) = (generated?, dynamic?);
        assert_eq!(self.dynamic.encode(&dynamic), (self.generated.encode)(&*generated), "{}", context());
        let json = dynamic.to_string();
        if self.has_own_json {
            assert_eq!(json, (self.generated.json)(&*generated), "{}", context());
        }
        assert_eq!(self.dynamic.parse(&json).unwrap().to_string(), json, "{}", context());
        Ok(())
    }
}

/// Gives each datatype so many random values, each also with its JSON and its bytes damaged.
pub fn check(tables: &[Table], values: usize) {
    let (mut rng, mut errors) = (Rng::with_seed(1516), HashSet::new());
    let mut note = |error: Option<Error>| errors.extend(error.map(|error| discriminant(&error.kind())));
    for table in tables {
        let schema = Schema::new(&table.model);
        for (id, entry) in &table.entries {
            let pair = Pair::new(table, &schema, *id, entry);
            for len in [0, 1, 4, 8, 64] {
                note(pair.decode(&vec![0; len]).err());
            }
            for _ in 0..values {
                let mut json = random::value(&table.model, *id, &mut rng);
                let encoded = pair.encode(&json).unwrap_or_else(|| panic!("{}: {json} is refused", pair.name));
                if let Ok(bytes) = encoded {
                    assert_eq!(pair.decode(&bytes), Ok(()), "{}", pair.name);
                    (0..6).for_each(|_| note(pair.decode(&damaged(bytes.clone(), &mut rng)).err()));
                }
                if pair.has_own_json {
                    damage(&mut json, &mut rng);
                    note(pair.encode(&json).and_then(Result::err));
                }
            }
        }
    }
    let length = ErrorKind::Length { found: 0, min: 0, max: 0 };
    for kind in [ErrorKind::Truncated, ErrorKind::Leftover, ErrorKind::NotAscii, ErrorKind::Discriminant, length] {
        assert!(errors.contains(&discriminant(&kind)), "no input gave {kind:?}");
    }
}

fn damaged(mut bytes: Vec<u8>, rng: &mut Rng) -> Vec<u8> {
    let byte = |rng: &mut Rng| if rng.bool() { rng.u8(..3) } else { rng.choice([0x7f, 0xd8, 0xff, 9, 15]).unwrap() };
    for _ in 0..rng.usize(1..4) {
        let at = rng.usize(..=bytes.len());
        match (rng.u8(..5), bytes.get_mut(at)) {
            (0..3, Some(old)) => *old = byte(rng),
            (3, _) => bytes.truncate(at),
            _ => bytes.insert(at, byte(rng)),
        }
    }
    bytes
}

fn damage(json: &mut Value, rng: &mut Rng) {
    let goes_deeper = rng.u8(..5) > 0;
    match json {
        Value::Object(members) if !members.is_empty() => {
            let key = rng.choice(members.keys()).unwrap().clone();
            match (goes_deeper, rng.bool()) {
                (true, _) => damage(&mut members[&key], rng),
                (false, true) => drop(members.remove(&key)),
                (false, false) => drop(members.insert("Stranger".to_owned(), json!(0))),
            }
        }
        Value::Array(elements) if !elements.is_empty() => {
            let at = rng.usize(..elements.len());
            match (goes_deeper, rng.bool()) {
                (true, _) => damage(&mut elements[at], rng),
                (false, true) => drop(elements.remove(at)),
                (false, false) => elements.push(elements[at].clone()),
            }
        }
        _ => {
            let others =
                json!([0, 1, 2, 9, -1, 256, 0.5, 1e39, null, true, "", "1", "é", "a\0b", "NaN", "-Infinity", [], {}]);
            json.clone_from(rng.choice(others.as_array().unwrap()).unwrap());
        }
    }
}
