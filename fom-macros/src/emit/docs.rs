//! The FOM's text as rustdoc that stays text.

use std::fmt::Write;

use fom_model::model::{Decl, Kind, TypeId};
use proc_macro2::TokenStream;
use quote::quote;

use super::context::Context;

/// A doc comment of paragraphs, and the FOM's spelling as an alias to search for.
pub struct Docs<'a> {
    decl: &'a Decl,
    text: String,
}

impl<'a> Docs<'a> {
    /// The semantics or, without any, the name.
    pub fn new(decl: &'a Decl) -> Self {
        Self { decl, text: escape(if decl.semantics.is_empty() { &decl.name } else { &decl.semantics }) }
    }

    /// Adds a labelled line of the FOM's text, unless that is empty.
    pub fn fact(mut self, label: &str, text: &str) -> Self {
        if !text.is_empty() {
            self.text.extend(["\n\n", label, ": ", &escape(text)]);
        }
        self
    }

    /// Adds Markdown of our own.
    pub fn markdown(mut self, markdown: &str) -> Self {
        self.text.extend(["\n\n", markdown]);
        self
    }

    pub fn unit(self, cx: &Context<'_>, datatype: TypeId) -> Self {
        self.fact("Unit", cx.model.unit_text(datatype).unwrap_or_default())
    }

    /// Adds the FOM's name and the file that declares it.
    pub fn origin(self, cx: &Context<'_>) -> Self {
        let source = &cx.sources[self.decl.span.file];
        let origin = format!("{}, in {}", self.decl.name, source.file_name());
        self.fact("FOM name", &origin)
    }

    /// For an item that rustdoc's search does not index by alias.
    pub fn plain(self) -> TokenStream {
        let text = self.text;
        quote!(#[doc = #text])
    }

    pub fn finish(self) -> TokenStream {
        let Self { decl: Decl { name, rust, .. }, text } = self;
        // rustc refuses an alias with quotes or odd spaces, or one that is the item's own name.
        if name != rust.bare()
            && name.bytes().all(|byte| byte > b' ' && byte != b'"' && byte != b'\'' || byte == b' ')
            && !name.contains(is_invisible)
        {
            quote!(#[doc = #text] #[doc(alias = #name)])
        } else {
            quote!(#[doc = #text])
        }
    }
}

/// The docs of a datatype.
pub fn datatype(cx: &Context<'_>, id: TypeId) -> TokenStream {
    let datatype = &cx.model.types[id];
    let mut docs = Docs::new(&datatype.decl).unit(cx, id);
    match &datatype.kind {
        Kind::Simple(simple) => {
            docs = docs.fact("Resolution", &simple.resolution).fact("Accuracy", &simple.accuracy);
            docs = docs.fact("Refers to", simple.refers_to.as_deref().unwrap_or_default());
        }
        Kind::Array(array) => docs = docs.fact("Cardinality", &array.cardinality.to_string()),
        _ => {}
    }
    docs.fact("Cannot be encoded", &cx.model.unencodable(id).unwrap_or_default()).origin(cx).finish()
}

/// Controls, odd spaces, and the marks that reorder text, which rustc refuses in a comment.
fn is_invisible(c: char) -> bool {
    c.is_control() || (c.is_whitespace() && c != ' ') || matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// Each line becomes a paragraph in which nothing is Markdown, HTML or a link.
pub fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len() + 16);
    for line in text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty()) {
        if !escaped.is_empty() {
            escaped.push_str("\n\n");
        }
        // Whether only digits came before, which a `.` or a `)` would make a list item.
        let (mut at_start, mut previous) = (true, ' ');
        for c in line.chars() {
            match c {
                'a'..='z' | 'A'..='Z' | '0'..='9' | ' ' => escaped.push(c),
                '\\' | '`' | '*' | '_' | '[' | ']' | '<' | '>' | '&' | '|' | '~' | '#' | '"' | '\'' | '{' => {
                    escaped.extend(['\\', c])
                }
                '-' | '+' | '=' | '.' | ')' | ':' | '%' if at_start => escaped.extend(['\\', c]),
                // Runs would become dashes and ellipses, and `://` a bare link.
                '-' | '.' | '/' if c == previous => escaped.extend(['\\', c]),
                c if c.is_whitespace() => escaped.push(' '),
                c if is_invisible(c) => {
                    write!(escaped, "\\\\u{{{:x}}}", u32::from(c)).expect("a String takes any text")
                }
                c => escaped.push(c),
            }
            (at_start, previous) = (at_start && c.is_ascii_digit(), c);
        }
    }
    escaped
}
