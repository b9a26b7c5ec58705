//! The tree that is written.

use std::io;

use quick_xml::Writer;
use quick_xml::escape::partial_escape;
use quick_xml::events::{BytesDecl, BytesText, Event};

/// An XML element that holds text or other elements.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Node {
    pub name: String,
    pub attributes: Vec<(&'static str, String)>,
    pub text: String,
    pub children: Vec<Node>,
}

impl Node {
    pub fn leaf(name: &str, text: &str) -> Self {
        Self { name: name.to_owned(), text: text.to_owned(), ..Self::default() }
    }

    pub fn branch(name: &str, children: impl IntoIterator<Item = Self>) -> Self {
        Self { name: name.to_owned(), children: children.into_iter().collect(), ..Self::default() }
    }

    pub fn unless_empty(self) -> Option<Self> {
        (!self.children.is_empty()).then_some(self)
    }

    /// An element with one child for each name and text.
    pub fn row(name: &str, properties: &[(&str, &str)]) -> Self {
        Self::branch(name, properties.iter().map(|(name, text)| Self::leaf(name, text)))
    }

    pub fn get(&self, name: &str) -> Option<&Self> {
        self.children.iter().find(|child| child.name == name)
    }

    pub fn text_of(&self, name: &str) -> &str {
        self.get(name).map_or("", |child| &child.text)
    }

    /// Replaces the text of a child, if there is one of that name.
    pub fn set(&mut self, name: &str, text: &str) {
        if let Some(child) = self.children.iter_mut().find(|child| child.name == name) {
            text.clone_into(&mut child.text);
        }
    }

    /// Adds `child` behind those named in `after`, unless there is one of its name.
    pub fn supply(&mut self, child: Self, after: &[&str]) {
        if self.get(&child.name).is_none() {
            let place = self.children.iter().take_while(|earlier| after.contains(&earlier.name.as_str())).count();
            self.children.insert(place, child);
        }
    }

    /// It and all that is in it, in the order of the text.
    pub fn descendants(&self) -> impl Iterator<Item = &Self> {
        let mut pending = vec![self];
        std::iter::from_fn(move || pending.pop().inspect(|node| pending.extend(node.children.iter().rev())))
    }

    /// The names of the datatypes that it or anything in it refers to.
    pub fn datatypes(&self) -> impl Iterator<Item = &str> {
        let references = self.descendants().filter(|node| matches!(&*node.name, "dataType" | "representation"));
        references.map(|reference| reference.text.as_str())
    }

    /// One element to a line, each level indented by so many spaces.
    pub fn to_document(&self, indent: usize) -> String {
        let mut writer = Writer::new_with_indent(Vec::new(), ' ', indent);
        let declared = writer.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)));
        declared.and_then(|()| self.write(&mut writer)).expect("a Vec takes any bytes");
        with_references(&String::from_utf8(writer.into_inner()).expect("only text was written")) + "\n"
    }

    fn write(&self, writer: &mut Writer<Vec<u8>>) -> io::Result<()> {
        let mut element = writer.create_element(&self.name);
        for (name, value) in &self.attributes {
            element = element.with_attribute((*name, writable(value).as_str()));
        }
        if !self.children.is_empty() {
            element.write_inner_content(|writer| self.children.iter().try_for_each(|child| child.write(writer)))?;
        } else if self.text.is_empty() {
            element.write_empty()?;
        } else {
            element.write_text_content(BytesText::from_escaped(partial_escape(writable(&self.text))))?;
        }
        Ok(())
    }
}

/// Controls become character references, which lose nothing and cannot command a terminal. No markup has one.
fn with_references(document: &str) -> String {
    let mut written = String::with_capacity(document.len() + 1);
    for character in document.chars() {
        if character.is_control() && !matches!(character, '\n' | '\t') {
            written.extend([format!("&#x{:X};", u32::from(character))]);
        } else {
            written.push(character);
        }
    }
    written
}

fn writable(text: &str) -> String {
    text.replace(is_forbidden, "\u{fffd}")
}

/// XML has no way to write these, although they can be read.
fn is_forbidden(character: char) -> bool {
    matches!(character, '\0'..='\x08' | '\x0b' | '\x0c' | '\x0e'..='\x1f' | '\u{fffe}' | '\u{ffff}')
}
