//! The syntax of a `.fed` file: nested lists of words, with comments after `;`.

use crate::diagnostic::{Diagnostic, DiagnosticKind};
use crate::limits;
use crate::source::{FileId, Span};

/// A word, or a text in double quotes without them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Word<'a> {
    pub text: &'a str,
    pub span: Span,
}

/// `(keyword words… lists…)`
#[derive(Debug)]
pub(super) struct List<'a> {
    pub keyword: Word<'a>,
    pub words: Vec<Word<'a>>,
    pub lists: Vec<List<'a>>,
}

impl List<'_> {
    /// Keywords have no case.
    pub fn is(&self, keyword: &str) -> bool {
        self.keyword.text.eq_ignore_ascii_case(keyword)
    }
}

/// The one list that a file holds.
pub(super) fn parse(file: FileId, text: &str) -> Result<List<'_>, Diagnostic> {
    let mut parser = Parser { file, text, offset: 0 };
    let root = match parser.token()? {
        Some(Token::Open(span)) => parser.list(span, 1)?,
        _ => return Err(malformed("no list at the start", Span::new(file, 0..0), "start the file with `(FED`")),
    };
    match parser.token()? {
        None => Ok(root),
        Some(Token::Open(span) | Token::Close(span) | Token::Word(Word { span, .. })) => {
            Err(malformed("text after the last list", span, "look for a `)` too many before this"))
        }
    }
}

pub(super) fn malformed(what: &str, span: Span, help: &str) -> Diagnostic {
    let error = Diagnostic::error(format!("malformed HLA 1.3 FED file: {what}")).of_kind(DiagnosticKind::Syntax);
    error.at(span, "here").help(help)
}

enum Token<'a> {
    Open(Span),
    Close(Span),
    Word(Word<'a>),
}

struct Parser<'a> {
    file: FileId,
    text: &'a str,
    offset: usize,
}

impl<'a> Parser<'a> {
    /// The list whose parenthesis has just been read.
    fn list(&mut self, open: Span, depth: usize) -> Result<List<'a>, Diagnostic> {
        if depth > limits::NESTING_DEPTH {
            let error = Diagnostic::error(format!("lists are nested more than {} deep", limits::NESTING_DEPTH));
            return Err(error.at(open, "this one is past the limit").help("flatten the hierarchy"));
        }
        let Some(Token::Word(keyword)) = self.token()? else {
            return Err(malformed("a list without a keyword", open, "start it with a word such as `class`"));
        };
        let mut list = List { keyword, words: Vec::new(), lists: Vec::new() };
        loop {
            match self.token()? {
                Some(Token::Word(word)) => list.words.push(word),
                Some(Token::Open(inner)) => list.lists.push(self.list(inner, depth + 1)?),
                Some(Token::Close(_)) => return Ok(list),
                None => {
                    return Err(malformed(
                        "this list is never closed",
                        open,
                        "add a `)`; the file may have been cut short",
                    ));
                }
            }
        }
    }

    fn token(&mut self) -> Result<Option<Token<'a>>, Diagnostic> {
        let mut rest = self.text[self.offset..].trim_start();
        while rest.starts_with(';') {
            rest = rest.trim_start_matches(|c| !matches!(c, '\r' | '\n')).trim_start();
        }
        let start = self.text.len() - rest.len();
        let span = |length: usize| Span::new(self.file, start..start + length);
        let (token, length) = match rest.chars().next() {
            // DOS ended a text with this character.
            None | Some('\u{1A}') => return Ok(None),
            Some('(') => (Token::Open(span(1)), 1),
            Some(')') => (Token::Close(span(1)), 1),
            Some('"') => {
                let end = rest[1..].find(['"', '\r', '\n']).filter(|&end| rest[1 + end..].starts_with('"'));
                let end =
                    end.ok_or_else(|| malformed("a quote is never closed", span(1), "close it on the same line"))?;
                (Token::Word(Word { text: rest[1..=end].trim(), span: span(end + 2) }), end + 2)
            }
            Some(_) => {
                let length =
                    rest.find(|c: char| c.is_whitespace() || matches!(c, '(' | ')' | ';')).unwrap_or(rest.len());
                (Token::Word(Word { text: &rest[..length], span: span(length) }), length)
            }
        };
        // A comment may be in any encoding, but a name must be read rightly.
        if rest[..length].contains(char::REPLACEMENT_CHARACTER) {
            return Err(malformed("a name that is not valid UTF-8", span(length), "save the file as UTF-8"));
        }
        self.offset = start + length;
        Ok(Some(token))
    }
}
