//! A datatype's bytes, as a row of segments to print or draw.

use fom_model::model::{Array, Framing, Header, Kind, Model, Record, TypeId, Variant};

/// One way in which a datatype can look on the wire. Only a variant record has more than one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// The alternative's name, or nothing.
    pub title: String,
    pub segments: Vec<Segment>,
}

/// A stretch of bytes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Segment {
    /// Unknown after anything of varying size.
    pub offset: Option<u64>,
    /// Unknown if it varies.
    pub size: Option<u64>,
    pub label: String,
    pub content: Content,
}

/// What a segment holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Value(TypeId),
    /// A count, a length or a terminator.
    Framing,
    Padding,
}

/// The rows of a datatype, or none if it cannot be encoded.
pub fn rows(model: &Model, id: TypeId) -> Vec<Row> {
    let underlying = model.underlying(id);
    if model.unencodable(underlying).is_some() {
        return Vec::new();
    }
    let mut row = Builder::new(model);
    match &model.types[underlying].kind {
        Kind::Variant(variant) => return variant_rows(model, variant),
        Kind::Record(record) => row.record(record),
        Kind::Array(array) => row.array(array, model.types[underlying].layout.size()),
        Kind::Basic(_) | Kind::Simple(_) | Kind::Enumeration(_) => row.value("value", id),
    }
    vec![row.finish("")]
}

fn variant_rows(model: &Model, variant: &Variant) -> Vec<Row> {
    let header = model.header(variant);
    let row = |title: &str, payload: Option<TypeId>| {
        let mut row = Builder::new(model);
        row.value(&variant.discriminant_name, variant.discriminant);
        if let Some(offset) = header.length_at {
            row.pad_until(offset);
            row.push("length", Some(Header::LENGTH_BYTES.into()), Content::Framing);
        }
        row.pad_until(header.payload_at);
        if let Some(payload) = payload {
            row.value(title, payload);
        }
        row.finish(title)
    };
    if variant.alternatives.is_empty() {
        return vec![row("", None)];
    }
    variant.alternatives.iter().map(|alternative| row(&alternative.decl.name, alternative.datatype)).collect()
}

struct Builder<'a> {
    model: &'a Model,
    segments: Vec<Segment>,
    end: Option<u64>,
    /// What the end is a multiple of, even where it is unknown.
    boundary: u64,
}

impl<'a> Builder<'a> {
    fn new(model: &'a Model) -> Self {
        Self { model, segments: Vec::new(), end: Some(0), boundary: 1 }
    }

    fn push(&mut self, label: &str, size: Option<u64>, content: Content) {
        self.segments.push(Segment { offset: self.end, size, label: label.to_owned(), content });
        self.end = self.end.zip(size).map(|(offset, size)| offset + size);
        self.boundary = size.map_or(1, |size| 1 << (self.boundary | size).trailing_zeros());
    }

    fn pad_to(&mut self, boundary: u8) {
        let boundary = u64::from(boundary);
        match self.end.map(|end| end.next_multiple_of(boundary) - end) {
            None if boundary > self.boundary => self.push(&format!("padding to {boundary}"), None, Content::Padding),
            None | Some(0) => {}
            size => self.push("padding", size, Content::Padding),
        }
        self.boundary = self.boundary.max(boundary);
    }

    /// Pads up to an offset, where the end is known.
    fn pad_until(&mut self, offset: u64) {
        if let Some(size) = self.end.map(|end| offset - end).filter(|&size| size > 0) {
            self.push("padding", Some(size), Content::Padding);
        }
    }

    fn value(&mut self, label: &str, id: TypeId) {
        let layout = self.model.types[id].layout;
        self.pad_to(layout.boundary);
        self.push(label, layout.size(), Content::Value(id));
    }

    fn record(&mut self, record: &Record) {
        for field in &record.fields {
            match self.model.padding(field) {
                Some(multiple) => self.pad_to(multiple),
                None => self.value(&field.decl.name, field.datatype),
            }
        }
    }

    fn array(&mut self, array: &Array, size: Option<u64>) {
        let element = self.model.types[array.element].layout;
        match array.framing {
            Framing::Padding(multiple) => return self.push(&format!("padding to {multiple}"), None, Content::Padding),
            Framing::Counted => self.push("count", Some(4), Content::Framing),
            Framing::Fixed | Framing::Lengthless | Framing::NullTerminated => {}
        }
        self.pad_to(element.boundary);
        self.push(&format!("elements ({})", array.cardinality), size, Content::Value(array.element));
        if array.framing == Framing::NullTerminated {
            self.push("null", element.size(), Content::Framing);
        }
    }

    fn finish(self, title: &str) -> Row {
        Row { title: title.to_owned(), segments: self.segments }
    }
}
