//! The tree that a file is read into.

use std::fmt::Display;

use crate::diagnostic::Diagnostic;
use crate::source::Span;

/// An element whose name is a `T`.
#[derive(Clone, Debug)]
pub struct Node<T> {
    /// Its name, without a prefix.
    pub tag: T,
    /// Its text, trimmed, with references resolved and comments left out.
    pub text: String,
    /// Its text if it has any, else its start tag.
    pub span: Span,
    /// Its attributes that belong to no namespace.
    pub attributes: Vec<Attribute>,
    /// Its children that belong to no foreign namespace.
    pub children: Vec<Self>,
}

impl<T> Node<T> {
    pub(crate) fn new(tag: T, text: impl Into<String>, span: Span) -> Self {
        Self { tag, text: text.into(), span, attributes: Vec::new(), children: Vec::new() }
    }

    /// The XML attribute of that name.
    pub fn attribute(&self, name: &str) -> Option<&Attribute> {
        self.attributes.iter().find(|attribute| attribute.name == name)
    }
}

/// An XML attribute.
#[derive(Clone, Debug)]
pub struct Attribute {
    /// Its name.
    pub name: String,
    /// Where its name is.
    pub name_span: Span,
    /// Its value, trimmed.
    pub value: String,
    /// Whether its value had a line break inside, which XML reads as a space.
    pub is_wrapped: bool,
    /// Where its value is.
    pub span: Span,
}

pub(crate) struct Document<T> {
    pub namespace: Option<String>,
    pub root: Node<T>,
    /// The outermost elements that were left out for their namespace.
    pub foreign: Vec<Foreign<T>>,
}

/// An element of another namespace than the document's.
pub(crate) struct Foreign<T> {
    pub tag: T,
    pub namespace: String,
    pub span: Span,
}

impl<T: Display> Foreign<T> {
    /// For one that looks like a part of the document.
    pub fn warning(&self) -> Diagnostic {
        Diagnostic::warning(format!("`<{}>` is in the foreign namespace `{}`", self.tag, self.namespace))
            .at(self.span, "ignored, with all that it holds")
            .help("if it is meant to be read, give it the namespace of the root element")
    }
}
