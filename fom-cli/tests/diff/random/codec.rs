//! The encodings of IEEE 1516.2, between bytes and what a program takes them to mean.

use super::Dice;
use super::schema::{Alternative, BASICS, Basic, RESOLUTIONS, Schema, Type, UNITS};

const COUNT: Basic = BASICS[3];

/// A name in lower case, among those that the model has in that list.
#[derive(Debug)]
pub struct Label {
    name: Option<String>,
    known: Vec<String>,
}

impl Label {
    fn new<'a>(name: Option<&String>, known: impl Iterator<Item = &'a String>) -> Self {
        Self { name: name.map(|name| name.to_lowercase()), known: known.map(|name| name.to_lowercase()).collect() }
    }

    /// Whether either model has the other's name for something else.
    fn is_confused_with(&self, other: &Self) -> bool {
        let knows = |one: &Self, other: &Self| other.name.as_ref().is_some_and(|name| one.known.contains(name));
        self.name != other.name && (knows(self, other) || knows(other, self))
    }
}

#[derive(Debug)]
pub enum Value {
    Scalar {
        hundredths: u128,
        unit: Option<&'static str>,
        label: Option<Label>,
    },
    List(Vec<Value>),
    Named(Label, Box<Value>),
    /// The payload of an extendable variant that has no alternative for the discriminant.
    Skipped,
}

impl Value {
    pub fn means_the_same(&self, other: &Self) -> bool {
        match (self, other) {
            (
                Self::Scalar { hundredths, unit, label },
                Self::Scalar { hundredths: read, unit: as_unit, label: as_label },
            ) => {
                let is_same_name = |(one, other): (&Label, &Label)| match (&one.name, &other.name) {
                    (Some(one), Some(other)) => one == other,
                    _ => !one.is_confused_with(other),
                };
                hundredths == read
                    && unit.zip(*as_unit).is_none_or(|(one, other)| one == other)
                    && label.as_ref().zip(as_label.as_ref()).is_none_or(is_same_name)
            }
            (Self::List(sent), Self::List(read)) => {
                sent.len() == read.len() && sent.iter().zip(read).all(|(sent, read)| sent.means_the_same(read))
            }
            (Self::Named(label, sent), Self::Named(as_label, read)) => {
                !label.is_confused_with(as_label) && sent.means_the_same(read)
            }
            (Self::Skipped, _) | (_, Self::Skipped) => true,
            _ => false,
        }
    }
}

/// Where the numbers of a value come from: dice, which are written down, or bytes.
trait Medium {
    fn number(&mut self, basic: Basic, likely: &[u64]) -> Option<u64>;
    fn align(&mut self, boundary: usize);
    /// Runs `content` behind its length. Without any, steps over whatever is there.
    fn sized(&mut self, content: Option<impl Fn(&mut Self) -> Option<Value>>) -> Option<Value>;
}

struct Writer<'a>(&'a mut Dice, &'a mut Vec<u8>);

impl Medium for Writer<'_> {
    fn number(&mut self, basic: Basic, likely: &[u64]) -> Option<u64> {
        let number = self.0.pick(likely);
        let bytes = &number.to_le_bytes()[..basic.bytes];
        self.1.extend((0..basic.bytes).map(|at| bytes[if basic.is_little { at } else { basic.bytes - 1 - at }]));
        Some(number)
    }

    fn align(&mut self, boundary: usize) {
        self.1.resize(self.1.len().next_multiple_of(boundary), 0);
    }

    fn sized(&mut self, content: Option<impl Fn(&mut Self) -> Option<Value>>) -> Option<Value> {
        self.number(COUNT, &[0]);
        let length = self.1.len() - 4..self.1.len();
        self.align(8);
        let start = self.1.len();
        let value = content.map_or(Some(Value::Skipped), |content| content(self));
        let written = u32::try_from(self.1.len() - start).ok()?;
        self.1[length].copy_from_slice(&written.to_be_bytes());
        value
    }
}

struct Reader<'a>(&'a [u8], usize);

impl Medium for Reader<'_> {
    fn number(&mut self, basic: Basic, _: &[u64]) -> Option<u64> {
        let mut bytes = self.0.get(self.1..self.1 + basic.bytes)?.to_vec();
        self.1 += basic.bytes;
        if basic.is_little {
            bytes.reverse();
        }
        Some(bytes.into_iter().fold(0, |number, byte| number << 8 | u64::from(byte)))
    }

    fn align(&mut self, boundary: usize) {
        self.1 = self.1.next_multiple_of(boundary);
    }

    fn sized(&mut self, content: Option<impl Fn(&mut Self) -> Option<Value>>) -> Option<Value> {
        let length = usize::try_from(self.number(COUNT, &[])?).ok()?;
        self.align(8);
        let end = self.1 + length;
        let Some(content) = content else {
            self.1 = end;
            return Some(Value::Skipped);
        };
        content(self).filter(|_| self.1 == end)
    }
}

