//! Arrays and strings.

use fom::__rules::{
    ArrayFormat, Ascii, Codec, Counted, Fixed, Framed, Framing, Layout, Lengthless, NullTerminated, Reader, Text,
    Utf16, Writer, without_trailing_nulls,
};
use fom::Character;
use fom::wire::Error;
use fom_model::model::{self, Charset, Container, Model, TypeId};
use fom_model::vocabulary::Number as Primitive;

use super::number::{Number, in_memory};
use crate::value::Value;

#[derive(Debug)]
pub struct Array {
    pub element: TypeId,
    /// What the elements are, if they are numbers.
    pub number: Option<Number>,
    pub wire: Wire,
    pub form: Form,
    /// Whether a count comes before the elements.
    pub is_counted: bool,
    /// The length that defaults fill it to: its cardinality if that is fixed, and else zero.
    pub full_length: usize,
    /// The most elements that its Rust type holds.
    pub capacity: usize,
}

/// How an array is encoded.
#[derive(Clone, Copy, Debug)]
pub enum Wire {
    Elements(ArrayFormat),
    /// By the codec of a `String`.
    Text {
        read: fn(&mut String, &mut Reader<'_>) -> Result<(), Error>,
        write: fn(&String, &mut Writer<'_>) -> Result<(), Error>,
    },
    /// As zeros up to this multiple, whatever the value.
    Padding(usize),
}

/// What an array is in the tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// Always a text.
    String,
    /// A text if its elements are one.
    Characters(Charset),
    Bytes,
    Elements,
}

impl Array {
    pub fn new(model: &Model, array: &model::Array) -> Self {
        let number = Number::of(model, array.element);
        let max = in_memory(array.cardinality.max().into());
        let form = match array.charset {
            Some(_) if array.container == Container::String => Form::String,
            Some(charset) if model.unit(array.element).is_none() => Form::Characters(charset),
            _ if number.is_some_and(|number| number.primitive == Primitive::Unsigned(8)) => Form::Bytes,
            _ => Form::Elements,
        };
        let wire = match array.framing {
            model::Framing::Fixed => Wire::new::<Fixed>(model, array),
            model::Framing::Counted => Wire::new::<Counted>(model, array),
            model::Framing::Lengthless => Wire::new::<Lengthless>(model, array),
            model::Framing::NullTerminated => Wire::new::<NullTerminated>(model, array),
            model::Framing::Padding(multiple) => Wire::Padding(multiple.into()),
        };
        Self {
            element: model.underlying(array.element),
            number,
            wire,
            form,
            is_counted: array.framing == model::Framing::Counted,
            full_length: if array.is_full() { max } else { 0 },
            capacity: if matches!(array.container, Container::Inline | Container::Heap) { max } else { usize::MAX },
        }
    }

    /// Whether the tree holds its elements as bytes, or as a text of them.
    pub fn is_of_bytes(&self) -> bool {
        matches!(self.form, Form::Bytes | Form::Characters(Charset::Ascii))
    }

    /// Whether its elements make sense only together.
    pub fn is_one_piece(&self) -> bool {
        let is_terminated = matches!(self.wire, Wire::Elements(ArrayFormat { framing: Framing::NullTerminated, .. }));
        self.form != Form::Elements || is_terminated
    }

    /// The value of an array [of bytes](Self::is_of_bytes), filled if it is short.
    pub fn of_bytes<'s>(&self, bytes: &[u8]) -> Value<'s> {
        let text = (self.form != Form::Bytes).then(|| self.text(bytes)).flatten();
        text.unwrap_or_else(|| Value::Bytes(self.filled(bytes)))
    }

    /// The value of an array of UTF-16 characters, filled if it is short.
    pub fn of_units<'s>(&self, units: &[u16]) -> Value<'s> {
        self.text(units).unwrap_or_else(|| Value::Array(self.filled(units).into_iter().map(Value::from).collect()))
    }

    fn text<'s, C: Character>(&self, characters: &[C]) -> Option<Value<'s>> {
        let characters = if self.full_length > 0 { without_trailing_nulls(characters) } else { characters };
        C::to_text(characters).ok().map(Value::Text)
    }

    fn filled<C: Character>(&self, elements: &[C]) -> Vec<C> {
        let mut all = elements.to_vec();
        all.resize(elements.len().max(self.full_length), C::default());
        all
    }
}

impl Wire {
    fn new<F: Framed>(model: &Model, array: &model::Array) -> Self {
        let element = &model.types[array.element];
        let boundary = element.layout.boundary.into();
        match array.charset.filter(|_| array.container == Container::String) {
            Some(Charset::Ascii) => Self::text::<Text<Ascii, F>>(),
            Some(Charset::Utf16) => Self::text::<Text<Utf16, F>>(),
            None => Self::Elements(ArrayFormat {
                framing: F::FRAMING,
                min: in_memory(array.cardinality.min().into()),
                max: in_memory(array.cardinality.max().into()),
                element: match element.layout.size() {
                    Some(size) => Layout::fixed(boundary, in_memory(size)),
                    None => Layout::varying(boundary),
                },
                element_memory: in_memory(element.traits.memory()),
            }),
        }
    }

    fn text<C: Codec<Value = String>>() -> Self {
        Self::Text { read: C::read, write: C::write }
    }
}
