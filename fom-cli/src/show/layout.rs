//! A datatype's bytes and those of its parts, with offsets from its start.

use std::collections::HashSet;

use fom_model::model::{Model, TypeId};

use super::page::Page;
use crate::bytes::{Content, Row, Segment};
use crate::nesting;

/// Records that repeat one another can have billions of parts. Beyond this many lines, parts are not opened.
const DETAILED_LINES: usize = 2000;

/// Stands before a part for each level that it lies within.
const LEVEL: &str = "· ";

pub fn bytes(page: &mut Page, id: TypeId) {
    let mut table = Table {
        model: page.model,
        with_parts: nesting::with_parts(page.model),
        open: vec![page.model.underlying(id)],
        lines: Vec::new(),
        written: 0,
    };
    for (row, condition) in nesting::rows(page.model, id) {
        let title =
            condition.map_or_else(|| "bytes".to_owned(), |when| format!("bytes with {}, when {when}", row.title));
        table.lines.push(["offset", "size", "content"].map(str::to_owned).to_vec());
        table.row(&row, Some(0), 0);
        page.section(&title, std::mem::take(&mut table.lines));
    }
}

struct Table<'a> {
    model: &'a Model,
    with_parts: HashSet<TypeId>,
    /// The datatypes whose parts are being written, of which one may hold itself.
    open: Vec<TypeId>,
    lines: Vec<Vec<String>>,
    /// The lines of all sections so far.
    written: usize,
}

impl Table<'_> {
    fn row(&mut self, row: &Row, start: Option<u64>, depth: usize) {
        for segment in &row.segments {
            let offset = start.zip(segment.offset).map(|(start, offset)| start + offset);
            let number = |bytes: Option<u64>| bytes.map_or("varies".to_owned(), |bytes| bytes.to_string());
            self.line([number(offset), number(segment.size)], depth, &self.content(segment));
            if let Content::Value(id) = segment.content
                && self.with_parts.contains(&id)
            {
                self.parts(id, offset, depth + 1);
            }
        }
    }

    fn parts(&mut self, id: TypeId, start: Option<u64>, depth: usize) {
        let underlying = self.model.underlying(id);
        if self.open.contains(&underlying) {
            return self.line(Default::default(), depth, "(as above)");
        }
        if self.written > DETAILED_LINES {
            return self.line(Default::default(), depth, "(show this datatype for its parts)");
        }
        self.open.push(underlying);
        for (row, condition) in nesting::rows(self.model, id) {
            if let Some(when) = &condition {
                self.line(Default::default(), depth, &format!("when {when}:"));
            }
            self.row(&row, start, depth + usize::from(condition.is_some()));
        }
        self.open.pop();
    }

    fn line(&mut self, [offset, size]: [String; 2], depth: usize, content: &str) {
        self.lines.push(vec![offset, size, LEVEL.repeat(depth) + content]);
        self.written += 1;
    }

    fn content(&self, Segment { label, content, .. }: &Segment) -> String {
        match *content {
            Content::Value(id) => format!("{label}: {}{}", self.model.types[id].decl.name, self.representation(id)),
            Content::Framing | Content::Padding => format!("({label})"),
        }
    }

    /// The number that a scalar is sent as.
    fn representation(&self, id: TypeId) -> String {
        let id = self.model.enumeration(id).map_or(id, |enumeration| enumeration.representation);
        match self.model.number(id) {
            Some(basic) if basic.number.bits() == 8 => format!(", {}", basic.number),
            Some(basic) => format!(", {} {:?}-endian", basic.number, basic.order).to_lowercase(),
            None => String::new(),
        }
    }
}
