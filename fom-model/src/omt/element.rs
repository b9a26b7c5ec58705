//! Reading an OMT element's properties.

use super::tag::Tag;
use crate::source::Span;
use crate::vocabulary::Number;
use crate::xml::Node;

/// An element of a module.
///
/// Properties are always children, even where the file has XML attributes, and note references are
/// always in the attribute `notes`.
pub type Element = Node<Tag>;

impl Element {
    /// The children with that tag.
    pub fn all<'a>(&'a self, tag: &Tag) -> impl Iterator<Item = &'a Self> {
        self.children.iter().filter(move |child| child.tag == *tag)
    }

    /// The first child with that tag that says something. An empty element has no opinion.
    pub fn get(&self, tag: &Tag) -> Option<&Self> {
        self.children.iter().find(|child| child.tag == *tag && !child.is_empty())
    }

    /// The text of [`get`](Self::get), or nothing.
    pub fn text_of(&self, tag: &Tag) -> &str {
        self.get(tag).map_or("", |child| &child.text)
    }

    /// Whether it has no text, no children and no XML attributes.
    pub fn is_empty(&self) -> bool {
        self.text.is_empty() && self.children.is_empty() && self.attributes.iter().all(|a| a.name == "notes")
    }

    /// Whether its text is the OMT's "not applicable".
    pub fn is_na(&self) -> bool {
        self.text.eq_ignore_ascii_case("NA") || self.text.eq_ignore_ascii_case("N/A")
    }

    /// The element that holds its text: itself or, as in `<include><dataType>`, its child.
    pub fn value(&self) -> &Self {
        self.children.first().unwrap_or(self)
    }

    /// What identifies it: its name or label or, in a table of fixed rows, its tag.
    pub fn name(&self) -> &str {
        self.key().map_or(self.tag.as_str(), |key| &key.text)
    }

    /// Where [`name`](Self::name) is.
    pub fn name_span(&self) -> Span {
        self.key().unwrap_or(self).span
    }

    pub(super) fn key(&self) -> Option<&Self> {
        self.children.iter().find(|child| matches!(child.tag, Tag::Name | Tag::Label) && !child.text.is_empty())
    }

    /// What a switch is set to, with the schema's defaults and in one spelling.
    pub fn setting(&self) -> &str {
        match self.attribute("isEnabled").or_else(|| self.attribute("resignAction")).map(|a| a.value.as_str()) {
            None if self.tag.as_str() == "automaticResignAction" => "NoAction",
            None | Some("0") => "false",
            Some("1") => "true",
            Some(stated) => stated,
        }
    }

    /// The labels of the notes that it or one of its properties cites.
    pub fn note_labels(&self) -> impl Iterator<Item = &str> {
        let properties = self.children.iter().filter(|child| child.children.is_empty());
        std::iter::once(self).chain(properties).flat_map(Self::own_note_labels)
    }

    /// The labels of the notes that it cites itself.
    pub fn own_note_labels(&self) -> impl Iterator<Item = &str> {
        let labels = self.attribute("notes").into_iter().flat_map(|notes| notes.value.split([' ', ',']));
        labels.filter(|label| !label.is_empty())
    }

    /// The elements in it, at any depth, whose text names a datatype.
    pub fn datatypes(&self) -> impl Iterator<Item = &Self> {
        let mut pending = vec![self];
        let all = std::iter::from_fn(move || pending.pop().inspect(|next| pending.extend(next.children.iter().rev())));
        all.filter(|element| matches!(element.tag, Tag::DataType | Tag::Representation | Tag::Include)).map(Self::value)
    }

    /// The number that a `<basicData>` describes.
    pub(crate) fn number(&self) -> Option<Number> {
        Number::described_by(self.text_of(&Tag::Encoding), self.text_of(&Tag::Size), self.text_of(&Tag::Interpretation))
    }
}
