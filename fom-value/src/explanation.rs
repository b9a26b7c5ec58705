//! What each byte of a value is.

use std::fmt::Write;
use std::ops::Range;

use fom::wire::Error;

use crate::value::Value;

/// Bytes, range by range, and what came of decoding them.
#[derive(Clone, Debug, PartialEq)]
pub struct Explanation<'s> {
    /// In order. None is empty, and each byte is in exactly one.
    pub parts: Vec<Part<'s>>,
    /// What [`Datatype::decode`](crate::Datatype::decode) gives.
    pub result: Result<Value<'s>, Error>,
}

/// Bytes that belong together.
#[derive(Clone, Debug, PartialEq)]
pub struct Part<'s> {
    /// Where they are.
    pub range: Range<usize>,
    /// Whose they are, in the FOM's names, as in `Route[2].Name`. It is empty for the whole value and for padding.
    pub path: String,
    /// What they mean.
    pub content: Content<'s>,
}

/// What a range of bytes means.
#[derive(Clone, Debug, PartialEq)]
pub enum Content<'s> {
    /// A number, an enumerator, a text with any terminator, or an array of bytes.
    Value(Value<'s>),
    /// The number of an array's elements.
    Count(usize),
    /// The size of an extendable variant's payload.
    Length(usize),
    /// Nothing.
    Padding,
    /// The bytes from the value at which decoding failed.
    Unread,
}

/// One step from a value to a part of it.
#[derive(Clone, Copy)]
pub(crate) enum Step<'a> {
    Member(&'a str),
    Element(usize),
}

/// Collects the parts while a value is decoded.
#[derive(Default)]
pub(crate) struct Trace<'s> {
    parts: Vec<Part<'s>>,
    path: String,
    /// The length of `path` before each of its steps.
    steps: Vec<usize>,
}

impl<'s> Trace<'s> {
    pub fn enter(&mut self, step: Step<'_>) {
        self.steps.push(self.path.len());
        // Writing to a string cannot fail.
        let _ = match step {
            Step::Member(name) if self.path.is_empty() => self.path.write_str(name),
            Step::Member(name) => write!(self.path, ".{name}"),
            Step::Element(index) => write!(self.path, "[{index}]"),
        };
    }

    pub fn leave(&mut self) {
        self.path.truncate(self.steps.pop().unwrap_or_default());
    }

    fn end(&self) -> usize {
        self.parts.last().map_or(0, |part| part.range.end)
    }

    /// The bytes between the last part and `offset` are padding.
    pub fn pad_to(&mut self, offset: usize) {
        let end = self.end();
        match self.parts.last_mut() {
            _ if offset <= end => {}
            Some(Part { range, content: Content::Padding, .. }) => range.end = offset,
            _ => self.parts.push(Part { range: end..offset, path: String::new(), content: Content::Padding }),
        }
    }

    pub fn add(&mut self, range: Range<usize>, content: Content<'s>) {
        self.pad_to(range.start);
        if !range.is_empty() {
            self.parts.push(Part { range, path: self.path.clone(), content });
        }
    }

    /// Accounts for the rest of the `len` bytes.
    pub fn finish(mut self, len: usize, result: Result<Value<'s>, Error>) -> Explanation<'s> {
        match &result {
            Ok(_) => self.pad_to(len),
            Err(error) => {
                self.path = error.path();
                self.add(self.end()..len, Content::Unread);
            }
        }
        Explanation { parts: self.parts, result }
    }
}
