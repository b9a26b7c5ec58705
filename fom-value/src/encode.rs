//! From the tree to bytes.

use fom::__rules::{ArrayFormat, Usage, Writer};
use fom::wire::{Error, ErrorKind};
use fom_model::model::{Charset, TypeId};

use crate::default::Defaults;
use crate::node::{Array, Enumeration, Form, Node, Nodes, Payload, Record, Shape, Variant, Wire};
use crate::value::{Alternative, Value};

type Result = std::result::Result<(), Error>;

#[derive(Clone, Copy)]
pub struct Encoder<'s>(pub &'s Nodes<'s>);

fn mismatch(writer: &Writer<'_>) -> Error {
    writer.error(ErrorKind::Mismatch)
}

impl<'s> Encoder<'s> {
    pub fn value(self, id: TypeId, value: &Value<'_>, writer: &mut Writer<'_>) -> Result {
        let node = &self.0[id];
        match (&node.shape, value) {
            _ if !node.has_codec => Err(writer.error(ErrorKind::UnknownEncoding)),
            (Shape::Number(number), _) => number.put(value, writer).ok_or_else(|| mismatch(writer)),
            (Shape::Enumeration(enumeration), _) => {
                put(enumeration, enumeration.encode(value).ok_or_else(|| mismatch(writer))?, writer)
            }
            (Shape::Array(array), _) => self.array(node, array, value, writer),
            (Shape::Record(record), Value::Record(fields)) => self.record(node, record, fields, writer),
            (Shape::Variant(variant), Value::Variant(alternative)) => self.variant(variant, alternative, writer),
            (Shape::Record(_) | Shape::Variant(_), _) => Err(mismatch(writer)),
        }
    }

    fn record(
        self,
        node: &Node<'_>,
        record: &Record<'_>,
        given: &[(&str, Value<'_>)],
        writer: &mut Writer<'_>,
    ) -> Result {
        writer.align(node.boundary);
        let value_at = |position: usize| {
            let is_wanted = |(key, _): &&(&str, _)| *key == record.fields[position].key;
            given.get(position).filter(is_wanted).or_else(|| given.iter().find(is_wanted)).map(|(_, value)| value)
        };
        for (position, field) in record.fields.iter().enumerate() {
            field.padding_before.iter().for_each(|&multiple| writer.align(multiple));
            if let Some(count) = &field.declared.count {
                writer.state_length(record.count(count, &value_at));
            }
            let written = match value_at(position) {
                Some(value) => self.value(field.datatype, value, writer),
                None => Err(mismatch(writer)),
            };
            written.map_err(|error| error.in_named(&field.declared.decl.name))?;
        }
        record.padding_after.iter().for_each(|&multiple| writer.align(multiple));
        if given.len() == record.fields.len() {
            return Ok(());
        }
        Err(match given.iter().find(|(key, _)| record.fields.iter().all(|field| field.key != *key)) {
            Some((key, _)) => writer.error(ErrorKind::UnknownMember).in_named(key),
            None => mismatch(writer),
        })
    }

    fn array(self, node: &Node<'_>, array: &Array, value: &Value<'_>, writer: &mut Writer<'_>) -> Result {
        writer.align(node.boundary);
        match (&array.wire, value, array.form) {
            (Wire::Padding(multiple), ..) => {
                writer.align(*multiple);
                Ok(())
            }
            (Wire::Text { write, .. }, Value::Text(text), _) => write(text, writer),
            (Wire::Elements(format), Value::Array(elements), _) => self.elements(array, format, elements, writer),
            (Wire::Elements(format), Value::Bytes(bytes), _) if array.is_of_bytes() => {
                block(array, format, bytes, writer)
            }
            (Wire::Elements(format), Value::Text(text), Form::Characters(Charset::Ascii)) => {
                match text.bytes().position(|byte| !byte.is_ascii()) {
                    Some(index) => Err(writer.error(ErrorKind::NotAscii).in_element(index)),
                    None => block(array, format, text.as_bytes(), writer),
                }
            }
            (Wire::Elements(format), Value::Text(text), Form::Characters(Charset::Utf16)) => {
                self.elements(array, format, &text.encode_utf16().map(Value::from).collect::<Vec<_>>(), writer)
            }
            _ => Err(mismatch(writer)),
        }
    }

    fn elements(self, array: &Array, format: &ArrayFormat, given: &[Value<'_>], writer: &mut Writer<'_>) -> Result {
        let default = (given.len() < array.full_length).then(|| self.default(array.element)).flatten();
        format.write_each(given.len().max(array.full_length), writer, &mut |index, writer| {
            let element = given.get(index).or(default.as_ref()).ok_or_else(|| writer.error(ErrorKind::Limit))?;
            self.value(array.element, element, writer)
        })
    }

    fn default(self, id: TypeId) -> Option<Value<'s>> {
        Defaults { nodes: self.0, usage: &mut Usage::default() }.value(id)
    }

    fn variant(self, variant: &Variant<'_>, alternative: &Alternative<'_>, writer: &mut Writer<'_>) -> Result {
        let Variant { header, discriminant_name, .. } = variant;
        let enumeration = self.0[variant.discriminant].enumeration();
        writer.align(header.boundary);
        let start = writer.offset();
        let case = variant.case(alternative.name);
        let case = case.ok_or_else(|| writer.error(ErrorKind::UnknownMember).in_named(alternative.name))?;
        let number = alternative.discriminant.as_ref().map_or(case.implied, |carried| enumeration.encode(carried));
        let written = match number {
            Some(number) if variant.allows(case, number) => put(enumeration, number, writer),
            Some(_) => Err(writer.error(ErrorKind::Discriminant)),
            None => Err(mismatch(writer)),
        };
        written.map_err(|error| error.in_named(discriminant_name))?;
        let rest_of_header = start + header.payload_at - writer.offset();
        writer.aligned(1).extend(std::iter::repeat_n(0, rest_of_header));
        let written = match (case.payload, &alternative.payload) {
            (Payload::None, None) => Ok(()),
            (Payload::Typed(id), Some(payload)) => self.value(id, payload, writer),
            (Payload::Unknown, Some(Value::Bytes(bytes))) => {
                writer.aligned(1).extend_from_slice(bytes);
                Ok(())
            }
            _ => Err(mismatch(writer)),
        };
        written.map_err(|error| error.in_named(case.name))?;
        header.write_end(start, writer)
    }
}

fn put(enumeration: &Enumeration<'_>, number: i128, writer: &mut Writer<'_>) -> Result {
    enumeration.number.put(&Value::Integer(number), writer).ok_or_else(|| mismatch(writer))
}

fn block(array: &Array, format: &ArrayFormat, bytes: &[u8], writer: &mut Writer<'_>) -> Result {
    let len = bytes.len().max(array.full_length);
    format.write_block(len, writer)?[..bytes.len()].copy_from_slice(bytes);
    format.write_end(len, writer)
}
