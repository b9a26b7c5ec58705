//! Builds the tree from quick-xml's events.

use std::error::Error;
use std::ops::Range;

use quick_xml::events::{BytesRef, BytesStart, Event};
use quick_xml::name::ResolveResult;
use quick_xml::{NsReader, XmlVersion};

use super::tree::{Attribute, Document, Foreign, Node};
use crate::diagnostic::{Diagnostic, DiagnosticKind};
use crate::limits;
use crate::source::{FileId, Span};

/// Parses `text`. Elements outside the root's namespace are left out, unless `is_native` claims theirs.
pub(crate) fn parse<T>(
    file: FileId,
    text: &str,
    tag: fn(&str) -> T,
    is_native: fn(&str) -> bool,
) -> Result<Document<T>, Diagnostic> {
    let reader = NsReader::from_str(text);
    Parser {
        file,
        text,
        reader,
        tag,
        is_native,
        open: Vec::new(),
        namespace: None,
        closed: Vec::new(),
        foreign: Vec::new(),
    }
    .run()
}

struct Open<T> {
    node: Node<T>,
    start_tag: Range<usize>,
    /// Its namespace, if that is foreign.
    foreign: Option<String>,
    /// Where its children start among the closed elements.
    first_child: usize,
}

struct Parser<'a, T> {
    file: FileId,
    text: &'a str,
    reader: NsReader<&'a [u8]>,
    tag: fn(&str) -> T,
    is_native: fn(&str) -> bool,
    open: Vec<Open<T>>,
    namespace: Option<String>,
    /// Elements whose parent is still open, or the root. One shared list lets each parent allocate just once.
    closed: Vec<Node<T>>,
    foreign: Vec<Foreign<T>>,
}

