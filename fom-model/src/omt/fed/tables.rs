//! What the lists of a `.fed` file mean, as the elements of later editions.

use std::collections::{HashMap, HashSet};

use super::lists::{List, Word, malformed};
use crate::diagnostic::{Diagnostic, quoted_list};
use crate::omt::element::Element;
use crate::omt::mim;
use crate::omt::tag::Tag;
use crate::source::Span;
use crate::vocabulary::fold;

/// CERTI's lists about security, which shape no code.
const IGNORED: [&str; 2] = ["federate", "sec_level"];

pub(super) fn object_model(fed: &List<'_>, diagnostics: &mut Vec<Diagnostic>) -> Result<Element, Diagnostic> {
    if !fed.is("FED") {
        return Err(malformed(
            &format!("it starts with `{}`, not `FED`", fed.keyword.text),
            fed.keyword.span,
            "HLA 1.3's OMT files (`.omt`, `.omd`) are not read; give the federation's `.fed` file, or an XML export",
        ));
    }
    let mut reader = Reader { spaces: HashMap::new(), diagnostics };
    let lists = reader.expect(fed, &["Federation", "FEDversion", "spaces", "objects", "interactions"]);
    let all = |keyword| lists.iter().copied().filter(move |list| list.is(keyword));
    let span = fed.keyword.span;

    let name = all("Federation").find_map(|list| list.words.first()).map(|&name| leaf(Tag::Name, name));
    let identification = name.into_iter().chain([Element::new(Tag::Type, "FOM", span)]).collect();
    let mut tables = vec![branch(Tag::ModelIdentification, span, identification)];
    let dimensions = reader.spaces(all("spaces"));
    for (keyword, table, class) in
        [("objects", Tag::Objects, Tag::ObjectClass), ("interactions", Tag::Interactions, Tag::InteractionClass)]
    {
        for list in all(keyword) {
            let classes = reader.expect(list, &["class"]);
            let classes = classes.into_iter().filter_map(|list| reader.class(list, &class, Place::Top)).collect();
            tables.push(branch(table.clone(), list.keyword.span, classes));
        }
    }
    tables.push(branch(Tag::Dimensions, span, dimensions));
    Ok(branch(Tag::ObjectModel, span, tables))
}

fn leaf(tag: Tag, word: Word<'_>) -> Element {
    Element::new(tag, word.text, word.span)
}

fn branch(tag: Tag, span: Span, children: Vec<Element>) -> Element {
    Element { children, ..Element::new(tag, "", span) }
}

/// Where a class stands. Older files have no roots.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    Top,
    BelowRoot,
    Deeper,
}

struct Reader<'a, 'd> {
    /// The dimensions of each routing space, by its name in lower case.
    spaces: HashMap<String, Vec<Word<'a>>>,
    diagnostics: &'d mut Vec<Diagnostic>,
}

