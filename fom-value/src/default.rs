//! The default value of each datatype, which fills an array of fixed cardinality that is short.

use fom::__rules::{Entry, Usage};
use fom_model::model::{Charset, Literal, TypeId};
use fom_model::vocabulary::Number as Primitive;

use crate::node::{Array, Form, Nodes, Payload, Record, Shape, Variant};
use crate::value::{Alternative, Value};

/// Makes defaults. Each method gives nothing once the tree has more values than the limit allows.
pub struct Defaults<'s, 'u> {
    pub nodes: &'s Nodes<'s>,
    /// Counts each value of the tree as a byte.
    pub usage: &'u mut Usage,
}

impl<'s> Defaults<'s, '_> {
    pub fn value(&mut self, id: TypeId) -> Option<Value<'s>> {
        self.usage.allocate(1).then_some(())?;
        match &self.nodes[id].shape {
            Shape::Number(number) => Some(number.get(&[0; 8])),
            Shape::Enumeration(enumeration) => Some(enumeration.default()),
            Shape::Array(array) => self.array(array, array.full_length),
            Shape::Record(record) => self.record(record),
            Shape::Variant(variant) => self.variant(variant),
        }
    }

    /// Adds defaults to `elements` until there are `len`.
    pub fn fill(&mut self, elements: &mut Vec<Value<'s>>, element: TypeId, len: usize) -> Option<()> {
        while elements.len() < len {
            elements.push(self.value(element)?);
        }
        Some(())
    }

    pub fn array(&mut self, array: &Array, len: usize) -> Option<Value<'s>> {
        Some(match array.form {
            Form::String => Value::Text("\0".repeat(len)),
            Form::Bytes | Form::Characters(Charset::Ascii) => array.of_bytes(&vec![0; len]),
            Form::Characters(Charset::Utf16) => array.of_units(&vec![0; len]),
            Form::Elements => {
                let mut elements = Vec::new();
                self.fill(&mut elements, array.element, len)?;
                Value::Array(elements)
            }
        })
    }

    fn record(&mut self, record: &'s Record<'s>) -> Option<Value<'s>> {
        let fields = record.fields.iter().map(|field| {
            let id = field.datatype;
            let value = match (&self.nodes[id].shape, field.declared.default, field.default_length) {
                (shape, Some(literal), _) => stated(shape, literal),
                (Shape::Array(array), _, Some(len)) => self.array(array, len as usize)?,
                _ => self.value(id)?,
            };
            Some((field.key.as_str(), value))
        });
        fields.collect::<Option<_>>().map(Value::Record)
    }

    fn variant(&mut self, variant: &'s Variant<'s>) -> Option<Value<'s>> {
        let case = &variant.cases[variant.default];
        let discriminant = case.implied.is_none().then(|| self.nodes[variant.discriminant].enumeration().default());
        let payload = if let Payload::Typed(id) = case.payload { Some(self.value(id)?) } else { None };
        Some(Value::Variant(Box::new(Alternative { name: &case.key, discriminant, payload })))
    }
}

#[expect(clippy::cast_possible_truncation, reason = "the model has checked that a float fits its member")]
fn stated<'s>(shape: &Shape<'s>, literal: Literal) -> Value<'s> {
    match (literal, shape) {
        (Literal::Integer(number), _) => Value::Integer(number),
        (Literal::Float(float), Shape::Number(of)) if of.primitive == Primitive::Float(32) => Value::F32(float as f32),
        (Literal::Float(float), _) => Value::F64(float),
        (Literal::Enumerator(position), Shape::Enumeration(enumeration)) => enumeration.value(Entry::Listed(position)),
        (Literal::True | Literal::Enumerator(_), _) => Value::Bool(true),
    }
}