impl<T> Parser<'_, T> {
    fn run(mut self) -> Result<Document<T>, Diagnostic> {
        loop {
            let start = offset(self.reader.buffer_position());
            let event = self.reader.read_event().map_err(|error| self.unreadable(&error, start))?;
            let range = start..offset(self.reader.buffer_position());
            match event {
                Event::Start(tag) => self.start(&tag, range)?,
                Event::Empty(tag) => {
                    self.start(&tag, range.clone())?;
                    self.end(range.end);
                }
                Event::End(_) => self.end(range.start),
                Event::Text(text) if self.is_indentation(&text) => {}
                Event::Text(text) => self.append(&text.xml10_content(), range)?,
                Event::CData(text) => self.append(&text.xml10_content(), range)?,
                Event::GeneralRef(reference) => self.reference(&reference, range)?,
                Event::Eof => return self.finish(),
                Event::Comment(_) | Event::Decl(_) | Event::PI(_) | Event::DocType(_) => {}
            }
        }
    }

    fn start(&mut self, tag: &BytesStart<'_>, range: Range<usize>) -> Result<(), Diagnostic> {
        if self.open.is_empty() && !self.closed.is_empty() {
            return Err(self.malformed("a second root element", range, "a file holds one document"));
        }
        if self.open.len() == limits::NESTING_DEPTH {
            let message = format!("elements are nested more than {} deep", limits::NESTING_DEPTH);
            let error = Diagnostic::error(message).at(self.span(range), "this one is past the limit");
            return Err(error.help("flatten the hierarchy"));
        }
        let (namespace, name) = self.reader.resolver().resolve_element(tag.name());
        let foreign = match namespace {
            ResolveResult::Unbound => None,
            ResolveResult::Bound(namespace) if self.open.is_empty() => {
                self.namespace = Some(namespace.0.to_owned());
                None
            }
            ResolveResult::Bound(namespace) => {
                let is_foreign = self.namespace.as_deref() != Some(namespace.0) && !(self.is_native)(namespace.0);
                is_foreign.then(|| namespace.0.to_owned())
            }
            ResolveResult::Unknown(_) => {
                return Err(self.malformed("an undeclared prefix", range, "declare it with `xmlns:`"));
            }
        };
        let mut node = Node::new((self.tag)(name.into_inner()), String::new(), self.span(range.clone()));
        if !tag.attributes_raw().is_empty() {
            node.attributes = self.attributes(tag, &range)?;
        }
        self.open.push(Open { node, start_tag: range, foreign, first_child: self.closed.len() });
        Ok(())
    }

    fn attributes(&self, tag: &BytesStart<'_>, range: &Range<usize>) -> Result<Vec<Attribute>, Diagnostic> {
        let mut attributes = Vec::new();
        for attribute in tag.attributes() {
            let help = "write each attribute once, as `name=\"value\"`";
            let attribute =
                attribute.map_err(|_| self.malformed("a bad or repeated attribute", range.clone(), help))?;
            if attribute.key.prefix().is_some() || attribute.key.0 == "xmlns" {
                continue;
            }
            let span = self.span_of(&attribute.value);
            let value = attribute.normalized_value(XmlVersion::Implicit1_0);
            let value = value.map_err(|_| self.bad_reference(span.range()))?;
            attributes.push(Attribute {
                name: attribute.key.0.to_owned(),
                name_span: self.span_of(attribute.key.0),
                value: value.trim().to_owned(),
                is_wrapped: attribute.value.trim().contains(['\r', '\n']),
                span,
            });
        }
        Ok(attributes)
    }

    fn end(&mut self, content_end: usize) {
        let Some(Open { mut node, start_tag, foreign, first_child }) = self.open.pop() else { return };
        node.text.truncate(node.text.trim_end().len());
        let indent = node.text.len() - node.text.trim_start().len();
        if indent > 0 {
            node.text.drain(..indent);
        }
        if !node.text.is_empty() {
            node.span = self.span_of(self.text[start_tag.end..content_end].trim_ascii());
        }
        if self.closed.len() > first_child {
            node.children = self.closed.drain(first_child..).collect();
        }
        match foreign {
            None => self.closed.push(node),
            Some(_) if self.open.iter().any(|outer| outer.foreign.is_some()) => {}
            Some(namespace) => self.foreign.push(Foreign { tag: node.tag, namespace, span: self.span(start_tag) }),
        }
    }

    fn is_indentation(&self, text: &str) -> bool {
        self.open.last().is_none_or(|open| open.node.text.is_empty()) && text.trim_ascii_start().is_empty()
    }

    fn append(&mut self, text: &str, range: Range<usize>) -> Result<(), Diagnostic> {
        let Some(open) = self.open.last_mut() else {
            let stray = self.span_of(self.text[range].trim_ascii()).range();
            return Err(self.malformed("text outside the root element", stray, "remove it, or make it a comment"));
        };
        open.node.text.push_str(text);
        Ok(())
    }

    fn reference(&mut self, reference: &BytesRef<'_>, range: Range<usize>) -> Result<(), Diagnostic> {
        match (reference.resolve_char_ref(), quick_xml::escape::resolve_predefined_entity(reference)) {
            (Ok(Some(character)), _) => self.append(character.encode_utf8(&mut [0; 4]), range),
            (_, Some(text)) => self.append(text, range),
            _ => Err(self.bad_reference(range)),
        }
    }

    fn finish(mut self) -> Result<Document<T>, Diagnostic> {
        if let Some(open) = self.open.pop() {
            let help = "add the end tag; the file may have been cut short";
            return Err(self.malformed("this element is never closed", open.start_tag, help));
        }
        match self.closed.pop() {
            Some(root) => Ok(Document { namespace: self.namespace, root, foreign: self.foreign }),
            None => Err(self.malformed("the file has no root element", 0..0, "fill the file, or remove it")),
        }
    }

    fn unreadable(&self, error: &quick_xml::Error, event_start: usize) -> Diagnostic {
        let at = offset(self.reader.error_position()).max(event_start);
        let at = (0..=at.min(self.text.len())).rfind(|&at| self.text.is_char_boundary(at)).unwrap_or(0);
        let rest = &self.text[at..];
        let length = if rest.starts_with('<') { rest.find('>').map_or(1, |end| end + 1) } else { 0 };
        let help = "close each element in order, and write a literal `&` as `&amp;` and `<` as `&lt;`";
        let diagnostic = self.malformed(error.source().unwrap_or(error), at..at + length, help);
        match self.open.last() {
            Some(open) => diagnostic.at(self.span(open.start_tag.clone()), "inside this element"),
            None => diagnostic,
        }
    }

    fn bad_reference(&self, range: Range<usize>) -> Diagnostic {
        let help = "write the character itself, or `&amp;` for `&`; a DOCTYPE's entities are never expanded";
        self.malformed("an unknown entity or character reference", range, help)
    }

    fn malformed(&self, what: impl std::fmt::Display, range: Range<usize>, help: &str) -> Diagnostic {
        let error = Diagnostic::error(format!("malformed XML: {what}")).of_kind(DiagnosticKind::Syntax);
        error.at(self.span(range), "here").help(help)
    }

    fn span(&self, range: Range<usize>) -> Span {
        Span::new(self.file, range)
    }

    /// The reader borrows from the text, so an address tells a position.
    fn span_of(&self, part: &str) -> Span {
        let start = part.as_ptr().addr() - self.text.as_ptr().addr();
        self.span(start..start + part.len())
    }
}

fn offset(position: u64) -> usize {
    usize::try_from(position).unwrap_or(usize::MAX)
}
