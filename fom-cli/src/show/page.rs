//! Sections of text, each with its columns aligned.

use std::io::{self, Write};

use fom_model::model::{Decl, Literal, Model, TypeId};
use fom_model::{Sources, Span};
use tabwriter::TabWriter;

use crate::analysis::Loaded;
use crate::wording::one_line;
use crate::{place, signature, wording};

pub struct Page {
    pub model: &'static Model,
    sources: &'static Sources,
    lines: Vec<String>,
}

impl Page {
    pub fn new(Loaded { model, sources, .. }: Loaded) -> Self {
        Self { model, sources, lines: Vec::new() }
    }

    /// Starts an item.
    pub fn heading(&mut self, noun: &str, name: &str, decl: &Decl) {
        self.title(&format!("{noun} {name}"));
        if !decl.semantics.is_empty() {
            self.row(&[&decl.semantics]);
            self.lines.push(String::new());
        }
        self.row(&["declared", &self.place(decl.span)]);
    }

    /// A title and its rows, unless there are none.
    pub fn section(&mut self, title: &str, rows: Vec<Vec<String>>) {
        if !rows.is_empty() {
            self.title(title);
        }
        for cells in rows {
            self.row(&cells);
        }
    }

    fn title(&mut self, title: &str) {
        self.lines.extend([String::new(), one_line(title)]);
    }

    pub fn row(&mut self, cells: &[impl AsRef<str>]) {
        let cells: Vec<_> = cells.iter().map(|cell| one_line(cell.as_ref())).collect();
        self.lines.push(format!("  {}", cells.join("\t").trim_end()));
    }

    pub fn place(&self, span: Span) -> String {
        place::text(span, self.sources)
    }

    /// A member in Rust, with its default if that is not its type's, as in `fuel: FuelLevel = 100`.
    pub fn typed(&self, decl: &Decl, datatype: TypeId, optional: bool, default: Option<Literal>) -> String {
        let typed = format!("{}: {}", decl.rust, signature::member_type(self.model, datatype, optional));
        if default.is_some() { format!("{typed} = {}", wording::literal(self.model, datatype, default)) } else { typed }
    }

    /// The bytes that a value of a datatype takes.
    pub fn size(&self, datatype: TypeId) -> String {
        match self.model.unencodable(self.model.underlying(datatype)) {
            Some(_) => "no codec".to_owned(),
            None => wording::size(self.model.types[datatype].layout),
        }
    }

    pub fn finish(self) -> io::Result<String> {
        let mut aligned = TabWriter::new(Vec::new());
        writeln!(aligned, "{}", self.lines.join("\n").trim_start())?;
        String::from_utf8(aligned.into_inner().map_err(io::Error::other)?).map_err(io::Error::other)
    }
}
