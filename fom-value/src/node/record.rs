//! Fixed records.

use fom::__rules::Count;
use fom_model::model::{self, Model, TypeId, serde_keys};

use super::number::in_memory;
use crate::value::Value;

#[derive(Debug, Default)]
pub struct Record<'m> {
    /// The fields that a value has.
    pub fields: Vec<Field<'m>>,
    /// The multiples that RPR's padding fields pad to after the last of those.
    pub padding_after: Vec<usize>,
    /// Whether it is only scalars, directly or in such records. Any bytes of its size are then a value.
    pub is_plain: bool,
    /// For each field of the FOM's, how many of `fields` come before it.
    positions: Vec<usize>,
}

#[derive(Debug)]
pub struct Field<'m> {
    pub declared: &'m model::Field,
    pub datatype: TypeId,
    /// Its name in a value.
    pub key: String,
    /// Where it is, if the record has a fixed size.
    pub offset: usize,
    /// The multiples that RPR's padding fields pad to just before it.
    pub padding_before: Vec<usize>,
    /// For a lengthless array, the length that the defaults of the other fields give it.
    pub default_length: Option<u32>,
}

impl<'m> Record<'m> {
    pub fn new(model: &'m Model, record: &'m model::Record) -> Self {
        let mut keys = serde_keys(model.shown_fields(record).map(|field| field.decl.name.as_str())).into_iter();
        let (mut fields, mut padding, mut positions) = (Vec::new(), Vec::new(), Vec::new());
        for (declared, offset) in record.fields.iter().zip(model.field_offsets(record)) {
            positions.push(fields.len());
            match model.padding(declared) {
                Some(multiple) => padding.push(multiple.into()),
                None => fields.push(Field {
                    declared,
                    datatype: model.underlying(declared.datatype),
                    key: keys.next().unwrap_or_default(),
                    offset: in_memory(offset),
                    padding_before: std::mem::take(&mut padding),
                    default_length: model.default_length(record, declared),
                }),
            }
        }
        Self { fields, padding_after: padding, is_plain: is_plain(model, record), positions }
    }

    /// The length of a lengthless array. `earlier` gives the value at a position in `fields`.
    pub fn count<'v>(&self, count: &model::Count, earlier: &impl Fn(usize) -> Option<&'v Value<'v>>) -> Count {
        let both =
            |operands: &[model::Count; 2]| (self.count(&operands[0], earlier), self.count(&operands[1], earlier));
        match count {
            model::Count::Constant(number) => Count::of(*number),
            model::Count::Field(position) => {
                Count::of(earlier(self.positions[*position]).and_then(Value::to_integer).unwrap_or(i128::MAX))
            }
            model::Count::Sum(operands) => {
                let (left, right) = both(operands);
                left + right
            }
            model::Count::Difference(operands) => {
                let (left, right) = both(operands);
                left - right
            }
            model::Count::Product(operands) => {
                let (left, right) = both(operands);
                left * right
            }
        }
    }
}

/// Each datatype is looked at once, because records that repeat one another can have billions of fields.
fn is_plain(model: &Model, record: &model::Record) -> bool {
    let (mut pending, mut seen) = (vec![record], std::collections::HashSet::new());
    while let Some(record) = pending.pop() {
        if record.unknown_encoding.is_some() || record.fields.is_empty() {
            return false;
        }
        let types = record.fields.iter().map(|field| model.underlying(field.datatype));
        for id in types.filter(|&id| !model.is_scalar(id) && seen.insert(id)) {
            let Some(inner) = model.record(id) else { return false };
            pending.push(inner);
        }
    }
    true
}