/// Appends a random value, and gives what it means to its sender.
pub fn write(schema: &Schema, datatype: usize, dice: &mut Dice, bytes: &mut Vec<u8>) -> Value {
    value(schema, datatype, &mut Writer(dice, bytes)).unwrap()
}

pub fn read_whole(schema: &Schema, datatype: usize, bytes: &[u8]) -> Option<Value> {
    let mut reader = Reader(bytes, 0);
    value(schema, datatype, &mut reader).filter(|_| reader.1 == bytes.len())
}

fn boundary(schema: &Schema, datatype: usize) -> usize {
    let widest = |parts: Vec<usize>| parts.into_iter().map(|part| boundary(schema, part)).max().unwrap_or(1);
    match &schema.types[datatype] {
        Type::Number { basic, .. } | Type::Enumeration { basic, .. } => basic.bytes,
        Type::Array { element, length } => boundary(schema, *element).max(if length.is_none() { 4 } else { 1 }),
        Type::Record { fields } => widest(fields.iter().map(|(_, datatype)| *datatype).collect()),
        Type::Variant { is_extendable: true, .. } => 8,
        Type::Variant { alternatives, .. } => {
            widest(alternatives.iter().filter_map(|a| a.payload).chain([0]).collect())
        }
    }
}

fn value<M: Medium>(schema: &Schema, datatype: usize, medium: &mut M) -> Option<Value> {
    medium.align(boundary(schema, datatype));
    Some(match &schema.types[datatype] {
        Type::Number { basic, unit, resolution } => {
            let steps = u128::from(medium.number(*basic, &[1, 2, 100])?);
            Value::Scalar {
                hundredths: steps * u128::from(RESOLUTIONS[*resolution].1),
                unit: UNITS[*unit].1,
                label: None,
            }
        }
        Type::Enumeration { basic, enumerators } => enumerator(medium.number(*basic, &[0, 1, 2, 3, 4])?, enumerators),
        Type::Array { element, length } => {
            let count = length.or_else(|| usize::try_from(medium.number(COUNT, &[0, 1, 2])?).ok())?;
            Value::List((0..count).map(|_| value(schema, *element, medium)).collect::<Option<_>>()?)
        }
        Type::Record { fields } => {
            let field = |(name, datatype): &(String, usize)| {
                let label = Label::new(Some(name), fields.iter().map(|(name, _)| name));
                Some(Value::Named(label, value(schema, *datatype, medium)?.into()))
            };
            Value::List(fields.iter().map(field).collect::<Option<_>>()?)
        }
        Type::Variant { is_extendable, alternatives } => variant(schema, *is_extendable, alternatives, medium)?,
    })
}

fn enumerator(number: u64, enumerators: &[(String, u64)]) -> Value {
    let name = enumerators.iter().find(|(_, value)| *value == number).map(|(name, _)| name);
    let label = Some(Label::new(name, enumerators.iter().map(|(name, _)| name)));
    Value::Scalar { hundredths: u128::from(number) * 100, unit: None, label }
}

fn variant<M: Medium>(
    schema: &Schema,
    is_extendable: bool,
    alternatives: &[Alternative],
    medium: &mut M,
) -> Option<Value> {
    let Type::Enumeration { basic, enumerators } = &schema.types[0] else { return None };
    let number = medium.number(*basic, &enumerators.iter().map(|(_, value)| *value).collect::<Vec<_>>())?;
    let position = enumerators.iter().position(|(_, value)| *value == number);
    let chosen_by = |enumerator| alternatives.iter().find(|alternative| alternative.enumerator == enumerator);
    let chosen = chosen_by(position).or_else(|| chosen_by(None));
    let content = |medium: &mut M| match chosen {
        Some(Alternative { name, payload: Some(payload), .. }) => {
            medium.align(alternatives.iter().filter_map(|a| Some(boundary(schema, a.payload?))).max()?);
            let label = Label::new(Some(name), alternatives.iter().map(|alternative| &alternative.name));
            Some(Value::Named(label, value(schema, *payload, medium)?.into()))
        }
        _ => Some(Value::List(Vec::new())),
    };
    let payload = if is_extendable {
        medium.align(4);
        medium.sized(chosen.map(|_| content))?
    } else {
        content(medium)?
    };
    Some(Value::List(vec![enumerator(number, enumerators), payload]))
}
