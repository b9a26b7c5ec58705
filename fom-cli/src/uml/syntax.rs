//! What both languages write alike: members, identifiers and arrows.

use std::fmt::{self, Display, Formatter};

use fom_model::model::RustName;
use fom_model::vocabulary::Cardinality;

use super::diagram::{Argument, Arrow, Member, NodeId, Relation, Shape, Type};

/// More arguments than this make a long list.
const SHORT_LIST: usize = 3;

/// Where the languages differ within a name or a member.
pub struct Syntax {
    /// Writes a character so that the language does not take it for markup.
    pub code: Code,
    /// What stands before each argument of a long list, if a member can have several lines.
    pub line_break: Option<&'static str>,
    /// What stands between a method's arguments and its result.
    pub before_result: &'static str,
}

type Code = fn(u32, &mut Formatter<'_>) -> fmt::Result;

impl Syntax {
    /// Writes text from the FOM.
    pub fn text(&self, text: &str, f: &mut Formatter<'_>) -> fmt::Result {
        write_coded(text, f, self.code)
    }

    /// Writes a member without its stereotypes.
    pub fn member(&self, member: &Member<'_>, f: &mut Formatter<'_>) -> fmt::Result {
        self.text(member.name, f)?;
        match &member.shape {
            Shape::Field(None) => Ok(()),
            Shape::Property(datatype, _) | Shape::Field(Some(datatype)) | Shape::Discriminant(datatype) => {
                self.datatype(" : ", datatype, f)
            }
            Shape::Enumerator(values) => write!(f, " = {values}"),
            Shape::Event(arguments) | Shape::Method(arguments, None) => self.arguments(arguments, f),
            Shape::Method(arguments, Some(result)) => {
                self.arguments(arguments, f)?;
                self.datatype(self.before_result, result, f)
            }
        }
    }

    fn arguments(&self, arguments: &[Argument<'_>], f: &mut Formatter<'_>) -> fmt::Result {
        let line_break = self.line_break.filter(|_| arguments.len() > SHORT_LIST).unwrap_or_default();
        f.write_str("(")?;
        for (position, argument) in arguments.iter().enumerate() {
            write!(f, "{}{line_break}", if position == 0 { "" } else { ", " })?;
            self.text(argument.name, f)?;
            self.datatype(" : ", &argument.datatype, f)?;
        }
        f.write_str(")")
    }

    fn datatype(&self, before: &str, datatype: &Type<'_>, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(before)?;
        self.text(datatype.name, f)?;
        f.write_str(if datatype.optional { " [0..1]" } else { "" })
    }
}

/// Writes ASCII letters and digits, and an underscore between two of them, as they are, and the rest through `code`.
fn write_coded(text: &str, f: &mut Formatter<'_>, code: Code) -> fmt::Result {
    let is_alphanumeric = |at: usize| text.as_bytes().get(at).is_some_and(u8::is_ascii_alphanumeric);
    let mut written = 0;
    for (at, c) in text.char_indices() {
        let joins_words = c == '_' && at > 0 && is_alphanumeric(at - 1) && is_alphanumeric(at + 1);
        if !c.is_ascii_alphanumeric() && !joins_words {
            f.write_str(&text[written..at])?;
            code(if c.is_control() { ' ' } else { c }.into(), f)?;
            written = at + c.len_utf8();
        }
    }
    f.write_str(&text[written..])
}

/// An identifier in both languages.
pub struct Identifier<'a>(pub &'a RustName);

impl Display for Identifier<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write_coded(self.0.bare(), f, |code, f| write!(f, "__{code:X}_"))
    }
}

impl Display for NodeId<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}_{}", Identifier(self.package), Identifier(self.name))
    }
}

impl Display for Arrow<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self { from, relation, to } = self;
        match relation {
            Relation::ParentOf => write!(f, "{from} <|-- {to}"),
            Relation::Contains => write!(f, "{from} *-- {to}"),
            Relation::ContainsArray(cardinality) => match (cardinality.min(), cardinality.max()) {
                (min, Cardinality::LIMIT) => write!(f, "{from} *-- \"{min}..*\" {to}"),
                (min, max) if min == max => write!(f, "{from} *-- \"{max}\" {to}"),
                (min, max) => write!(f, "{from} *-- \"{min}..{max}\" {to}"),
            },
        }
    }
}
