//! A module's XML as a tree of elements.

use std::error::Error;

use quick_xml::Reader;
use quick_xml::encoding::DecodingReader;
use quick_xml::events::Event;

/// Far more than any FOM has, and little enough to recurse over.
const DEPTH_LIMIT: usize = 256;

#[derive(Default)]
pub(super) struct Element {
    tag: String,
    text: String,
    children: Vec<Element>,
}

impl Element {
    /// The document, whose child is the root element.
    pub fn parse(xml: &[u8]) -> Result<Self, Box<dyn Error>> {
        let mut reader = Reader::from_reader(DecodingReader::new(xml));
        let (mut current, mut parents, mut buffer) = (Self::default(), Vec::new(), Vec::new());
        loop {
            buffer.clear();
            match reader.read_event_into(&mut buffer)? {
                Event::Decl(declaration) => {
                    if let Some(encoding) = declaration.encoder().filter(|_| xml.starts_with(b"<?xml")) {
                        reader.get_mut().set_encoding(encoding.output_encoding());
                    }
                }
                Event::Start(_) if parents.len() == DEPTH_LIMIT => {
                    return Err(format!("elements are nested more than {DEPTH_LIMIT} deep").into());
                }
                Event::Start(start) => {
                    let child = Self { tag: start.local_name().into_inner().to_owned(), ..Self::default() };
                    parents.push(std::mem::replace(&mut current, child));
                }
                Event::End(_) => {
                    let child = std::mem::replace(&mut current, parents.pop().ok_or("an end tag has no start")?);
                    current.children.push(child);
                }
                Event::Text(text) => current.text.push_str(&text),
                Event::CData(text) => current.text.push_str(&text),
                // A name can hold no character that has a named entity.
                Event::GeneralRef(reference) => current.text.extend(reference.resolve_char_ref()?),
                Event::Eof if parents.is_empty() => return Ok(current),
                Event::Eof => return Err(format!("<{}> is never closed", current.tag).into()),
                Event::Empty(_) | Event::Comment(_) | Event::PI(_) | Event::DocType(_) => {}
            }
        }
    }

    pub fn children<'a>(&'a self, tag: &'a str) -> impl Iterator<Item = &'a Self> {
        self.children.iter().filter(move |child| child.tag == tag)
    }

    /// The text of the child with that tag, or none.
    pub fn field<'a>(&'a self, tag: &'a str) -> &'a str {
        self.children(tag).next().map_or("", |child| child.text.trim())
    }
}
