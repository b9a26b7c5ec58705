//! The FOM's text as rustdoc that stays text.

use std::borrow::Cow;

use fom_model::model::{Decl, Kind, TypeId};
use proc_macro2::{Delimiter, Group, Punct, Spacing, TokenStream};
use quote::{ToTokens, TokenStreamExt, quote};

use super::context::Context;

/// A note is repeated on every item that cites it, so a longer one would slow the build out of all proportion.
const NOTE_CHARACTERS: usize = 4000;

/// A doc comment of paragraphs, and the FOM's spelling as an alias to search for.
pub struct Docs<'a> {
    decl: &'a Decl,
    text: String,
    aliased: bool,
}

impl<'a> Docs<'a> {
    /// The semantics or, without any, the name, and then the notes.
    pub fn new(decl: &'a Decl) -> Self {
        let mut text = escape(if decl.semantics.is_empty() { &decl.name } else { &decl.semantics });
        for note in decl.notes_to_read() {
            text.extend(["\n\nNote ", &escape(&note.label), ": ", &escape(&shortened(&note.text))]);
        }
        Self { decl, text, aliased: true }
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

    /// For an item that rustdoc's search should not find under the FOM's name.
    pub fn without_alias(self) -> Self {
        Self { aliased: false, ..self }
    }
}

impl ToTokens for Docs<'_> {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        let Self { decl: Decl { name, rust, .. }, text, aliased } = self;
        attribute(tokens, quote!(doc = #text));
        // rustc refuses an alias with quotes or odd spaces, or one that is the item's own name.
        if *aliased
            && name != rust.bare()
            && (is_word(name) || !name.contains(|c| matches!(c, '"' | '\'') || is_invisible(c)))
        {
            attribute(tokens, quote!(doc(alias = #name)));
        }
    }
}

fn shortened(note: &str) -> Cow<'_, str> {
    let cut = (note.len() > NOTE_CHARACTERS).then(|| note.char_indices().nth(NOTE_CHARACTERS)).flatten();
    cut.map_or(note.into(), |(end, _)| format!("{}… (the FOM has the rest)", &note[..end]).into())
}

/// Appends tokens one by one. Joining two streams is a round trip to the compiler.
fn attribute(tokens: &mut TokenStream, content: TokenStream) {
    tokens.append(Punct::new('#', Spacing::Alone));
    tokens.append(Group::new(Delimiter::Bracket, content));
}

fn is_word(text: &str) -> bool {
    text.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'_'))
}

/// The docs of a datatype.
pub fn datatype<'a>(cx: &Context<'a>, id: TypeId) -> Docs<'a> {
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
    docs.fact("Cannot be encoded", &cx.model.unencodable(id).unwrap_or_default()).origin(cx)
}

/// Controls, odd spaces, and the marks that reorder text, which rustc refuses in a comment.
fn is_invisible(c: char) -> bool {
    c.is_control() || (c.is_whitespace() && c != ' ') || matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// Each line becomes a paragraph in which nothing is Markdown, HTML or a link.
pub fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len() + 16);
    for line in text.lines().map(str::trim).filter(|line| !line.is_empty()) {
        if !escaped.is_empty() {
            escaped.push_str("\n\n");
        }
        escape_line(line, &mut escaped);
    }
    escaped
}

/// Goes by byte and copies in runs, because users run this unoptimised on megabytes of prose.
fn escape_line(line: &str, escaped: &mut String) {
    let bytes = line.as_bytes();
    // A mark after nothing but digits would start a list, a heading's underline or a title block.
    let after_digits = line.len() - line.trim_start_matches(|c: char| c.is_ascii_digit()).len();
    let (mut copied, mut at) = (0, 0);
    while at < bytes.len() {
        let needs_backslash = match bytes[at] {
            b'\\' | b'`' | b'*' | b'_' | b'[' | b']' | b'<' | b'>' | b'&' | b'|' | b'~' | b'#' | b'"' | b'\''
            | b'{' => true,
            b'-' | b'+' | b'=' | b'.' | b')' | b':' | b'%' if at == after_digits => true,
            // Runs would become dashes and ellipses, and `://` a bare link.
            b'-' | b'.' | b'/' => at > 0 && bytes[at - 1] == bytes[at],
            b' '..=b'~' | 0x80..=0xBF => false,
            _ => {
                if let Some(c) = line[at..].chars().next().filter(|&c| is_invisible(c)) {
                    escaped.push_str(&line[copied..at]);
                    if c.is_whitespace() {
                        escaped.push(' ');
                    } else {
                        escaped.extend(std::iter::once('\\').chain(c.escape_unicode()));
                    }
                    copied = at + c.len_utf8();
                }
                false
            }
        };
        if needs_backslash {
            escaped.push_str(&line[copied..at]);
            escaped.push('\\');
            copied = at;
        }
        at += 1;
    }
    escaped.push_str(&line[copied..]);
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use fom_model::{Build, Inputs};

    use super::*;

    #[test]
    fn notes_follow_the_semantics_as_text() {
        let dir = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/foms/prose");
        let model = Build::new(&Inputs { dirs: vec![dir.as_path().into()], ..Inputs::default() }).model.unwrap();
        let turned = &model.classes.last().unwrap().properties[0].decl;
        let paragraphs = [
            r"Note \[n\]: \<b\>\[a\]\</b\>",
            r"\`\`\`",
            r#"compile\_error!(\"a fence in a note\");"#,
            r"\`\`\`",
            "Note Other: Cited by a note.",
        ];
        assert_eq!(Docs::new(turned).text.split("\n\n").skip(1).collect::<Vec<_>>(), paragraphs);
    }

    #[test]
    fn only_a_note_of_too_many_characters_is_shortened() {
        let longest = "é".repeat(NOTE_CHARACTERS);
        assert_eq!(shortened(&longest), longest);
        assert_eq!(shortened(&format!("{longest}!")), format!("{longest}… (the FOM has the rest)"));
    }
}
