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

    /// The names of the datatypes that it or anything in it refers to.
    pub fn datatypes(&self) -> Vec<&str> {
        if matches!(self.name.as_str(), "dataType" | "representation") {
            return vec![&self.text];
        }
        self.children.iter().flat_map(Self::datatypes).collect()
    }

    /// One element to a line, each level indented by so many spaces.
    pub fn to_document(&self, indent: usize) -> String {
        let mut writer = Writer::new_with_indent(Vec::new(), ' ', indent);
        let declared = writer.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)));
        declared.and_then(|()| self.write(&mut writer)).expect("a Vec takes any bytes");
        String::from_utf8(writer.into_inner()).expect("only text was written") + "\n"
    }

    fn write(&self, writer: &mut Writer<Vec<u8>>) -> io::Result<()> {
        let attributes = self.attributes.iter().map(|(name, value)| (*name, value.as_str()));
        let element = writer.create_element(&self.name).with_attributes(attributes);
        if !self.children.is_empty() {
            element.write_inner_content(|writer| self.children.iter().try_for_each(|child| child.write(writer)))?;
        } else if self.text.is_empty() {
            element.write_empty()?;
        } else {
            let text = self.text.replace(is_forbidden, "\u{fffd}");
            element.write_text_content(BytesText::from_escaped(partial_escape(text)))?;
        }
        Ok(())
    }
}

/// Text on one line, however it was laid out.
pub fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// XML has no way to write these, although they can be read.
fn is_forbidden(character: char) -> bool {
    matches!(character, '\0'..='\x08' | '\x0b' | '\x0c' | '\x0e'..='\x1f' | '\u{fffe}' | '\u{ffff}')
}