impl<'a> Reader<'a, '_> {
    /// The lists in `parent` with one of these keywords. Any other is reported.
    fn expect<'l>(&mut self, parent: &'l List<'a>, keywords: &[&str]) -> Vec<&'l List<'a>> {
        let is_among = |list: &List<'_>, keywords: &[&str]| keywords.iter().any(|keyword| list.is(keyword));
        let (expected, others): (Vec<_>, Vec<_>) = parent.lists.iter().partition(|list| is_among(list, keywords));
        for List { keyword, .. } in others.into_iter().filter(|list| !is_among(list, &IGNORED)) {
            let help = if keywords.is_empty() {
                "add the `)` that is missing before it".to_owned()
            } else {
                format!("expected one of {}", quoted_list(keywords))
            };
            let what = format!("`{}` does not belong in `{}`", keyword.text, parent.keyword.text);
            self.diagnostics.push(malformed(&what, keyword.span, &help).suggest(keyword.text, keywords));
        }
        expected
    }

    fn name(&mut self, list: &List<'a>) -> Option<Word<'a>> {
        let name = list.words.first().copied().filter(|name| !name.text.is_empty());
        if name.is_none() {
            let what = format!("this `{}` has no name", list.keyword.text);
            self.diagnostics.push(malformed(&what, list.keyword.span, "write the name after the keyword"));
        }
        name
    }

    /// Later editions have no spaces, only their dimensions. Namesakes in different spaces become one.
    fn spaces<'l>(&mut self, tables: impl Iterator<Item = &'l List<'a>>) -> Vec<Element>
    where
        'a: 'l,
    {
        let (mut rows, mut seen) = (Vec::new(), HashSet::new());
        for table in tables {
            for space in self.expect(table, &["space"]) {
                let lists = self.expect(space, &["dimension"]);
                let dimensions: Vec<_> = lists.into_iter().filter_map(|dimension| self.name(dimension)).collect();
                let new = dimensions.iter().filter(|name| seen.insert(name.text));
                rows.extend(new.map(|&name| branch(Tag::Dimension, name.span, vec![leaf(Tag::Name, name)])));
                if let Some(name) = self.name(space) {
                    self.spaces.insert(name.text.to_lowercase(), dimensions);
                }
            }
        }
        rows
    }

    /// A class with all below it, unless it is the RTI's own.
    fn class(&mut self, list: &List<'a>, tag: &Tag, place: Place) -> Option<Element> {
        let name = self.name(list)?;
        let folded = fold(name.text);
        let standard_name = folded.strip_prefix("hla").unwrap_or(&folded);
        if place != Place::Deeper && matches!(standard_name, "rtiprivate" | "manager") {
            return None;
        }
        let is_root = place == Place::Top && matches!(standard_name, "objectroot" | "interactionroot");
        let (keyword, member) =
            if *tag == Tag::ObjectClass { ("attribute", Tag::Attribute) } else { ("parameter", Tag::Parameter) };
        let mut class = if is_root {
            branch(tag.clone(), name.span, vec![leaf(Tag::Name, name)])
        } else {
            self.item(list, tag, name)
        };
        for inner in self.expect(list, &["class", keyword]) {
            if inner.is("class") {
                class.children.extend(self.class(inner, tag, if is_root { Place::BelowRoot } else { Place::Deeper }));
                continue;
            }
            self.expect(inner, &[]);
            let is_privilege = |name: &Word<'_>| is_root && mim::is_privilege(name.text);
            let name = self.name(inner).filter(|name| !is_privilege(name));
            class.children.extend(name.map(|name| self.item(inner, &member, name)));
        }
        Some(class)
    }

    /// An item's name and properties. A `.fed` file lets any federate publish and subscribe to anything.
    fn item(&mut self, list: &List<'a>, tag: &Tag, name: Word<'a>) -> Element {
        let mut properties = vec![leaf(Tag::Name, name)];
        if *tag != Tag::Parameter {
            properties.push(Element::new(Tag::Sharing, "PublishSubscribe", name.span));
        }
        for (position, &word) in list.words[1..].iter().enumerate() {
            if matches!(tag, Tag::Attribute | Tag::InteractionClass) {
                properties.extend(self.delivery(position, word));
            } else {
                let what = format!("`{}` follows the name of a {}", word.text, tag.noun());
                self.diagnostics.push(malformed(&what, word.span, "a name is one word, and only lists come after it"));
            }
        }
        branch(tag.clone(), name.span, properties)
    }

    /// The transport, the order or the space, which follow a name in that order.
    fn delivery(&mut self, position: usize, word: Word<'a>) -> Option<Element> {
        let folded = fold(word.text);
        let stated = |tag, text| Some(Element::new(tag, text, word.span));
        let (noun, help) = match (position, folded.strip_prefix("fed").unwrap_or(&folded)) {
            (0, "reliable") => return stated(Tag::Transportation, "HLAreliable"),
            (0, "besteffort") => return stated(Tag::Transportation, "HLAbestEffort"),
            (0, _) => ("a transport", "write `reliable` or `best_effort`"),
            (1, "receive") => return stated(Tag::Order, "Receive"),
            (1, "timestamp") => return stated(Tag::Order, "TimeStamp"),
            (1, _) => ("an order", "write `receive` or `timestamp`"),
            (2, _) => match self.spaces.get(&word.text.to_lowercase()) {
                Some(names) => {
                    let dimensions = names.iter().map(|name| Element::new(Tag::Dimension, name.text, word.span));
                    return Some(branch(Tag::Dimensions, word.span, dimensions.collect()));
                }
                None => ("a declared space", "declare it under `spaces`"),
            },
            _ => ("expected here", "a name is followed by a transport, an order and perhaps a space"),
        };
        self.diagnostics.push(malformed(&format!("`{}` is not {noun}", word.text), word.span, help));
        None
    }
}
