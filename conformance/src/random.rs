//! Random values of any datatype, in the form that generated types deserialize.

use fastrand::Rng;
use fom_model::model::{
    Array, Charset, Container, Count, Enumeration, Framing, Kind, Model, Record, Selector, TypeId, Variant,
};
use fom_model::vocabulary::Number;
use serde_json::{Map, Value, json};

use crate::vectors::tagged;

/// A value within its cardinalities, or short of them.
pub fn value(model: &Model, datatype: TypeId, rng: &mut Rng) -> Value {
    sample(model, datatype, rng).value
}

/// A random [`value`], and what is known of it.
#[derive(Debug)]
pub struct Sample {
    /// The value.
    pub value: Value,
    /// Whether no part of it is of a datatype without a codec.
    pub can_be_encoded: bool,
}

/// Draws a [`Sample`].
pub fn sample(model: &Model, datatype: TypeId, rng: &mut Rng) -> Sample {
    let mut generator = Generator { model, rng, can_be_encoded: true };
    Sample { value: generator.value(datatype), can_be_encoded: generator.can_be_encoded }
}

/// Whether no part of a datatype's default is of a datatype without a codec.
pub fn default_can_be_encoded(model: &Model, datatype: TypeId) -> bool {
    let datatype = model.underlying(datatype);
    let parts = match &model.types[datatype].kind {
        Kind::Array(array) if array.is_full() && array.cardinality.max() > 0 => vec![array.element],
        Kind::Record(record) => model.shown_fields(record).map(|field| field.datatype).collect(),
        Kind::Variant(variant) => model.default_case(variant).datatype().into_iter().collect(),
        Kind::Array(_) | Kind::Basic(_) | Kind::Enumeration(_) | Kind::Simple(_) => Vec::new(),
    };
    model.unencodable(datatype).is_none() && parts.into_iter().all(|part| default_can_be_encoded(model, part))
}

struct Generator<'a> {
    model: &'a Model,
    rng: &'a mut Rng,
    can_be_encoded: bool,
}

impl Generator<'_> {
    fn value(&mut self, datatype: TypeId) -> Value {
        self.can_be_encoded &= self.model.unencodable(self.model.underlying(datatype)).is_none();
        match &self.model.types[self.model.underlying(datatype)].kind {
            Kind::Basic(basic) => self.number(basic.number),
            Kind::Enumeration(enumeration) => self.enumerator(enumeration).1,
            Kind::Array(array) => self.array(array, None),
            Kind::Record(record) => self.record(record),
            Kind::Variant(variant) => self.variant(variant),
            Kind::Simple(_) => unreachable!("simple types are seen through"),
        }
    }

    fn number(&mut self, number: Number) -> Value {
        match number {
            Number::Unsigned(bits) => json!(self.rng.u64(..) >> (64 - bits)),
            Number::Signed(bits) => json!(self.rng.i64(..) >> (64 - bits)),
            Number::Float(_) => json!((self.rng.f32() - 0.5) * 1e9),
        }
    }

    /// The position of a listed enumerator, or none for an unlisted one, and the value.
    fn enumerator(&mut self, enumeration: &Enumeration) -> (Option<usize>, Value) {
        let unlisted = self.rng.u8(..127).into();
        let count = enumeration.enumerators.len();
        let value = if count > 0
            && (enumeration.is_boolean || enumeration.position_of(unlisted).is_some() || self.rng.u8(..4) > 0)
        {
            enumeration.enumerators[self.rng.usize(..count)].value()
        } else {
            unlisted
        };
        (enumeration.position_of(value), if enumeration.is_boolean { json!(value == 1) } else { json!(value) })
    }

    fn array(&mut self, array: &Array, stated: Option<u32>) -> Value {
        let (min, max) = (array.cardinality.min(), array.cardinality.max());
        let len = match stated {
            _ if matches!(array.framing, Framing::Padding(_)) => 0,
            Some(stated) => stated,
            None if self.rng.u8(..3) == 0 => self.rng.u32(..=min),
            None => self.rng.u32(min..=max.min(min + 2)),
        };
        if array.is_full() && len < max {
            self.can_be_encoded &= default_can_be_encoded(self.model, array.element);
        }
        match (array.container, array.charset) {
            (Container::String, Some(Charset::Ascii)) => {
                json!((0..len).map(|_| self.rng.char('\u{1}'..='\u{7f}')).collect::<String>())
            }
            (Container::String, _) => {
                json!((0..len).filter_map(|_| self.rng.choice(['a', 'é', '€', '🚀'])).collect::<String>())
            }
            _ if array.framing == Framing::NullTerminated && array.unknown_encoding.is_none() => {
                (0..len).map(|_| self.rng.u8(1..)).collect()
            }
            _ => (0..len).map(|_| self.value(array.element)).collect(),
        }
    }

    fn record(&mut self, record: &Record) -> Value {
        let mut fields = Map::new();
        for field in record.fields.iter().filter(|field| self.model.padding(field).is_none()) {
            let value = match field.count.as_ref().zip(self.model.array(field.datatype)) {
                Some((count, array)) => {
                    let small = self.rng.u32(1..4);
                    let len = evaluate(count, &mut |position| {
                        fields[&record.fields[position].decl.name] = json!(small);
                        small
                    });
                    self.array(array, Some(len))
                }
                None => self.value(field.datatype),
            };
            let repeat = format!("{}_2", field.decl.name);
            fields.insert(if fields.contains_key(&field.decl.name) { repeat } else { field.decl.name.clone() }, value);
        }
        Value::Object(fields)
    }

    fn variant(&mut self, variant: &Variant) -> Value {
        let enumeration = self.model.enumeration(variant.discriminant).unwrap();
        // Most enumerators choose nothing, so draw among those that do.
        let listed: Vec<_> = variant.alternatives.iter().flat_map(|a| a.selector.enumerators()).copied().collect();
        let (position, discriminant) =
            match self.rng.choice(listed).filter(|_| !enumeration.is_boolean && self.rng.u8(..4) > 0) {
                Some(position) => (Some(position), json!(enumeration.enumerators[position].value())),
                None => self.enumerator(enumeration),
            };
        let listing =
            variant.alternatives.iter().find(|a| position.is_some_and(|at| a.selector.enumerators().contains(&at)));
        let chosen = listing.or_else(|| variant.alternatives.iter().find(|a| a.selector == Selector::Other));
        let payload = chosen.and_then(|alternative| alternative.datatype).map(|datatype| self.value(datatype));
        tagged(enumeration, chosen, &discriminant, payload)
    }
}

fn evaluate(count: &Count, field: &mut impl FnMut(usize) -> u32) -> u32 {
    match count {
        Count::Constant(number) => *number,
        Count::Field(position) => field(*position),
        Count::Sum(operands) => evaluate(&operands[0], field) + evaluate(&operands[1], field),
        Count::Difference(operands) => evaluate(&operands[0], field) - evaluate(&operands[1], field),
        Count::Product(operands) => evaluate(&operands[0], field) * evaluate(&operands[1], field),
    }
}
