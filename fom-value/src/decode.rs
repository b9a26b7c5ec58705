//! From bytes to the tree.

use std::ops::Range;

use fom::__rules::{ArrayFormat, Header, Reader, Usage};
use fom::wire::{Error, ErrorKind};
use fom_model::model::{Charset, TypeId};

use crate::default::Defaults;
use crate::explanation::{Content, Step, Trace};
use crate::node::{Array, Case, Form, Node, Nodes, Payload, Record, Shape, Variant, Wire};
use crate::value::{Alternative, Value};

type Result<T> = std::result::Result<T, Error>;

pub struct Decoder<'s> {
    nodes: &'s Nodes<'s>,
    /// Counts each value of the tree as a byte, since even one that takes no bytes on the wire takes memory here.
    usage: Usage,
    pub trace: Option<Box<Trace<'s>>>,
}

impl<'s> Decoder<'s> {
    pub fn new(nodes: &'s Nodes<'s>, trace: Option<Box<Trace<'s>>>) -> Self {
        Self { nodes, usage: Usage::default(), trace }
    }

    /// `bytes` are one value.
    #[inline]
    pub fn decode(&mut self, id: TypeId, bytes: &[u8]) -> Result<Value<'s>> {
        if let Node { size: Some(size), shape: Shape::Record(record), .. } = &self.nodes[id]
            && self.is_plain(record)
            && bytes.len() == *size
        {
            return Ok(self.plain_record(record, bytes));
        }
        self.usage = Usage::of_input(bytes.len());
        let mut reader = Reader::new(bytes);
        let value = self.value(id, &mut reader)?;
        reader.finish(self.nodes[id].boundary)?;
        Ok(value)
    }

    #[inline]
    fn value(&mut self, id: TypeId, reader: &mut Reader<'_>) -> Result<Value<'s>> {
        let node = &self.nodes[id];
        match &node.shape {
            Shape::Number(number) => self.scalar(number.size(), reader, |bytes| number.get(bytes)),
            Shape::Enumeration(of) => self.scalar(of.number.size(), reader, |bytes| of.decode(of.get(bytes))),
            _ if !node.has_codec => Err(reader.error(ErrorKind::UnknownEncoding)),
            Shape::Array(array) => self.array(node, array, reader),
            Shape::Record(record) => self.record(node, record, reader),
            Shape::Variant(variant) => self.variant(variant, reader),
        }
    }

    #[inline]
    fn scalar(&mut self, size: usize, reader: &mut Reader<'_>, get: impl Fn(&[u8]) -> Value<'s>) -> Result<Value<'s>> {
        let start = self.align(size, reader);
        let bytes = reader.take(size)?;
        self.note(start..start + size, || Content::Value(get(bytes)));
        Ok(get(bytes))
    }

    fn record(&mut self, node: &Node<'_>, record: &'s Record<'s>, reader: &mut Reader<'_>) -> Result<Value<'s>> {
        let start = self.align(node.boundary, reader);
        // Where bytes are missing, going field by field finds the one to blame.
        if let Some(size) = node.size.filter(|&size| self.is_plain(record) && size <= reader.rest().len()) {
            return Ok(self.plain_record(record, reader.take(size)?));
        }
        self.count_values(record.fields.len(), reader)?;
        let mut fields: Vec<(&str, Value<'_>)> = Vec::with_capacity(record.fields.len());
        for field in &record.fields {
            field.padding_before.iter().for_each(|&multiple| reader.align(multiple));
            if let Some(count) = &field.declared.count {
                reader.state_length(record.count(count, &|position| Some(&fields.get(position)?.1)));
            }
            let name = &field.declared.decl.name;
            let value = self.within(Step::Member(name), |this| this.value(field.datatype, reader));
            fields.push((&field.key, value.map_err(|error| error.in_named(name))?));
        }
        record.padding_after.iter().for_each(|&multiple| reader.align(multiple));
        // A fixed size includes the padding before a last field that is empty.
        if node.size.is_some_and(|size| reader.offset() - start < size) {
            return Err(reader.error(ErrorKind::Truncated));
        }
        Ok(Value::Record(fields))
    }

    fn is_plain(&self, record: &Record<'_>) -> bool {
        record.is_plain && self.trace.is_none()
    }

    /// Nothing can fail here, which makes it much faster.
    fn plain_record(&self, record: &'s Record<'s>, bytes: &[u8]) -> Value<'s> {
        let fields = record.fields.iter().map(|field| {
            let bytes = &bytes[field.offset..];
            let value = match &self.nodes[field.datatype].shape {
                Shape::Number(number) => number.get(bytes),
                Shape::Enumeration(enumeration) => enumeration.decode(enumeration.get(bytes)),
                Shape::Record(inner) => self.plain_record(inner, bytes),
                Shape::Array(_) | Shape::Variant(_) => unreachable!("a plain record has neither"),
            };
            (field.key.as_str(), value)
        });
        Value::Record(fields.collect())
    }

    fn array(&mut self, node: &Node<'_>, array: &'s Array, reader: &mut Reader<'_>) -> Result<Value<'s>> {
        let mut start = self.align(node.boundary, reader);
        if let Some(count) = reader.rest().first_chunk().filter(|_| array.is_counted) {
            self.note(start..start + count.len(), || Content::Count(u32::from_be_bytes(*count) as usize));
            start += count.len();
        }
        let hidden = self.trace.take_if(|_| array.is_one_piece());
        let value = match &array.wire {
            Wire::Elements(format) => self.elements(array, format, reader),
            Wire::Text { read, .. } => {
                let mut text = String::new();
                read(&mut text, reader).map(|()| Value::Text(text))
            }
            Wire::Padding(multiple) => {
                reader.align(*multiple);
                start = reader.offset();
                self.defaults().array(array, 0).ok_or_else(|| reader.error(ErrorKind::Limit))
            }
        };
        if let Some(mut trace) = hidden {
            if let Ok(value) = &value {
                trace.add(start..reader.offset(), Content::Value(value.clone()));
            }
            self.trace = Some(trace);
        }
        value
    }

    fn elements(&mut self, array: &'s Array, format: &ArrayFormat, reader: &mut Reader<'_>) -> Result<Value<'s>> {
        if array.is_of_bytes() {
            return Ok(array.of_bytes(format.read_block(reader)?.1));
        }
        let mut elements = Vec::new();
        if let Some(number) = array.number.as_ref().filter(|_| self.trace.is_none()) {
            elements = number.get_all(format.read_block(reader)?.1);
        } else {
            let len = format.read_each(reader, &mut |index, reader| {
                self.count_values(1, reader)?;
                elements.push(self.within(Step::Element(index), |this| this.value(array.element, reader))?);
                Ok(())
            })?;
            debug_assert_eq!(len, elements.len());
        }
        if array.form == Form::Characters(Charset::Utf16) {
            return Ok(array.of_units(&elements.iter().filter_map(Value::to_integer).collect::<Vec<_>>()));
        }
        let filled = self.defaults().fill(&mut elements, array.element, array.full_length);
        filled.map(|()| Value::Array(elements)).ok_or_else(|| reader.error(ErrorKind::Limit))
    }

    fn variant(&mut self, variant: &'s Variant<'s>, reader: &mut Reader<'_>) -> Result<Value<'s>> {
        let (number, length) = self.header(variant, reader)?;
        let chosen = variant.chosen_by(number);
        let (case, payload) = match variant.unknown().filter(|_| !chosen.is_listed()) {
            Some(_) if length == 0 => (chosen, None),
            Some(unknown) => (unknown, Some(self.unknown_payload(unknown, length, reader)?)),
            None => {
                let read = |this: &mut Self| this.payload(&variant.header, chosen.payload, length, reader);
                (chosen, self.within(Step::Member(chosen.name), read).map_err(|error| error.in_named(chosen.name))?)
            }
        };
        let discriminant =
            case.implied.is_none().then(|| self.nodes[variant.discriminant].enumeration().decode(number));
        Ok(Value::Variant(Box::new(Alternative { name: &case.key, discriminant, payload })))
    }

    /// Gives the discriminant's number, and the payload's length or zero.
    fn header(&mut self, variant: &'s Variant<'s>, reader: &mut Reader<'_>) -> Result<(i128, usize)> {
        let Variant { header, discriminant_name, .. } = variant;
        let enumeration = self.nodes[variant.discriminant].enumeration();
        let start = self.align(header.boundary, reader);
        let (bytes, length) = header.read(reader).map_err(|error| error.in_named(discriminant_name))?;
        let number = enumeration.get(bytes);
        self.within(Step::Member(discriminant_name), |this| {
            this.note(start..start + enumeration.number.size(), || Content::Value(enumeration.decode(number)));
        });
        if let Some(at) = header.length_at {
            self.note(start + at..start + header.end, || Content::Length(length));
        }
        self.align(1, reader);
        Ok((number, length))
    }

    fn payload(
        &mut self,
        header: &Header,
        payload: Payload,
        length: usize,
        reader: &mut Reader<'_>,
    ) -> Result<Option<Value<'s>>> {
        let id = if let Payload::Typed(id) = payload { Some(id) } else { None };
        let surroundings = header.enter(length, id.is_none_or(|id| self.nodes[id].size.is_some()), reader)?;
        let value = id.map(|id| self.value(id, reader)).transpose()?;
        header.leave(surroundings, reader)?;
        Ok(value)
    }

    fn unknown_payload(&mut self, case: &Case<'_>, length: usize, reader: &mut Reader<'_>) -> Result<Value<'s>> {
        let (start, bytes) = (reader.offset(), reader.take(length)?);
        let value = || Value::Bytes(bytes.to_vec());
        self.within(Step::Member(case.name), |this| this.note(start..start + length, || Content::Value(value())));
        Ok(value())
    }

    fn defaults(&mut self) -> Defaults<'s, '_> {
        Defaults { nodes: self.nodes, usage: &mut self.usage }
    }

    #[inline]
    fn count_values(&mut self, count: usize, reader: &Reader<'_>) -> Result<()> {
        if self.usage.allocate(count) { Ok(()) } else { Err(reader.error(ErrorKind::Limit)) }
    }

    /// Skips padding, and gives the offset after it.
    #[inline]
    fn align(&mut self, boundary: usize, reader: &mut Reader<'_>) -> usize {
        reader.align(boundary);
        if let Some(trace) = &mut self.trace {
            trace.pad_to(reader.offset());
        }
        reader.offset()
    }

    #[inline]
    fn note(&mut self, range: Range<usize>, content: impl FnOnce() -> Content<'s>) {
        if let Some(trace) = &mut self.trace {
            trace.add(range, content());
        }
    }

    #[inline]
    fn within<T>(&mut self, step: Step<'_>, read: impl FnOnce(&mut Self) -> T) -> T {
        if let Some(trace) = &mut self.trace {
            trace.enter(step);
        }
        let result = read(self);
        if let Some(trace) = &mut self.trace {
            trace.leave();
        }
        result
    }
}
